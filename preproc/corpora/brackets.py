"""The leaves of Penn Treebank brackets, and of Floresta's dialect of them."""

import re
from collections.abc import Iterator

from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.corpora.lines import numbered, spaced
from preproc.errors import PreprocError

_FLORESTA_HEADER = re.compile(r"#\d+ \S+ ?(.*)")
_FLORESTA_BRACKETS = str.maketrans("{}", "()")
# Floresta often leaves a tree's last bracket out, and gives punctuation no label.
_FLORESTA_LEAF = re.compile(r"\(([^\s()]+)(?:\s+([^()]*[^\s()]))?\s*(?:\)|$)")
_PENN_LEAF = re.compile(r"\(\s*([^\s()]+)\s+([^\s()]+)\s*\)")
_PENN_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}


def read(text: str, name: str) -> list[GoldSentence]:
    lines = list(numbered(text))
    floresta = any(_FLORESTA_HEADER.match(line) for _, line in lines)
    sentences = _floresta(lines, name) if floresta else _penn(lines, name)
    return [sentence for sentence in sentences if sentence.terms]


def _penn(lines: list[tuple[int, str]], name: str) -> Iterator[GoldSentence]:
    depth, where = 0, ""
    tree: list[str] = []
    for number, line in lines:
        if not depth and line.startswith(("#", "*")):
            continue
        for part in re.findall(r"[()]|[^\s()]+", line):
            if not depth:
                where, tree = f"{name}:{number}", []
                if part != "(":
                    raise PreprocError(f"{where}: expected '(', found {part!r}")
            tree.append(part)
            depth += (part == "(") - (part == ")")
            if not depth:
                terms = [
                    GoldTerm(_PENN_ESCAPES.get(form, spaced(form).replace("\\/", "/")), tag, "")
                    for tag, form in _PENN_LEAF.findall(" ".join(tree))
                    if tag != "-NONE-"
                ]
                yield GoldSentence(terms, where=where)
    if depth:
        raise PreprocError(f"{where}: this tree is never closed")


def _floresta(lines: list[tuple[int, str]], name: str) -> Iterator[GoldSentence]:
    trees: list[tuple[GoldSentence, list[str]]] = []
    for number, line in lines:
        if header := _FLORESTA_HEADER.match(line):
            trees.append((GoldSentence([], header[1], where=f"{name}:{number}"), []))
        elif trees and not line.startswith("#"):
            trees[-1][1].append(line)
    for sentence, tree in trees:
        for label, leaf in _FLORESTA_LEAF.findall(" ".join(tree)):
            # A label is FUNCTION+class, now and then with remains of the source after it.
            tag = re.split(r"['_]", label.rpartition("+")[2])[0] if leaf else "punc"
            form = spaced(leaf.split()[-1] if leaf else label).translate(_FLORESTA_BRACKETS)
            sentence.terms.append(GoldTerm(form, tag, ""))
        yield sentence
