"""From blocks to stretches. The pack supplies what `lattice` omits: tokens, stages and values."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, count
from typing import Any, NamedTuple

from preproc.formats.alternatives import Step, links_of
from preproc.formats.graph import LatticeError, stretches_of
from preproc.formats.lattice_syntax import Block, Path, Term
from preproc.formats.spelling import Pieces, Speller, shared_readings
from preproc.lattice import Arc, Reading, Stretch, Value, Word
from preproc.memo import Memo
from preproc.pipeline import Pipeline

_MOST_CUT_BLOCKS = 200
_Origin = tuple[str, Value]
"""The stage and value that the pipeline gives a whole word or a join."""
_NAME: _Origin = "proper_nouns", None
_new = tuple.__new__


class _Split(NamedTuple):
    """A token as one path has it, with the readings of its first word."""

    pieces: Pieces
    readings: tuple[Reading, ...]


def _runs(blocks: list[Block]) -> Iterator[tuple[Block, ...]]:
    """A block that opens with a `+` piece continues the token of the one before."""
    starts = [at for at, block in enumerate(blocks) if not block[0][0].pieces[0].cut]
    if starts[:1] != [0]:
        raise LatticeError("a sentence cannot start with a + piece")
    for start, stop in zip(starts, [*starts[1:], len(blocks)], strict=True):
        if stop - start > _MOST_CUT_BLOCKS:
            raise LatticeError(f"more than {_MOST_CUT_BLOCKS} + pieces in a row")
        yield tuple(blocks[start:stop])


def _splits(terms: Iterable[Term]) -> list[_Split]:
    splits: list[_Split] = []
    for pieces, readings in terms:
        for text, cut in pieces:
            if not cut:
                splits.append(_new(_Split, ((text,), () if pieces[1:] else readings)))
            elif splits:
                splits[-1] = _new(_Split, ((*splits[-1].pieces, text), splits[-1].readings))
            else:
                raise LatticeError(f"+{text} is cut off nothing")
    return splits


class Rebuilder:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._speller = Speller(pipeline)
        self._spellings: Memo[_Split, str] = Memo(lambda split: self._speller.spell(*split))
        self._words = Memo(self._words_of)
        self._joins = Memo(self._join_origin)

    def stretches(self, blocks: list[Block]) -> list[Stretch]:
        """One for each token."""
        return [stretch for run in _runs(blocks) for stretch in self._run(run)]

    def bare_word(self, word: str) -> list[Stretch]:
        """The pipeline's own stretch, if all that it says is this word; otherwise none."""
        own = self._pipeline.tokens[word]
        return [own] if len(own.arcs) == 1 and not own.arcs[0].readings else []

    def _run(self, run: tuple[Block, ...]) -> list[Stretch]:
        # A token may reach beyond its block, so each path is seen between the others' first paths.
        plain = sum([block[0] for block in run], ())
        plain_splits = _splits(plain)
        views = []
        at = done = 0
        for opening, *others in run:
            before, after = plain[:at], plain[(at := at + len(opening)) :]
            splits = [plain_splits, *[_splits(before + path + after) for path in others]]
            views.append((done, splits))
            done += sum([len(term.pieces) for term in opening])
        ways = [way for _, splits in views for way in splits]
        if len(set(map(len, ways))) > 1:
            text = plain[0].pieces[0].text
            raise LatticeError(f"the alternatives at {text!r} do not cover the same tokens")
        tokens = tuple(map(self._token, zip(*ways, strict=True)))
        links = links_of(
            [self._steps(tokens, *way, done) for way in zip(block, splits, strict=True)]
            for block, (done, splits) in zip(run, views, strict=True)
        )
        arcs = [_new(Arc, (source, target, *term)) for source, target, term in links]
        return stretches_of(tokens, arcs)

    def _token(self, ways: tuple[_Split, ...]) -> str:
        for pieces, _ in ways:
            if len(pieces) == 1:
                return pieces[0]
        return self._spellings[ways[0]]

    def _steps(
        self, tokens: tuple[str, ...], path: Path, splits: list[_Split], done: int
    ) -> list[Step[Any]]:
        """`done` counts the words of the run that come before the path."""
        words = list(
            chain.from_iterable(map(self._words.__getitem__, zip(count(), tokens, splits)))
        )
        steps = []
        for pieces, readings in path:
            own, stages, nodes = zip(*words[done : (done := done + len(pieces))], strict=True)
            form, _, first = own[0]
            last, stage, value = own[-1].token, stages[0], None
            if own[1:]:
                form = " ".join([word.form for word in own])
                is_name = self._is_name(readings)
                stage, value = _NAME if is_name else self._joins[tokens[first : last + 1], form]
            elif not stage:
                own = ()
                stage, value = self._whole_origin(tokens[first], readings)
            term = form, first, last, stage, readings, own, value, None
            steps.append(_new(Step, (term, nodes[-1], last - first)))
        return steps

    def _words_of(self, key: tuple[int, str, _Split]) -> list[tuple[Word, str, object]]:
        """Each word of a token, the stage that cut it if any did, and a name for the next node."""
        at, token, (pieces, readings) = key
        chains = self._speller.chains(token, pieces)
        arcs = max(chains, key=partial(shared_readings, readings=readings)) if chains else []
        stage = arcs[0].stage if arcs else "contractions" if pieces[1:] else ""
        words: list[tuple[Word, str, object]] = []
        for number, piece in enumerate(pieces, 1):
            form = arcs[number - 1].form if arcs else piece
            # In the pipeline's order, as that decides which neighbour the tagger looks at.
            inner = at, arcs[number - 1].target if arcs else number, pieces
            node = inner if number < len(pieces) else (at + 1, 0)
            words.append(
                (_new(Word, (form, f"+{piece}" if number > 1 else piece, at)), stage, node)
            )
        return words

    def _whole_origin(self, token: str, readings: tuple[Reading, ...]) -> _Origin:
        arc = self._pipeline.tokens[token].arcs[0]
        if arc.stage == "pretagger":
            return arc.stage, arc.value
        # A whole word that competes with a split has its dictionary's names already.
        if readings != arc.readings and self._is_name(readings):
            return _NAME
        return "tokenizer", arc.value

    def _join_origin(self, key: tuple[tuple[str, ...], str]) -> _Origin:
        tokens, form = key
        for stretch in self._pipeline.window_of_tokens(" ".join(tokens), [tokens]).stretches:
            for arc in stretch.arcs:
                if arc.form == form and arc.stage != "proper_nouns":
                    return arc.stage, arc.value
        return "expressions", None

    def _is_name(self, readings: tuple[Reading, ...]) -> bool:
        is_name_tag = self._pipeline.pack.is_name_tag
        return bool(readings) and all(is_name_tag(tag) for tag, _ in readings)
