"""Writes made-up taxi states and speed bands. The defaults give the sample beside this script.

python generate.py FOLDER --items 2000 --states 2000000 --attributes 3000000 --overlaps 0 --shuffle
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv

FIRST_MOMENT = np.datetime64("2015-10-11T06:00:00")
MEAN_STATE_SECONDS = 900
ROWS_AT_ONCE = 5_000_000
STATES, STATE_ODDS = ["Hired", "Available", "Off-Shift"], [0.5, 0.42, 0.08]
BANDS, BAND_LIMITS = ["Low", "Medium", "High"], [30, 60]
MEAN_SPEEDS = np.array([48, 29, 12])
COLUMNS = {
    "states": ["ItemID", "datetimeStart", "datetimeEnd", "state"],
    "attributes": ["datetimeStart", "datetimeEnd", "itemID", "attribute"],
}


def periods(rng: np.random.Generator, shape: tuple[int, int], mean: float, overlaps: float) -> tuple[Any, Any]:
    """Starts and ends in seconds, a row for each item. One in ten ends early, and `overlaps` of them end late."""
    lengths = 2 + rng.gamma(2, mean / 2, shape).astype(np.int64)
    ends = lengths.cumsum(axis=1) + rng.integers(0, 600, (shape[0], 1))
    luck = rng.random(shape)
    return ends - lengths, np.select([luck < overlaps, luck > 0.9], [ends + 2 * lengths, ends - lengths // 3], ends)


def fleet(rng: np.random.Generator, names: list[str], states: int, attributes: int, overlaps: float) -> list[pa.Table]:
    """`states` and `attributes` are the counts for each item."""
    state_starts, state_ends = periods(rng, (len(names), states), MEAN_STATE_SECONDS, overlaps)
    starts, ends = periods(rng, (len(names), attributes), MEAN_STATE_SECONDS * states / attributes, overlaps)
    state = rng.choice(len(STATES), state_starts.shape, p=STATE_ODDS)
    then = [row[np.searchsorted(begun[1:], at)] for row, begun, at in zip(state, state_starts, starts, strict=True)]
    band = np.digitize(rng.normal(MEAN_SPEEDS[np.array(then)], 16), BAND_LIMITS)
    return [table(names, state_starts, state_ends, STATES, state), table(names, starts, ends, BANDS, band)]


def table(names: list[str], starts: Any, ends: Any, labels: list[str], codes: Any) -> pa.Table:
    item = pa.array(names).take(np.arange(len(names)).repeat(starts.shape[1]))
    columns = [item, FIRST_MOMENT + starts.ravel(), FIRST_MOMENT + ends.ravel(), pa.array(labels).take(codes.ravel())]
    return pa.table(columns, ["item", "start", "end", "value"])


def generate(folder: Path, items: int, states: int, attributes: int, overlaps: float, shuffle: bool, seed: int) -> None:
    rng, step = np.random.default_rng(seed), max(1, items * ROWS_AT_ONCE // (states + attributes))
    names = [f"Taxi{number:0{len(str(items))}}" for number in range(1, items + 1)]
    options = pa.csv.WriteOptions(include_header=False, quoting_style="none")
    files = [folder / f"generated_{name}.csv" for name in COLUMNS]
    folder.mkdir(parents=True, exist_ok=True)
    for file, header in zip(files, COLUMNS.values(), strict=True):
        file.write_text(",".join(header) + "\n")
    for first in range(0, items, step):
        tables = fleet(rng, names[first : first + step], states // items, attributes // items, overlaps)
        for file, rows, order in zip(files, tables, ([0, 1, 2, 3], [1, 2, 0, 3]), strict=True):
            with file.open("ab") as stream:
                ordered = rows.take(rng.permutation(len(rows))) if shuffle else rows
                pa.csv.write_csv(ordered.select(order), stream, options)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent)
    parser.add_argument("--items", type=int, default=8)
    parser.add_argument("--states", type=int, default=192)
    parser.add_argument("--attributes", type=int, default=480)
    parser.add_argument("--overlaps", type=float, default=0.02, help="the share of intervals that run into the next")
    parser.add_argument("--shuffle", action="store_true")
    parser.add_argument("--seed", type=int, default=2015)
    generate(**vars(parser.parse_args()))
