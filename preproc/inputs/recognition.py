"""Knowing our own output by how it opens, so that `segment | tag` needs no flag."""

import re
from collections.abc import Iterator
from itertools import chain

_HEAD = 1 << 15
_LONGEST_RECORD = 1 << 23
_JSONL = re.compile(r'\s*\{(?=[^\n]*"tokens": ?\[)(?=[^\n]*"edges": ?\[)')
_XML = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<lattices[\s>]")
_BLOCK = re.compile(r"(?m)^\s*<alternative>\s+<alternative1>\s*$")
_TERM = re.compile(r"\s*(?:\\.|[^\s\[\]\\])++(?: \[(?:\\.|[^\[\]\\])++\])*+\s*")
_MARKED = re.compile(r"\s*\S+ \[[^\s\]]+ [^\s\]]+\]")
_PLAIN = re.compile(r"\s*(?:\w+|\W+|\\.)\s*")


def peek(pieces: Iterator[str], at_once: bool) -> tuple[str, Iterator[str]]:
    """The opening of a text, and all its pieces. `at_once` waits for one line at most."""
    head = ""
    for piece in pieces:
        head += piece
        if head[0] == "{" and len(head) < _LONGEST_RECORD and "\n" not in head:
            continue
        if len(head) >= _HEAD or (at_once and ("\n" in piece or "\r" in piece)):
            break
    return head, chain([head], pieces)


def own_format(head: str) -> str | None:
    if _JSONL.match(head):
        return "jsonl"
    if _XML.match(head):
        return "xml"
    return "lattice" if _is_lattice(head) else None


def _is_lattice(head: str) -> bool:
    """A block, or else a term a line and a blank line after the last sentence.

    With no reading to show for it, each line must also be one that no tokenizer would cut.
    """
    if _BLOCK.search(head):
        return True
    lines = head.splitlines()
    if len(head) >= _HEAD:
        del lines[-1]
    terms = [line for line in lines if line.strip()]
    if not terms or not all(map(_TERM.fullmatch, terms)):
        return False
    if any(map(_MARKED.match, terms)):
        return len(terms) > 1 or len(lines) > 1
    is_closed = not lines[-1].strip() or (len(head) >= _HEAD and len(lines) > len(terms))
    return is_closed and len(terms) > len(lines) - len(terms) and all(map(_PLAIN.fullmatch, terms))
