"""The benchmark's texts."""

import json
import textwrap
from html import escape
from itertools import cycle, islice
from pathlib import Path

import preproc
from preproc.corpora import read_corpus
from preproc.evaluation.text import raw_text
from preproc.files import read_text
from tools import corpora

_UNSEEN = {"gl": ["ctg dev"], "es": ["gsd dev", "gsd test"], "pt": ["porttinari dev"]}
_HELP_FOLDERS = {"gl": "gl", "es": "es", "pt": "pt-BR"}
_TWEET_LENGTH = 140


def news(language: str) -> str:
    """The text of the corpus that the language's model learned from."""
    if language == "gl":
        return read_text(corpora.root() / "gl/xiada/corpus_xiada_without_kernel.sentences")
    return raw_text([s for split in corpora.SPLITS for s in corpora.terms(language, split)])


def unseen(language: str) -> str:
    paths = [corpora.treebank(*name.split()) for name in _UNSEEN[language]]
    return "\n\n".join(raw_text(read_corpus(path)) for path in paths)


def manual(language: str, folder: Path) -> str:
    """LibreOffice's help pages, a sentence a line: long, and nothing like the training text."""
    analyser = preproc.load("xx")
    pages = sorted((folder / _HELP_FOLDERS[language]).rglob("*.html"))
    sentences = (s for page in pages for s in analyser.segment(read_text(page), markup="html"))
    return "".join(f"{sentence.text}\n" for sentence in sentences)


def repeated(text: str, megabytes: float) -> str:
    size = int(megabytes * 1e6)
    return (text.encode() * (size // len(text) + 1))[:size].decode(errors="ignore")


def tweets(text: str, count: int = 10_000) -> str:
    return "\n".join(islice(cycle(textwrap.wrap(text[: count * 150], _TWEET_LENGTH)), count))


def as_inputs(text: str) -> dict[str, str]:
    """By extension: the text as a document of the formats that our commands do not write."""
    lines = text.splitlines()
    paragraphs = "".join(f"<p>{escape(line)}</p>\n" for line in lines)
    records = ("\n".join(lines[at : at + 20]) for at in range(0, len(lines), 20))
    return {
        "html": f"<!DOCTYPE html><meta charset='utf-8'><body>{paragraphs}</body>",
        "xml": f"<text>{paragraphs}</text>",
        "jsonl": "".join(json.dumps({"text": record}) + "\n" for record in records),
        "tokens": "".join("\n".join(line.split()) + "\n\n" for line in lines),
    }
