"""Module 2: cut the text into tokens, each with a one-letter shape for later modules to scan."""

import re
import unicodedata
from functools import reduce
from itertools import repeat
from operator import add, iadd, sub

from preproc.errors import PreprocError
from preproc.lattice import Offsets, Stretch
from preproc.memo import Memo, weigh
from preproc.packs.pack import Pack
from preproc.stages.filter import Filtered

BREAK = "\0"
"""Stands in the text, and among the shapes, for a line break that ends a sentence."""

LONGEST_CHUNK = 1_000_000
_LONG_CHUNK = 30
_LONGEST_ABBREVIATION = 4

# Shapes. Words: U capitalised, F capitalised function word, K in capitals, I an initial, l lower
# case, k j r a name's link, weak link and article, n number. With a final dot: a abbreviation,
# e one that may end a sentence, E acronym. Dots: . full stop, d after what may be an unknown
# abbreviation, w after a word that is also an abbreviation, i after a lone capital. Other marks:
# ! … , : - ¿, ( and ) for all that opens and closes, and s for symbols.
_MARKS = {".": ".", "!": "!", "?": "!", "…": "…", ",": ",", ";": ",", ":": ":", "¿": "¿", "¡": "¿"}
_MARKS |= {"": BREAK, '"': '"', "'": '"', "`": '"', "´": '"', "_": "-", "•": "-", "―": "-"}
_CATEGORIES = {"Ps": "(", "Pi": "(", "Pe": ")", "Pf": ")", "Pd": "-"}
_ABBREVIATIONS = {"never": "a", "maybe": "e", "word": "e"}
_KEEPS_DOT = re.compile(r"w(?=[lkjrn,])|i(?:(?=[UKIa,)lkjr]|Fi)|(?<=[UFKI]i[UFKI]i)(?=F))")


class Spelling:
    """A token wherever it stands. The pipeline adds what later modules make of it, once."""

    __slots__ = ("form", "phrase_symbol", "rule_symbol", "shape", "stretch")
    phrase_symbol: str
    rule_symbol: str

    def __init__(self, form: str, shape: str) -> None:
        self.form = form
        self.shape = shape
        self.stretch: Stretch | None = None


class Tokenizer:
    def __init__(self, pack: Pack, enabled: bool = True) -> None:
        self._pack = pack
        self._enabled = enabled
        names = pack.rules["names"]
        self._links = dict.fromkeys(names["articles"], "r") | dict.fromkeys(
            names["weak_links"], "j"
        )
        self._links |= dict.fromkeys(names["links"], "k")
        self._chunks = Memo(self._analyse)
        self._others: Memo[str, Spelling] = Memo(lambda form: Spelling(form, self.shape(form)))
        self._reshaped: Memo[tuple[str, str], Spelling] = Memo(lambda key: Spelling(*key))

    def tokenize(self, text: str) -> tuple[list[Spelling], str]:
        """The tokens of filtered text, and their shapes. A BREAK gives an empty token."""
        if self._enabled:  # a fifth of the distinct chunks would be a known one and a comma
            text = text.replace(", ", " , ")
        tokens: list[Spelling] = reduce(iadd, map(self._chunks.__getitem__, text.split()), [])
        shapes = "".join([token.shape for token in tokens])
        return self._attach_dots(tokens, shapes) if "w" in shapes or "i" in shapes else (tokens, shapes)

    def spelling(self, form: str) -> Spelling:
        """One token, whatever it holds. The empty one is a BREAK."""
        return self._chunks[form][0] if form.isalpha() else self._others[form]

    def _analyse(self, chunk: str) -> tuple[Spelling, ...]:
        if len(chunk) > _LONG_CHUNK:
            if len(chunk) > LONGEST_CHUNK:
                raise PreprocError(f"more than {LONGEST_CHUNK:,} characters without a blank")
            weigh(len(chunk) // 10)
        if chunk.isalpha():
            return (Spelling(chunk, self.shape(chunk)),)
        if chunk == BREAK or not self._enabled:
            return (self._others[chunk.strip(BREAK)],)
        forms = self._pack.tokens.split(chunk)
        tokens: list[Spelling] = []
        for form in forms:
            token = self.spelling(form)
            if token.shape == '"':
                opens = not tokens or tokens[-1].shape in "(-¿"
                token = self._reshaped[form, "(" if opens else ")"]
            elif token.shape == ".":
                following = len(tokens) + 1
                glued = following < len(forms)
                if glued and forms[following] == "-":  # closes a label or a dateline
                    token = self._reshaped[form, ":"]
                elif tokens:
                    token = self._reshaped[form, self._dot_shape(tokens[-1].form, glued)]
            tokens.append(token)
        return tuple(tokens)

    def _dot_shape(self, word: str, glued: bool) -> str:
        if len(word) == 1 and word.isupper():
            return "i"
        if self._pack.tokens.ends(f"{word}."):
            return "w"
        is_short = len(word) <= _LONGEST_ABBREVIATION and word.isalpha()
        is_unknown = is_short and not self._pack.dictionary.readings(word)
        return "d" if glued or is_unknown or word.count(".") > 1 else "."

    def shape(self, form: str) -> str:
        first = form[:1]
        if first.islower() and form.isalpha():
            return self._links.get(form, "l")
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
            return "l" if first.isalpha() else "n"
        if form.isupper() and len(form) > 1:
            return "s" if unicodedata.category(form[-1]) == "Sc" else "K"
        return "F" if form.lower() in self._pack.function_words else "U"

    def _attach_dots(self, tokens: list[Spelling], shapes: str) -> tuple[list[Spelling], str]:
        """Give initials, and words that are also abbreviations, their dot if what follows says so."""
        kept_tokens: list[Spelling] = []
        kept_shapes = []
        done = 0
        for match in _KEEPS_DOT.finditer(shapes):
            dot = match.start()
            token = self._reshaped[f"{tokens[dot - 1].form}.", "I" if match[0] == "i" else "a"]
            kept_tokens += tokens[done : dot - 1]
            kept_tokens.append(token)
            kept_shapes += [shapes[done : dot - 1], token.shape]
            done = dot + 1
        if not done:
            return tokens, shapes
        kept_tokens += tokens[done:]
        return kept_tokens, "".join(kept_shapes) + shapes[done:]


def forms_of(tokens: list[Spelling]) -> list[str]:
    return [token.form for token in tokens]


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
