"""Writes generated articles, one a file: made-up words whose frequencies follow Zipf's law.

python seeds/wiki/generate.py                                  # the sample
python seeds/wiki/generate.py /tmp/articles --files 10000 --megabytes 100
"""

import argparse
from pathlib import Path

import numpy as np

ONSETS = [*"bcdfghjklmnprstvwz", "", "br", "ch", "cl", "gr", "pl", "sh", "st", "th", "tr"]
VOWELS = [*"aaeeeiioou", "ai", "ea", "ou"]
CODAS = ["", "", "", "", *"dlmnrst", "ng"]
ENDINGS = {" ": 0.855, ", ": 0.06, ". ": 0.05, ".\n\n": 0.01, "-": 0.008, "'s ": 0.005, "’s ": 0.002, " (": 0.004} | {
    ") ": 0.004,
    "—": 0.002,
}
ALPHABETS = {
    "latin": {},
    "cyrillic": str.maketrans("abcdefghijklmnoprstuvwz", "абцдефгхийклмнопрстувшз"),
}
FILES_IN_A_FOLDER = 1000


def vocabulary(random: np.random.Generator, size: int, alphabet: str) -> list[str]:
    """Common words are short. A few are numbers, or have an accent."""
    lengths = 1 + (np.log10(np.arange(size) + 1) / 2.6 + random.random(size) * 0.8).astype(int)
    parts = (random.choice(np.array(choices, object), (size, 4)) for choices in (ONSETS, VOWELS, CODAS))
    syllables = next(parts) + next(parts) + next(parts)
    words = ["".join(row[:length]) for row, length in zip(syllables.tolist(), lengths, strict=True)]
    for place in range(40, size, 50):
        words[place] = str(random.integers(2100))
    for place in range(200, size, 30):
        words[place] = words[place].replace("e", "é", 1).replace("u", "ü", 1)
    return [word.translate(ALPHABETS[alphabet]) for word in words]


def write(folder: Path, files: int, size: float, words: int, alphabet: str, seed: int) -> None:
    random = np.random.default_rng(seed)
    lower = vocabulary(random, words, alphabet)
    spellings = np.array([*lower, *map(str.capitalize, lower)], object)
    frequencies = 1 / (np.arange(words) + 2.7) ** 1.05
    frequencies /= frequencies.sum()
    word_bytes = frequencies @ [len(word.encode()) for word in lower] + 1.15
    shares = random.lognormal(0, 1 if files > 20 else 0.4, files)
    endings = np.array(list(ENDINGS), object)
    word_steps, ending_steps = frequencies.cumsum(), np.cumsum(list(ENDINGS.values()))
    for number, count in enumerate((shares / shares.sum() * size / word_bytes).astype(int)):
        chosen = word_steps[:-1].searchsorted(random.random(count))
        topical = random.random(count) < 0.05
        chosen[topical] = random.choice(random.integers(words, size=8), topical.sum())
        parts = np.empty(2 * count, object)
        parts[::2] = spellings[chosen + words * (random.random(count) < 0.12)]
        parts[1::2] = endings[ending_steps[:-1].searchsorted(random.random(count))]
        below = f"{number // FILES_IN_A_FOLDER:03}" if files > FILES_IN_A_FOLDER else ""
        path = folder / below / f"generated_{number:05}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(("".join(parts.tolist()).rstrip() + "\n").encode())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent / "generated_articles")
    parser.add_argument("--files", type=int, default=12)
    parser.add_argument("--megabytes", type=float, default=0.02)
    parser.add_argument("--words", type=int, default=300_000, help="the size of the vocabulary")
    parser.add_argument("--alphabet", choices=ALPHABETS, default="latin")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    write(options.folder, options.files, options.megabytes * 1e6, options.words, options.alphabet, options.seed)
