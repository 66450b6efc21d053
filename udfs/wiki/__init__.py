"""Reads articles, and counts their words and characters."""
