"""Time and peak memory of `segment` and `tag` on hard inputs, and what a second process gains.

python -m tools.scaling [--megabytes 10 100] [--text CORPUS.txt] [--shapes NAME...]
"""

import argparse
import random
import string
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, cycle
from pathlib import Path

from preproc.files import read_text
from preproc.packs.cells import read_cells
from preproc.packs.store import DATA
from tools.timing import Cost, cost_of, preproc_command

Shape = Callable[[str, str], Iterator[str]]
"""An endless text in pieces, from ordinary text and its language."""


def ordinary(text: str, language: str) -> Iterator[str]:
    return cycle(text.splitlines(keepends=True))


def one_line(text: str, language: str) -> Iterator[str]:
    return cycle(f"{word} " for word in text.split())


def no_punctuation(text: str, language: str) -> Iterator[str]:
    return cycle(f"{word.lower()} " for word in text.split() if word.isalpha())


def distinct_tokens(text: str, language: str) -> Iterator[str]:
    letters = random.Random(0).choices
    for number in count(1):
        yield "".join(letters(string.ascii_lowercase, k=9)) + (" " if number % 20 else ".\n")


def capitalised(text: str, language: str) -> Iterator[str]:
    return map(str.capitalize, no_punctuation(text, language))


def overlapping_expressions(text: str, language: str) -> Iterator[str]:
    """Each uncertain expression starts with the word that ends the one before."""
    path = DATA / "lexicons" / language / "expressions-uncertain.tsv"
    expressions = [
        cells[0].split() for _, cells in read_cells(path, header=["words", "tag", "lemma"])
    ]
    while True:  # keep those that another can follow
        openers = {words[0] for words in expressions}
        kept = [words for words in expressions if words[-1] in openers]
        if kept == expressions:
            break
        expressions = kept
    following = {word: [words for words in kept if words[0] == word] for word in openers}
    choose, words = random.Random(0).choice, kept[0]
    while True:
        yield " ".join(words[:-1]) + " "
        words = choose(following[words[-1]])


SHAPES: dict[str, Shape] = {
    shape.__name__.replace("_", "-"): shape
    for shape in (
        ordinary,
        one_line,
        no_punctuation,
        distinct_tokens,
        capitalised,
        overlapping_expressions,
    )
}


def generate(pieces: Iterator[str], megabytes: float, path: Path) -> None:
    with path.open("wb") as stream:
        size = 0
        while size < megabytes * 1e6:
            size += stream.write(next(pieces).encode())


def measure(*arguments: object) -> Cost:
    return cost_of(preproc_command(*arguments))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--megabytes", type=float, nargs="+", default=[10, 100])
    parser.add_argument("-l", "--lang", default="gl")
    parser.add_argument("--text", type=Path, help="ordinary text (default: the language's sample)")
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--commands", nargs="+", default=["segment", "tag"])
    options = parser.parse_args()
    language = options.lang
    text = read_text(options.text or DATA / "samples" / f"{language}.txt")
    print("| Input | MB | Command | Seconds | Peak MB | Speed-up of `-j 2` |", flush=True)
    print("|---|--:|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "input.txt")
        generate(ordinary(text, language), 0.001, path)
        for command in options.commands:  # compiling is not what is measured
            measure(command, "-l", language, path)
        for name in options.shapes:
            for size in options.megabytes:
                generate(SHAPES[name](text, language), size, path)
                for command in options.commands:
                    cost, gain = measure(command, "-l", language, path), ""
                    if name == "ordinary":
                        both = measure(command, "-l", language, "-j", 2, path)
                        gain = f"{cost.seconds / both.seconds:.2f}"
                    row = name, f"{size:g}", command, f"{cost.seconds:.1f}", f"{cost.megabytes:.0f}"
                    print(f"| {' | '.join(row)} | {gain} |", flush=True)


if __name__ == "__main__":
    main()
