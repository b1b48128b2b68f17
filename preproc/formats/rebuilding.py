"""From blocks to stretches. The pack supplies what `lattice` omits: tokens, stages and values."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from preproc.formats.alternatives import Step, links_of
from preproc.formats.graph import LatticeError, stretches_of
from preproc.formats.lattice_syntax import Block, Path, Term
from preproc.formats.spelling import Pieces, Speller, shared_readings
from preproc.lattice import Arc, Reading, Stretch, Value, Word
from preproc.memo import Memo
from preproc.pipeline import Pipeline

_MOST_CUT_BLOCKS = 200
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
    for term in terms:
        for text, cut in term.pieces:
            if not cut:
                splits.append(_Split((text,), term.readings if len(term.pieces) == 1 else ()))
            elif splits:
                splits[-1] = splits[-1]._replace(pieces=(*splits[-1].pieces, text))
            else:
                raise LatticeError(f"+{text} is cut off nothing")
    return splits


class Rebuilder:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._speller = Speller(pipeline)

    def stretches(self, blocks: list[Block]) -> list[Stretch]:
        """One for each token."""
        return [stretch for run in _runs(blocks) for stretch in self._run(run)]

    def _run(self, run: tuple[Block, ...]) -> list[Stretch]:
        # A token may reach beyond its block, so each path is seen between the others' first paths.
        firsts = [block[0] for block in run]
        views = [
            [(sum(firsts[:at], ()), path, sum(firsts[at + 1 :], ())) for path in block]
            for at, block in enumerate(run)
        ]
        splits = [_splits(sum(view, ())) for block in views for view in block]
        if len(set(map(len, splits))) > 1:
            opening = run[0][0][0].pieces[0].text
            raise LatticeError(f"the alternatives at {opening!r} do not cover the same tokens")
        tokens = [self._token(ways) for ways in zip(*splits, strict=True)]
        links = links_of([[self._steps(tokens, *view) for view in block] for block in views])
        arcs = [_new(Arc, (source, target, *term)) for source, target, term in links]
        return stretches_of(tuple(tokens), arcs)

    def _token(self, ways: tuple[_Split, ...]) -> str:
        shortest = min(ways, key=lambda way: len(way.pieces) > 1)
        return self._speller.spell(*shortest) if shortest.pieces[1:] else shortest.pieces[0]

    def _steps(self, tokens: list[str], before: Path, path: Path, after: Path) -> list[Step[Any]]:
        words = list(self._words(tokens, _splits(before + path + after)))
        done = sum([len(term.pieces) for term in before])
        steps = []
        for term in path:
            own, stages, nodes = zip(*words[done : (done := done + len(term.pieces))], strict=True)
            first, stop = own[0].token, own[-1].token + 1
            stage, value = stages[0], None
            if len(own) > 1 or not stage:
                stage, value = self._origin(tokens[first:stop], own, term.readings)
            form, shown = " ".join([word.form for word in own]), own if own[1:] or stages[0] else ()
            said = form, first, stop - 1, stage, term.readings, shown, value, None
            steps.append(Step(said, nodes[-1], order=stop - first))
        return steps

    def _words(self, tokens: list[str], splits: list[_Split]) -> Iterator[tuple[Word, str, object]]:
        """Each word, the stage that cut it if any did, and a name for the node after it."""
        for at, (token, (pieces, readings)) in enumerate(zip(tokens, splits, strict=True)):
            chains = self._speller.chains(token, pieces)
            chain = max(chains, key=lambda chain: shared_readings(chain, readings), default=None)
            stage = chain[0].stage if chain else "contractions" if pieces[1:] else ""
            for count, piece in enumerate(pieces, 1):
                form = chain[count - 1].form if chain else piece
                # In the pipeline's order, as that decides which neighbour the tagger looks at.
                inner = at, chain[count - 1].target if chain else count, pieces
                node = inner if count < len(pieces) else (at + 1, 0)
                yield Word(form, f"+{piece}" if count > 1 else piece, at), stage, node

    def _origin(
        self, tokens: list[str], words: tuple[Word, ...], readings: tuple[Reading, ...]
    ) -> tuple[str, Value]:
        """The stage and value that the pipeline gives a whole word or a join."""
        pipeline = self._pipeline
        if len(words) == 1:
            arc = pipeline.analyse_token(tokens[0]).arcs[0]
            if arc.stage == "pretagger":
                return arc.stage, arc.value
        is_name = readings and all(pipeline.pack.is_name_tag(tag) for tag, _ in readings)
        # A whole word that competes with a split has its dictionary's names already.
        if is_name and (len(words) > 1 or readings != arc.readings):
            return "proper_nouns", None
        if len(words) == 1:
            return "tokenizer", arc.value
        form = " ".join([word.form for word in words])
        for sentence in pipeline.window_of_tokens(" ".join(tokens), [tokens]):
            for edge in sentence.edges:
                if edge.form == form and edge.stage != "proper_nouns":
                    return edge.stage, edge.value
        return "expressions", None
