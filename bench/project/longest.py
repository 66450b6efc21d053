"""A Hadoop Streaming reducer: the largest value of each key."""

import sys
from itertools import groupby

for key, rows in groupby((line.split("\t") for line in sys.stdin), lambda row: row[0]):
    print(key, max(int(row[1]) for row in rows), sep="\t")
