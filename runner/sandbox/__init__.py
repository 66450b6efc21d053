"""Real Hive, HDFS, YARN and Accumulo on this machine's loopback address."""

from runner.sandbox.state import Accumulo, Sandbox, running

__all__ = ["Accumulo", "Sandbox", "running"]
