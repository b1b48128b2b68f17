"""Time preproc beside its peers, on one core: python -m tools.benchmark [--only PART...]

Needs the corpora, the `tools` extra, and Debian's apertium, apertium-es-gl and apertium-pt-gl.
The `manual` text needs libreoffice-help-gl, libreoffice-help-es and libreoffice-help-pt-br.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

from preproc.formats import WRITERS
from preproc.packs.store import DATA
from tools import benchmark_texts as texts
from tools.timing import Cost, cost_of, preproc_command

_APERTIUM = {"gl": "gl-es", "es": "es-gl", "pt": "pt-gl"}
_CALLS = ("segment, tokens", "segment, edges", "tag, terms", "tag_many, terms")
_CALLER = (sys.executable, "-m", "tools.benchmark_calls")

Table = Iterator[Sequence[object]]


class Benchmark:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self._options, self._scratch = options, scratch
        self.languages: list[str] = options.lang or list(_APERTIUM)
        self._best = cache(self._best_of)

    def commands(self) -> Table:
        """Whole process, default formats, in thousands of words a second."""
        yield (
            "Text",
            "Words",
            "`segment`",
            "lt-proc",
            "spaCy",
            "Ratio",
            "BlingFire",
            "`tag`",
            "Apertium",
            "Ratio",
        )
        for language in self.languages:
            for name in self._options.texts:
                if name == "manual" and not self._options.manual.is_dir():
                    continue
                path = self._text(language, name)
                words = len(path.read_text("utf-8").split())
                segment, tag = (self._ours(c, language, path).seconds for c in ("segment", "tag"))
                analyser, tagger = (self._apertium(language, path, tags) for tags in (False, True))
                spacy, blingfire = (
                    self._peer(p, language, path) for p in ("spacy tokenizer", "blingfire")
                )
                speeds = [
                    f"{words / s / 1000:.0f}"
                    for s in (segment, analyser, spacy, blingfire, tag, tagger)
                ]
                ratios = _ratio(min(analyser, spacy), segment), _ratio(tagger, tag)
                yield (
                    f"{language} {name}",
                    f"{words:,}",
                    *speeds[:3],
                    ratios[0],
                    *speeds[3:],
                    ratios[1],
                )

    def formats(self) -> Table:
        """Whole process on the news text: times the speed of the command's fastest peer."""
        yield (
            "Format",
            *(f"`{c}` {language}" for c in ("segment", "tag") for language in self.languages),
        )
        for name, format in WRITERS.items():
            suits = {"segment": format.lattice, "tag": format.path}
            yield (
                f"to {name}",
                *(
                    self._against_peer(command, language, "-f", name, self._text(language, "news"))
                    if suited
                    else ""
                    for command, suited in suits.items()
                    for language in self.languages
                ),
            )
        for name in (
            "html",
            "xml",
            "jsonl",
            "tokens",
            "conllu",
            "own lattice",
            "own jsonl",
            "own xml",
        ):
            yield (
                f"from {name}",
                *(
                    ""
                    if name.startswith("own") and command == "segment"
                    else self._against_peer(command, language, self._input(language, name))
                    for command in ("segment", "tag")
                    for language in self.languages
                ),
            )

    def library(self) -> Table:
        """Python calls after loading, reading every result, in thousands of words a second."""
        yield (
            "Text",
            "spaCy + sentencizer",
            *(f"`{call}`".replace(", ", "`, ")[:-1] for call in _CALLS),
            "Ratio, tokens",
        )
        for language in self.languages:
            for name, by_line in (("news", ()), ("tweets", ("lines",)), ("unseen", ())):
                path = self._text(language, name)
                words = len(path.read_text("utf-8").split())
                times = [self._call(call, language, path, *by_line) for call in ("spacy", *_CALLS)]
                yield (
                    f"{language} {name}",
                    *(f"{words / s / 1000:.0f}" for s in times),
                    _ratio(*times[:2]),
                )

    def start(self) -> Table:
        """One sentence from a cold start, in seconds, and as a share of spaCy's time."""
        yield "Language", "spaCy", "`segment`", "Share", "`tag`", "Share", "`annotate`"
        for language in self.languages:
            path = self._text(language, "sentence")
            spacy = self._peer("spacy tokenizer", language, path)
            segment, tag = (self._ours(c, language, path).seconds for c in ("segment", "tag"))
            page = self._ours("annotate", language, "-o", self._scratch / "page.html", path).seconds
            yield (
                language,
                *(f"{x:.2f}" for x in (spacy, segment, segment / spacy, tag, tag / spacy, page)),
            )

    def memory(self) -> Table:
        """Peak megabytes on the news text, and on ten times that text."""
        yield "Language", "`segment`", "×10", "`tag`", "×10"
        for language in self.languages:
            paths = [self._text(language, name) for name in ("news", "tenfold")]
            commands = [
                preproc_command(c, "-l", language, p) for c in ("segment", "tag") for p in paths
            ]
            yield language, *(f"{cost_of(command).megabytes:.0f}" for command in commands)

    def _text(self, language: str, name: str) -> Path:
        def news() -> str:
            return self._text(language, "news").read_text("utf-8")

        makers: dict[str, Callable[[], str]] = {
            "news": lambda: texts.news(language),
            "unseen": lambda: texts.unseen(language),
            "manual": lambda: texts.manual(language, self._options.manual),
            "10MB": lambda: texts.repeated(news(), 10),
            "tenfold": lambda: news() * 10,
            "tweets": lambda: texts.tweets(news()),
            "sentence": lambda: (
                (DATA / "samples" / f"{language}.txt").read_text("utf-8").split(". ")[0]
            ),
        }
        path = self._scratch / f"{language}-{name}.txt"
        if not path.exists():
            path.write_text(makers[name](), "utf-8")
        return path

    def _input(self, language: str, name: str) -> Path:
        news, extension = self._text(language, "news"), name.split()[-1]
        path = self._scratch / f"{language}-{name}.{extension}"
        if name == "conllu" or name.startswith("own"):
            command = "tag" if name == "conllu" else "segment"
            path.exists() or cost_of(
                preproc_command(command, "-l", language, "-f", extension, "-o", path, news)
            )
        else:
            path.write_text(texts.as_inputs(news.read_text("utf-8"))[name], "utf-8")
        return path

    def _against_peer(self, command: str, language: str, *arguments: object) -> str:
        news = self._text(language, "news")
        peer = self._apertium(language, news, tags=command == "tag")
        if command == "segment":
            peer = min(peer, self._peer("spacy tokenizer", language, news))
        return _ratio(peer, self._ours(command, language, *arguments).seconds)

    def _best_of(self, *command: object) -> Cost:
        return min(cost_of(command) for _ in range(self._options.runs))

    def _ours(self, command: str, language: str, *arguments: object) -> Cost:
        self._best(
            *preproc_command(command, "-l", language, self._text(language, "sentence"))
        )  # compiles
        return self._best(*preproc_command(command, "-l", language, *arguments))

    def _peer(self, name: str, language: str, path: Path) -> float:
        return self._best(*_CALLER, name, language, path).seconds

    def _apertium(self, language: str, path: Path, tags: bool) -> float:
        pair = _APERTIUM[language]
        analyser = next(Path("/usr/share/apertium").glob(f"*/{pair}.automorf.bin"))
        script = 'apertium-destxt < "$0" | lt-proc "$1"' + ' | apertium-tagger -g -p "$2"' * tags
        return self._best(
            "sh", "-c", script, path, analyser, analyser.with_name(f"{pair}.prob")
        ).seconds

    def _call(self, *arguments: object) -> float:
        command = [*_CALLER, *map(str, arguments)]
        return min(float(subprocess.check_output(command)) for _ in range(self._options.runs))


def _ratio(theirs: float, ours: float) -> str:
    return f"{theirs / ours:.2f}×"


def main() -> None:
    # Memory goes first: a child's peak counts what this process held when it started.
    parts = "memory", "commands", "formats", "library", "start"
    kinds = "news", "unseen", "manual", "10MB"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--texts", nargs="+", choices=kinds, default=kinds)
    parser.add_argument("-l", "--lang", nargs="+", choices=_APERTIUM)
    parser.add_argument("--runs", type=int, default=3, help="the best of this many counts")
    parser.add_argument("--core", type=int, default=min(os.sched_getaffinity(0)))
    parser.add_argument("--manual", type=Path, default=Path("/usr/share/libreoffice/help"))
    options = parser.parse_args()
    os.sched_setaffinity(0, {options.core})
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Path(scratch))
        for part in (getattr(benchmark, name) for name in options.only):
            print(f"{part.__doc__}\n")
            for number, row in enumerate(part()):
                print(f"| {' | '.join(map(str, row))} |", flush=True)
                if number == 0:
                    print("|---" + "|--:" * (len(row) - 1) + "|")
            print()


if __name__ == "__main__":
    main()
