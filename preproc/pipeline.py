"""The preprocessor: the paper's ten modules, in its order.

`_sentences` runs the filter, the tokenizer and the sentence identifier on a window's text.
`analyse_token` runs what depends on one spelling, and `_terms` what joins several tokens.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, partial

from preproc.errors import UsageError
from preproc.lattice import NOTHING, Arc, Stretch, Window
from preproc.memo import Memo
from preproc.packs.dictionary import readings_of
from preproc.packs.pack import Pack
from preproc.stages.contractions import Contractions
from preproc.stages.enclitics import Enclitics
from preproc.stages.expressions import UNNAMED, Expressions
from preproc.stages.filter import Filtered, filter_text, printable
from preproc.stages.name_training import NameTraining
from preproc.stages.numerals import lone_values
from preproc.stages.patterns import Patterns
from preproc.stages.pretagger import pretag
from preproc.stages.proper_nouns import ProperNouns
from preproc.stages.sentences import LINE_MODES, mark_breaks, sentence_bounds, within_limit
from preproc.stages.terms import Joiner, whole, with_splits
from preproc.stages.tokenizer import Spelling, Tokenizer, forms_of, token_offsets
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
        self._tokenizer = Tokenizer(pack, "tokenizer" in self._on)
        self._patterns = Patterns(pack)
        self._contractions = Contractions(pack)
        self._contracted = self._contractions.spellings if "contractions" in self._on else {}
        self._enclitics = Enclitics(pack)
        self._lone_values = lone_values(pack) if "numerals" in self._on else {}
        self._joiner = Joiner()
        self.tokens = Memo(self._stretch_of)
        self.proper_nouns = ProperNouns(pack, self.tokens.__getitem__)
        self._name_training = NameTraining("name_training" in self._on, lines == "sentence")
        self._filled = Memo(self._with_all_readings) if all_readings else None

    def cut(self, pieces: Iterable[str]) -> Iterator[tuple[str, int]]:
        """The text and offset of each window of a document that arrives in pieces."""
        offset = 0
        cut = cut_lines if self.lines == "sentence" else cut_windows
        for text in cut(pieces, self._boundaries):
            yield text, offset
            offset += len(text)

    def window(self, text: str, offset: int = 0, document: str | None = None) -> Window:
        """Modules 1 to 3 now; the rest when the window's terms are first read."""
        filtered, tokens, shapes, bounds = self._sentences(text)
        bounds, forms = within_limit(bounds), forms_of(tokens)
        offsets = partial(token_offsets, filtered, forms, offset)
        terms = partial(self._terms, tokens, forms, shapes, bounds)
        return Window(text, offset, forms, bounds, offsets, terms, document)

    def _sentences(self, text: str) -> tuple[Filtered, list[Spelling], str, Bounds]:
        filtered = filter_text(text) if "filter" in self._on else Filtered(printable(text))
        marked = mark_breaks(filtered.text, self.lines, self.pack.function_words)
        tokens, shapes = self._tokenizer.tokenize(marked)
        by_marks = "sentences" in self._on and self.lines != "sentence"
        return filtered, tokens, shapes, sentence_bounds(shapes, by_marks)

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
        splits = self._contractions.splits(form, lower) if lower in self._contracted else ()
        sure = True
        if "enclitics" in on and (enclitics := self._enclitics.splits(form, lower, bool(splits))):
            splits, sure = (*splits, *enclitics[0]), enclitics[1]
        value = self._lone_values.get(lower)
        if not splits:
            return whole(form, "tokenizer", (), value)
        readings = pack.dictionary.readings(form)
        unsplit = Arc(0, 1, form, 0, 0, "tokenizer", readings, (), value)
        return with_splits(form, unsplit if readings or not sure else None, splits)

    def _completed(self, token: Spelling) -> Stretch:
        form = token.form
        token.rule_symbol = self._patterns.symbol(form, token.shape)
        token.phrase_symbol = self._expressions.symbols.get(form, UNNAMED)
        stretch = token.stretch = self.analyse_token(form)  # last, as other threads go by it
        return stretch

    def _stretch_of(self, form: str) -> Stretch:
        token = self._tokenizer.spelling(form)
        return token.stretch or self._completed(token)

    def _terms(
        self, tokens: list[Spelling], forms: list[str], shapes: str, bounds: Bounds
    ) -> list[Stretch]:
        """Each token's analyses, then modules 4, 6, 8, 9 and 10, which join tokens."""
        stretches = [token.stretch or self._completed(token) for token in tokens]
        found = self._patterns.matches(tokens, forms) | self._expressions.matches(tokens, forms)
        if "proper_nouns" in self._on:
            for scope in self._name_training.scopes(forms, shapes, _starts(bounds)):
                found["proper_nouns"] += self.proper_nouns.mark(scope, forms, stretches)
            found["proper_nouns"] += self.proper_nouns.titles(forms, shapes)
        matches = [
            match for module in MODULES if module in self._on for match in found.get(module, ())
        ]
        self._joiner.apply(stretches, matches, [stop for _, stop in bounds])
        return stretches if self._filled is None else list(map(self._filled.__getitem__, stretches))

    def learned_names(self, text: str) -> set[str]:
        """The names that a window's unambiguous positions show."""
        _, tokens, shapes, bounds = self._sentences(text)
        scopes = self._name_training.scopes(forms_of(tokens), shapes, _starts(bounds))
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
        forms = [
            " ".join(filter_text(token).text.split()) or "\ufffd"[: len(token)] for token in written
        ]
        tokens = list(map(self._tokenizer.spelling, forms))
        shapes = "".join([token.shape for token in tokens])
        bounds = within_limit(sentence_bounds(shapes, by_marks=False))
        offsets = token_offsets(Filtered(text), written, offset)
        return Window(
            text, offset, forms, bounds, offsets, self._terms(tokens, forms, shapes, bounds), document
        )

    @cached_property
    def _expressions(self) -> Expressions:
        return Expressions(self.pack)

    def _boundaries(self, text: str) -> list[int]:
        filtered, tokens, _, bounds = self._sentences(text)
        forms = forms_of(tokens)
        sentences = list(Window(text, 0, forms, bounds, token_offsets(filtered, forms, 0), []))
        return [sentence.end + len(sentence.after) for sentence in sentences[:-1]]

    def _with_all_readings(self, stretch: Stretch) -> Stretch:
        arcs = tuple(
            arc if arc.readings else arc._replace(readings=readings_of(self.pack.explain(arc.form)))
            for arc in stretch.arcs
        )
        return Stretch(stretch.tokens, arcs, stretch.size)


def _starts(bounds: Bounds) -> list[int]:
    return [start for start, _ in bounds]
