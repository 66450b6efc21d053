"""Writes made-up songs as title, album, artist and duration, with no header. The defaults give the sample.

python generate.py FOLDER --rows 5000000 --artists 45000 --files 20
"""

import argparse
import random
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def names(rng: random.Random, count: int, most_words: int) -> pa.Array:
    """Made-up names as CSV fields. A few have accents, and a few have a comma and so quotes."""

    def name() -> str:
        count = rng.randint(1, most_words)
        text = " ".join("".join(rng.choices(SYLLABLES, k=rng.randint(2, 4))).title() for _ in range(count))
        text = text.replace("e", "é") if rng.random() < 0.08 else text
        return f'"{text}, Jr"' if rng.random() < 0.02 else text

    return pa.array([name() for _ in range(count)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path(__file__).parent)
    parser.add_argument("--rows", type=int, default=400)
    parser.add_argument("--artists", type=int, default=60)
    parser.add_argument("--files", type=int, default=1)
    parser.add_argument("--clock", type=float, default=0, help="the share of durations that are written as m:ss")
    parser.add_argument("--malformed", type=float, default=0, help="the share of rows with no usable duration")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, draws = random.Random(options.seed), np.random.default_rng(options.seed)
    titles, stems = names(rng, min(options.rows, 50_000), 4), names(rng, min(options.artists, 50_000), 2)
    clocks = pa.array([f"{second // 60}:{second % 60:02}" for second in range(3600)])
    rows = options.rows // options.files
    options.folder.mkdir(parents=True, exist_ok=True)
    for part in range(1, options.files + 1):
        chosen = draws.integers(options.artists, size=rows)
        artists = stems.take(chosen % len(stems))
        if options.artists > len(stems):
            number = pa.array(chosen // len(stems)).cast(pa.string())
            artists = pc.binary_join_element_wise(pc.replace_substring_regex(artists, '[",]', ""), number, " ")
        seconds, kind = draws.lognormal(5.4, 0.4, rows).clip(1, 3599).round(5), draws.random(rows)
        durations = pc.if_else(
            kind < options.clock, clocks.take(seconds.astype(int)), pa.array(seconds).cast(pa.string())
        )
        durations = pc.if_else(kind >= 1 - options.malformed, "unknown", durations)
        title, album = (titles.take(draws.integers(len(titles), size=rows)) for _ in range(2))
        lines = pc.binary_join_element_wise(title, album, artists, durations, ",").to_pylist()
        name = "generated_songs.csv" if options.files == 1 else f"generated_songs_{part:02}.csv"
        (options.folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="")


if __name__ == "__main__":
    main()
