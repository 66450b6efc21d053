"""Writes made-up 1-grams and 2-grams, sorted as Google's are. The defaults give the sample beside this script.

python generate.py FOLDER --rows 20000000 --years 60 --layout 2012
"""

import argparse
import random
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

SYLLABLES = [start + end for start in [*"bcdfghlmnprstv", "ch", "st"] for end in [*"aeiou", "aw", "er"]]
LAST_YEAR = 2023
"""Later than the job's default, so that some rows are filtered."""
NGRAMS_AT_ONCE = 20_000


def made_up(rng: random.Random) -> str:
    words = ["".join(rng.choices(SYLLABLES, k=rng.randint(1, 5))) for _ in range(rng.choice([1, 1, 2]))]
    return " ".join(word.title() if rng.random() < 0.2 else word for word in words)


def lines_of(ngrams: list[str], years: int, layout: str, draws: np.random.Generator) -> list[str]:
    year = np.tile(np.arange(LAST_YEAR - years, LAST_YEAR) + 1, len(ngrams))
    size = draws.lognormal(2, 1, len(ngrams)).repeat(years) * np.exp((year - LAST_YEAR) / 60)
    volumes = 1 + draws.poisson(size)
    pages = volumes + draws.poisson(size / 2)
    columns = [year, pages + draws.poisson(size / 2), *([pages] if layout == "2009" else []), volumes]
    separator = {"original": " ", "2020": ","}.get(layout, "\t")
    numbers = pc.binary_join_element_wise(*(pa.array(column).cast(pa.string()) for column in columns), separator)
    names = pa.array(ngrams)
    if layout == "2020":
        entries = pc.binary_join(pa.ListArray.from_arrays(np.arange(0, len(year) + 1, years), numbers), "\t")
        joined = pc.binary_join_element_wise(names, entries, "\t")
    else:
        joined = pc.binary_join_element_wise(names.take(np.arange(len(ngrams)).repeat(years)), numbers, separator)
    return list(joined.to_pylist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path(__file__).parent)
    parser.add_argument("--rows", type=int, default=3000)
    parser.add_argument("--years", type=int, default=20, help="rows for each n-gram")
    parser.add_argument("--layout", choices=["original", "2009", "2012", "2020"], default="2012")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, draws = random.Random(options.seed), np.random.default_rng(options.seed)
    ngrams = sorted(made_up(rng) for _ in range(options.rows // options.years))
    options.folder.mkdir(parents=True, exist_ok=True)
    with (options.folder / "generated_ngrams.tsv").open("w", encoding="utf-8", newline="") as out:
        for start in range(0, len(ngrams), NGRAMS_AT_ONCE):
            lines = lines_of(ngrams[start : start + NGRAMS_AT_ONCE], options.years, options.layout, draws)
            out.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
