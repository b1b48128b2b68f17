"""Module 2: cut the text into tokens, each with a one-letter shape for later modules to scan."""

import re
import unicodedata
from itertools import repeat
from operator import add, sub
from typing import NamedTuple

from preproc.catalog import Catalog
from preproc.errors import PreprocError
from preproc.lattice import Offsets
from preproc.memo import Memo, weigh
from preproc.packs.pack import Pack
from preproc.stages.abbreviations import FINAL_DOT, INNER_DOT, SpacedAbbreviations
from preproc.stages.filter import Filtered
from preproc.stages.symbols import SIZE, Symbols, numbers_of, reshaped, shapes_of

BREAK = "\0"
"""Stands in the text, and among the shapes, for a line break that ends a sentence."""

LONGEST_CHUNK = 1_000_000
_LONG_CHUNK = 30
_LONGEST_ABBREVIATION = 4
_LONGEST_WITH_NOTE = 100  # each note is a level of recursion

# Shapes. Words: U capitalised, F capitalised function word, K in capitals, I an initial, l lower
# case, k j r a name's link, weak link and article, n number. With a final dot: a abbreviation,
# e one that may end a sentence, E acronym. Dots: . full stop, d after what may be an unknown
# abbreviation, w after a word that is also an abbreviation, i after a lone capital. Other marks:
# ! … , : - ¿, ( and ) for all that opens and closes, and s for symbols.
_MARKS = {".": ".", "!": "!", "?": "!", "…": "…", ",": ",", ";": ",", ":": ":", "¿": "¿", "¡": "¿"}
_QUOTES = frozenset("\"'`´")
_MARKS |= dict.fromkeys(_QUOTES, '"') | {"_": "-", "•": "-", "―": "-"}
_CLOSERS = ".;:?!)»”"
_CATEGORIES = {"Ps": "(", "Pi": "(", "Pe": ")", "Pf": ")", "Pd": "-"}
_ABBREVIATIONS = {"never": "a", "maybe": "e", "word": "e"}
_KEEPS_DOT = re.compile(
    rf"{INNER_DOT}|{FINAL_DOT}|w(?=[lkjrn,])|i(?:(?=[UKIa,)lkjr]|Fi)|(?<=[UFKI]i[UFKI]i)(?=F))"
)
_WITH_DOT = {"i": "I", "w": "a", INNER_DOT: "a", FINAL_DOT: "e"}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_NOTE_ENDS = f"]{_RAISED}"
_NOTE_MARKS = re.compile(rf"(?<=[.!?…»”])(?:(?:\[\d{{1,3}}\]){{1,9}}|[{_RAISED}]{{1,3}})$")


class Tokens(NamedTuple):
    forms: list[str]
    shapes: str
    records: bytes
    generation: int  # of the catalog in which the records' numbers hold


class Tokenizer:
    def __init__(self, pack: Pack, catalog: Catalog, enabled: bool = True) -> None:
        self._pack = pack
        self._catalog = catalog
        self._enabled = enabled
        names = pack.rules["names"]
        self._links = dict.fromkeys(names["articles"], "r") | dict.fromkeys(
            names["weak_links"], "j"
        )
        self._links |= dict.fromkeys(names["links"], "k")
        self._lettered = frozenset(names["lettered"])
        self._spaced = SpacedAbbreviations(pack.compiled["spaced"])
        self._record = Symbols(pack).record
        self._chunks = catalog.memo(self._analyse)
        self._whole = catalog.memo(self._numbered)
        self._reshaped: Memo[tuple[str, str], bytes] = catalog.memo(
            lambda key: reshaped(self._whole[key[0]], key[1])
        )

    def tokenize(self, text: str) -> Tokens:
        """The tokens of filtered text. A BREAK gives an empty token."""
        if self._enabled:  # a fifth of the distinct chunks would be a known one and a comma
            text = self._spaced.mark_dots(text.replace(", ", " , "))
        catalog = self._catalog
        with catalog.lock:
            catalog.renew()
            records = b"".join(map(self._chunks.__getitem__, text.split()))
            if _KEEPS_DOT.search(shapes := shapes_of(records)):
                shapes = shapes_of(records := self._with_dots_attached(records, shapes))
            forms = list(map(catalog.forms.__getitem__, numbers_of(records)))
            return Tokens(forms, shapes, records, catalog.generation)

    def given(self, forms: list[str]) -> Tokens:
        """Tokens that are already cut. The empty one is a BREAK."""
        with self._catalog.lock:
            self._catalog.renew()
            records = b"".join(map(self._whole.__getitem__, forms))
            return Tokens(forms, shapes_of(records), records, self._catalog.generation)

    def current_records(self, tokens: Tokens) -> bytes:
        is_current = tokens.generation == self._catalog.generation
        return (tokens if is_current else self.given(tokens.forms)).records

    def _numbered(self, form: str) -> bytes:
        if not form:
            return self._record(0, form, BREAK)
        forms = self._catalog.forms
        forms.append(form)
        is_plain = form.isalpha() and form[0].islower()
        shape = self._links.get(form, "l") if is_plain else self._shape(form)
        return self._record(len(forms) - 1, form, shape)

    def _analyse(self, chunk: str) -> bytes:
        if len(chunk) > _LONG_CHUNK:
            if len(chunk) > LONGEST_CHUNK:
                raise PreprocError(f"more than {LONGEST_CHUNK:,} characters without a blank")
            weigh(len(chunk) // 10)
        if chunk.isalpha():
            return self._numbered(chunk)
        if chunk == BREAK or not self._enabled:
            return self._whole[chunk.strip(BREAK)]
        rules, word = self._pack.tokens, chunk[:-1]
        is_long_word = len(word) > _LONGEST_ABBREVIATION and word.isalpha()
        if is_long_word and chunk[-1] in _CLOSERS and word.lower() not in rules.openings:
            return self._chunks[word] + self._whole[chunk[-1]]  # most chunks that hold a mark
        may_have_note = chunk[-1] in _NOTE_ENDS and len(chunk) <= _LONGEST_WITH_NOTE
        if may_have_note and (note := _NOTE_MARKS.search(chunk)):  # it closes like a bracket
            marks = [self._reshaped[form, ")"] for form in rules.split(note[0])]
            return b"".join([self._chunks[chunk[: note.start()]], *marks])
        forms = rules.split(chunk)
        records: list[bytes] = []
        for form in forms:
            if form.isalpha():
                record = self._chunks[form]
            elif form == ".":
                record = self._reshaped[form, self._dot_shape(forms, len(records))]
            elif form in (INNER_DOT, FINAL_DOT):
                record = self._reshaped[".", form]
            elif form in _QUOTES:
                opens = not records or shapes_of(records[-1]) in "(-¿"
                record = self._reshaped[form, "(" if opens else ")"]
            else:
                record = self._whole[form]
            records.append(record)
        return b"".join(records)

    def _dot_shape(self, forms: list[str], at: int) -> str:
        glued = at + 1 < len(forms)
        if glued and forms[at + 1] == "-":  # closes a label or a dateline
            return ":"
        if not at:
            return "."
        word = forms[at - 1]
        if len(word) == 1 and word.isupper():
            return "i"
        if self._pack.tokens.ends(f"{word}."):
            return "w"
        is_short = len(word) <= _LONGEST_ABBREVIATION and word.isalpha()
        is_unknown = is_short and not self._pack.dictionary.readings(word)
        return "d" if glued or is_unknown or word.count(".") > 1 else "."

    def _shape(self, form: str) -> str:
        first = form[0]
        if form in _MARKS:
            return _MARKS[form]
        if not first.isalnum():
            if form.startswith(".."):
                return "…"
            if len(form) > 1 and form[-1].isalnum():
                return "n" if form[-1].isdigit() else "s"
            return _CATEGORIES.get(unicodedata.category(first), "s")
        if form[-1] == ".":
            ends = self._pack.tokens.ends(form) or ""
            if ends == "never" and first.isupper() and len(form) == 2:
                return "I"
            return _ABBREVIATIONS.get(ends, "E")
        if first.islower():
            is_elided = form[1:2] in "'’" and form[2:3].isupper()  # an article fused to a name
            return "U" if is_elided else "l"
        if not first.isupper():
            return "l" if first.isalpha() else "s" if first in _RAISED else "n"
        if form.isupper() and len(form) > 1:
            return "s" if unicodedata.category(form[-1]) == "Sc" else "K"
        return "F" if form.lower() in self._pack.function_words else "U"

    def _with_dots_attached(self, records: bytes, shapes: str) -> bytes:
        """Initials, and words that are also abbreviations, get their dot if what follows agrees."""
        kept = []
        done = 0
        for match in _KEEPS_DOT.finditer(shapes):
            dot = SIZE * match.start()
            numbers = numbers_of(records[max(0, dot - 2 * SIZE) : dot])
            *before, word = map(self._catalog.forms.__getitem__, numbers)
            if match[0] == "i" and "".join(before).lower() in self._lettered:
                continue
            token = self._reshaped[f"{word}.", _WITH_DOT[match[0]]]
            kept += [records[done : dot - SIZE], token]
            done = dot + SIZE
        return b"".join([*kept, records[done:]])


def token_offsets(filtered: Filtered, forms: list[str], offset: int) -> Offsets:
    """Only blanks lie between tokens, so each is the next occurrence of its form."""
    find, at = filtered.text.find, 0
    ends = [at := find(form, at) + len(form) for form in forms]
    if filtered.places:
        starts = filtered.original_starts(list(map(sub, ends, map(len, forms))))
        return [at + offset for at in starts], [at + offset for at in filtered.original_ends(ends)]
    if offset:
        ends = list(map(add, ends, repeat(offset)))
    return list(map(sub, ends, map(len, forms))), ends
