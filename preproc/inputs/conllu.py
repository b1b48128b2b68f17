"""The sentences and tokens of CoNLL-U. A multiword token is one token, to be split again."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from preproc.corpora.conllu import Block, blocks
from preproc.errors import PreprocError
from preproc.files import lines_of
from preproc.inputs import Source
from preproc.inputs.tokens import Tokenized, Tokens, parts_of
from preproc.stages.tokenizer import LONGEST_CHUNK

if TYPE_CHECKING:
    from preproc.api import Analyser

_NEW_DOCUMENT = re.compile(r"#\s*newdoc\s+id\s*=\s*(.+)")
_MOST_LINES = 100_000


def read(source: Source, analyser: "Analyser") -> Iterator[Tokens]:
    return parts_of(_sentences(source), analyser)


def _sentences(source: Source) -> Iterator[Tokenized]:
    document = source.document
    for block in _blocks(source):
        for named in filter(None, map(_NEW_DOCUMENT.match, block.comments)):
            document = named[1]
        tokens = [span.form.strip() for span in block.spans]
        gaps = ["" if "SpaceAfter=No" in span.misc else " " for span in block.spans[:-1]]
        yield Tokenized("".join(map(str.__add__, tokens, [*gaps, "\n"])), tokens, document)


def _blocks(source: Source) -> Iterator[Block]:
    """The corpus reader takes a whole text, so it is given one sentence at a time."""
    held: list[str] = []
    has_words = False
    lines = chain(lines_of(source.pieces, source.name, LONGEST_CHUNK), ["\n"])
    for number, line in enumerate(lines, 1):
        held.append(line)
        if len(held) > _MOST_LINES:
            raise PreprocError(f"{source.name}:{number}: a sentence of over {_MOST_LINES:,} lines")
        if not line.isspace():
            has_words = has_words or not line.startswith("#")
        elif has_words:
            try:
                yield from blocks("".join(held), "")
            except PreprocError as error:
                _, within, cause = str(error).split(":", 2)
                place = number - len(held) + int(within)
                raise PreprocError(f"{source.name}:{place}:{cause}") from None
            held, has_words = [], False
