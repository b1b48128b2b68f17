"""The sentences and tokens of CoNLL-U. A multiword token is one token, to be split again."""

import re
from collections.abc import Iterator
from operator import add
from typing import TYPE_CHECKING

from preproc.corpora.conllu import FORM, MISC, blocks_in
from preproc.files import passages_of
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
    passages = passages_of(source.pieces, source.name, LONGEST_CHUNK)
    for block in blocks_in(passages, source.name, _MOST_LINES):
        for named in filter(None, map(_NEW_DOCUMENT.match, block.comments)):
            document = named[1]
        tokens = [cells[FORM].strip() for cells in block.tokens]
        gaps = ["" if "SpaceAfter=No" in cells[MISC] else " " for cells in block.tokens[:-1]]
        yield Tokenized("".join(map(add, tokens, [*gaps, "\n"])), tokens, document)
