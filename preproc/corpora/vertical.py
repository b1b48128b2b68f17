"""A term a line: form, tag and perhaps lemma. Blank lines or markup (`<s>`) part sentences.

A `# text = ` line before a sentence gives its raw text.
"""

import html
import re
import unicodedata
from collections.abc import Callable, Container

from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.errors import PreprocError

_MARKUP = re.compile(r"<[/?!]?([A-Za-z-][\w:.-]*)( [^\t]*)?/?>")
_QUOTED = re.compile(r'"((?:[^"]|"")+)"')
_TEXT = re.compile(r"#\s*text\s*=\s*(.*)")
_PARAGRAPHS = frozenset({"p", "text", "doc", "div", "head"})
_HEADINGS = dict.fromkeys(("form", "word", "term", "token"), "form")
_HEADINGS |= {"tag": "tag", "pos": "tag", "lemma": "lemma"}


def read(text: str, name: str) -> list[GoldSentence]:
    return read_columns(text, name, lambda cells: [term_of(cells)], final_tags={"SENT", "FS"})


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes some cells, and doubles the quotation marks in them."""
    quoted = _QUOTED.fullmatch(cell.strip())
    return quoted[1].replace('""', '"') if quoted else cell.strip()


def term_of(cells: list[str]) -> GoldTerm:
    form, tag, lemma, *_ = *cells, ""
    return GoldTerm(form, tag, "" if lemma == "<unknown>" else lemma)


def read_columns(
    text: str,
    name: str,
    terms_of: Callable[[list[str]], list[GoldTerm]],
    final_tags: Container[str] = (),
    columns: tuple[str, ...] = ("form", "tag"),
) -> list[GoldSentence]:
    """`final_tags` end sentences in a file that marks their ends in no other way."""
    text = unicodedata.normalize("NFC", text)
    has_markup, tabbed = "</s>" in text, "\t" in text.strip()
    order: list[int] = []  # of the columns, where a header row names them
    if has_markup or "\n\n" in text.strip():
        final_tags = ()
    sentences: list[GoldSentence] = []
    inside = opens_paragraph = False
    raw = ""
    for number, written in enumerate(text.split("\n"), 1):
        if not (line := written.strip()):
            inside = inside and has_markup
        elif markup := _MARKUP.fullmatch(line):
            opens_paragraph |= markup[1] in _PARAGRAPHS
            inside = inside and markup[1] != "s" and markup[1] not in _PARAGRAPHS
        elif stated := _TEXT.fullmatch(line):
            raw = stated[1]
        elif not (tabbed and line.startswith("# ")):
            cells = [*map(_unquoted, written.split("\t"))] if tabbed else line.split()
            names = [_HEADINGS.get(cell.lower(), "") for cell in cells]
            if not sentences and set(names) >= set(columns):
                order = [names.index(column) for column in (*columns, "lemma") if column in names]
                continue
            if order:
                cells = [cells[at] if at < len(cells) else "" for at in order]
            too_many = not tabbed and len(cells) > len(columns) + 1
            if too_many or len(cells) < len(columns) or not all(cells[: len(columns)]):
                raise PreprocError(f"{name}:{number}: expected {', '.join(columns)} in {line!r}")
            if not inside:
                sentences.append(GoldSentence([], raw, [], opens_paragraph, f"{name}:{number}"))
            terms = terms_of([*map(html.unescape, cells)] if has_markup else cells)
            sentences[-1].terms += terms
            inside, opens_paragraph, raw = terms[-1].tag not in final_tags, False, ""
    return sentences
