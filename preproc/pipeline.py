"""The preprocessor: the paper's ten modules, in its order.

`_sentences` runs the filter, the tokenizer and the sentence identifier on a window's text.
`analyse_token` runs what depends on one spelling, and `_terms` what joins several tokens.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, partial

from preproc.catalog import Catalog, PerStretch
from preproc.errors import UsageError
from preproc.lattice import NOTHING, Arc, Numbered, Stretch, Stretches, Window
from preproc.memo import Memo, weigh
from preproc.packs.dictionary import readings_of
from preproc.packs.pack import Pack
from preproc.stages.contractions import Contractions
from preproc.stages.enclitics import Enclitics
from preproc.stages.expressions import Expressions
from preproc.stages.filter import Filtered, filter_text, printable
from preproc.stages.name_training import NameTraining
from preproc.stages.numerals import lone_values
from preproc.stages.patterns import Patterns
from preproc.stages.pretagger import pretag
from preproc.stages.proper_nouns import ProperNouns
from preproc.stages.sentences import LINE_MODES, mark_breaks, sentence_bounds, within_limit
from preproc.stages.symbols import numbers_of, phrase_symbols_of, rule_symbols_of
from preproc.stages.terms import Joiner, whole, with_splits
from preproc.stages.tokenizer import Tokenizer, Tokens, token_offsets
from preproc.windows import cut_lines, cut_windows

MODULES = (
    "filter",
    "tokenizer",
    "sentences",
    "pretagger",
    "contractions",
    "name_training",
    "enclitics",
    "expressions",
    "proper_nouns",
    "numerals",
)

Bounds = list[tuple[int, int]]


class Pipeline:
    def __init__(
        self,
        pack: Pack,
        lines: str = "auto",
        skip: Collection[str] = (),
        until: str | None = None,
        all_readings: bool = False,
    ) -> None:
        for name in [*skip, until or MODULES[-1]]:
            if name not in MODULES:
                raise UsageError(f"unknown module {name!r}: choose from {', '.join(MODULES)}")
        if lines not in LINE_MODES:
            raise UsageError(f"unknown line mode {lines!r}: choose from {', '.join(LINE_MODES)}")
        self.pack = pack
        self.lines = lines
        self._on = frozenset(MODULES[: MODULES.index(until or MODULES[-1]) + 1]) - set(skip)
        self._catalog = catalog = Catalog(self.analyse_token)
        self._tokenizer = Tokenizer(pack, catalog, "tokenizer" in self._on)
        self._patterns = Patterns(pack)
        self._contractions = Contractions(pack)
        self._contracted = self._contractions.spellings if "contractions" in self._on else {}
        self._enclitics = Enclitics(pack)
        self._lone_values = lone_values(pack) if "numerals" in self._on else {}
        self._joiner = Joiner(catalog)
        self.tokens = Memo(self.analyse_token)
        self.proper_nouns = ProperNouns(pack, catalog, self.tokens.__getitem__)
        self._name_training = NameTraining("name_training" in self._on, lines == "sentence")
        self._filled = PerStretch(self._with_all_readings) if all_readings else None

    def cut(self, pieces: Iterable[str]) -> Iterator[tuple[str, int]]:
        """The text and offset of each window of a document that arrives in pieces."""
        offset = 0
        cut = cut_lines if self.lines == "sentence" else cut_windows
        for text in cut(pieces, self._boundaries):
            yield text, offset
            offset += len(text)

    def window(self, text: str, offset: int = 0, document: str | None = None) -> Window:
        """Modules 1 to 3 now; the rest when the window's terms are first read."""
        filtered, tokens, bounds = self._sentences(text)
        bounds = within_limit(bounds)
        offsets = partial(token_offsets, filtered, tokens.forms, offset)
        terms = partial(self._terms, tokens, bounds)
        return Window(text, offset, tokens.forms, bounds, offsets, terms, document)

    def _sentences(self, text: str) -> tuple[Filtered, Tokens, Bounds]:
        filtered = filter_text(text) if "filter" in self._on else Filtered(printable(text))
        marked = mark_breaks(filtered.text, self.lines, self.pack.function_words)
        tokens = self._tokenizer.tokenize(marked)
        by_marks = "sentences" in self._on and self.lines != "sentence"
        return filtered, tokens, sentence_bounds(tokens.shapes, by_marks)

    def analyse_token(self, form: str) -> Stretch:
        """Modules 4, 5 and 7, which need only the spelling."""
        if not form:
            return NOTHING
        on, pack, lower = self._on, self.pack, form.lower()
        if (
            not form.isalpha()
            and "pretagger" in on
            and (tagged := pretag(form, pack, self._patterns.values))
        ):
            return tagged
        splits = self._contractions.splits(form, lower) if lower in self._contracted else []
        sure = True
        if "enclitics" in on and (enclitics := self._enclitics.splits(form, lower, bool(splits))):
            splits, sure = splits + enclitics[0], enclitics[1]
        value = self._lone_values.get(lower)
        if not splits:
            return whole(form, "tokenizer", (), value)
        readings = pack.dictionary.readings(form)
        unsplit = Arc(0, 1, form, 0, 0, "tokenizer", readings, (), value)
        return with_splits(form, unsplit if readings or not sure else None, splits)

    def _terms(self, tokens: Tokens, bounds: Bounds) -> Stretches:
        """Each token's analyses, then modules 4, 6, 8, 9 and 10, which join tokens."""
        forms, shapes = tokens.forms, tokens.shapes
        with self._catalog.lock:
            records = self._tokenizer.current_records(tokens)
            stretches = Numbered(self._catalog.stretches(), numbers := numbers_of(records))
            found = self._patterns.matches(rule_symbols_of(records), forms)
            found |= self._expressions.matches(phrase_symbols_of(records), forms)
            if "proper_nouns" in self._on:
                for scope in self._name_training.scopes(forms, shapes, _starts(bounds)):
                    found["proper_nouns"] += self.proper_nouns.mark(scope, forms, numbers)
                found["proper_nouns"] += self.proper_nouns.titles(forms, shapes)
            matches = [
                match for module in MODULES if module in self._on for match in found.get(module, ())
            ]
            self._joiner.apply(numbers, matches, [stop for _, stop in bounds])
        return self._filled(stretches) if self._filled else stretches

    def learned_names(self, text: str) -> set[str]:
        """The names that a window's unambiguous positions show."""
        _, tokens, bounds = self._sentences(text)
        scopes = self._name_training.scopes(tokens.forms, tokens.shapes, _starts(bounds))
        return {name for scope in scopes for name in scope.learned}

    def window_of_tokens(
        self,
        text: str,
        sentences: Sequence[Sequence[str]],
        offset: int = 0,
        document: str | None = None,
    ) -> Window:
        """Modules 4 to 10 on the user's own tokens, which stand in `text` in order."""
        written = [token for sentence in sentences for token in (*sentence, "")]
        tokens = self._tokenizer.given(list(map(_CLEANED.__getitem__, written)))
        bounds = within_limit(sentence_bounds(tokens.shapes, by_marks=False))
        offsets = partial(token_offsets, Filtered(text), written, offset)
        terms = partial(self._terms, tokens, bounds)
        return Window(text, offset, tokens.forms, bounds, offsets, terms, document)

    @cached_property
    def _expressions(self) -> Expressions:
        return Expressions(self.pack)

    def _boundaries(self, text: str) -> list[int]:
        filtered, (forms, *_), bounds = self._sentences(text)
        sentences = list(Window(text, 0, forms, bounds, token_offsets(filtered, forms, 0), []))
        return [sentence.end + len(sentence.after) for sentence in sentences[:-1]]

    def _with_all_readings(self, stretch: Stretch) -> Stretch:
        arcs = tuple(
            arc if arc.readings else arc._replace(readings=readings_of(self.pack.explain(arc.form)))
            for arc in stretch.arcs
        )
        return Stretch(stretch.tokens, arcs, stretch.size)


def _cleaned(token: str) -> str:
    weigh(len(token) // 300)
    return " ".join(filter_text(token).text.split()) or "\ufffd"[: len(token)]


_CLEANED = Memo(_cleaned)


def _starts(bounds: Bounds) -> list[int]:
    return [start for start, _ in bounds]
