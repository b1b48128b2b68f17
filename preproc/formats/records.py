"""A sentence as `jsonl` has it. Every reader gives these records; here they become windows."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, FiniteFloat, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from preproc.errors import PreprocError
from preproc.formats.graph import Graphs, LatticeError
from preproc.formats.jsonl import VERSION
from preproc.lattice import Stretch, Window
from preproc.windows import WINDOW_LENGTH

_Count = Annotated[int, Field(ge=0)]
_Probability = Annotated[float, Field(ge=0, le=1.001)]  # sums of floats overshoot


class TokenRecord(TypedDict):
    form: str
    start: int
    end: int


class ReadingRecord(TypedDict):
    tag: str
    lemma: str


class WordRecord(TypedDict):
    form: str
    piece: str
    token: int


EdgeRecord = TypedDict(
    "EdgeRecord",
    {
        "from": _Count,
        "to": _Count,
        "form": str,
        "start": int,
        "end": int,
        "stage": NotRequired[str],
        "readings": NotRequired[list[ReadingRecord]],
        "words": NotRequired[list[WordRecord]],
        "value": NotRequired[int | FiniteFloat | str | None],
        "confidence": NotRequired[_Probability | None],
    },
)


@with_config(ConfigDict(extra="allow"))
class Record(TypedDict):
    version: NotRequired[Literal[1, "1"]]
    text: str
    start: _Count
    end: _Count
    tokens: Annotated[list[TokenRecord], Field(min_length=1)]
    edges: Annotated[list[EdgeRecord], Field(min_length=1)]
    before: NotRequired[str]
    after: NotRequired[str]
    document: NotRequired[str | None]
    rank: NotRequired[_Count]
    probability: NotRequired[_Probability]
    reviewed: NotRequired[bool]


Located = tuple[Record, str]
"""A record, and its file and line."""

_RECORD = TypeAdapter(Record)
_NOT_NOTES = frozenset(Record.__annotations__) - {"rank", "probability", "reviewed"}


def from_json(line: str, where: str) -> Located:
    try:
        return _RECORD.validate_json(line), where
    except ValidationError as error:
        raise _explained(error, where) from None


def from_python(record: dict[str, Any], where: str) -> Located:
    """Numbers may be given as their digits."""
    try:
        return _RECORD.validate_python(record), where
    except ValidationError as error:
        raise _explained(error, where) from None


def unknown_version(version: object, where: str) -> PreprocError:
    return PreprocError(f"{where}: format version {version}, but this preproc reads {VERSION}")


def _explained(error: ValidationError, where: str) -> PreprocError:
    first = error.errors()[0]
    if first["loc"] == ("version",):
        return unknown_version(first["input"], where)
    place = ".".join(map(str, first["loc"])) or "not a sentence"
    return PreprocError(f"{where}: {place}: {first['msg'].replace('line 1 column', 'column')}")


def windows_of(records: Iterable[Located]) -> Iterator[Window]:
    graphs = Graphs()
    gathered = None
    for record, where in records:
        try:
            _recompose(record)
            _check_offsets(record)
            stretches = graphs.stretches(record["tokens"], record["edges"])
        except LatticeError as error:
            raise PreprocError(f"{where}: {error}") from None
        if gathered and not gathered.continues_with(record):
            yield gathered.window()
            gathered = None
        gathered = gathered or _Gathered(record)
        gathered.add(record, stretches)
    if gathered:
        yield gathered.window()


def _recompose(record: Record) -> None:
    """Undo an editor's decomposing of accents, which makes the text longer than its offsets say."""
    if len(record["text"]) > record["end"] - record["start"]:
        record["text"] = unicodedata.normalize("NFC", record["text"])
        for token in record["tokens"]:
            token["form"] = unicodedata.normalize("NFC", token["form"])


def _check_offsets(record: Record) -> None:
    text, origin, tokens = record["text"], record["start"], record["tokens"]
    if record["end"] - origin != len(text):
        raise LatticeError(f"offsets {origin}-{record['end']} for a text of length {len(text)}")
    if (tokens[0]["start"], tokens[-1]["end"]) != (origin, record["end"]):
        raise LatticeError("the tokens must start and end where the sentence does")
    reached = origin
    for token in tokens:
        form, start, end = token["form"], token["start"], token["end"]
        if not reached <= start < end:
            raise LatticeError(f"token {form!r} at {start}-{end} is empty or out of order")
        written = text[start - origin : end - origin]
        if written != form and _is_plain(written) and written.split() != form.split():
            raise LatticeError(f"token {form!r} has offsets {start}-{end}, which hold {written!r}")
        reached = end


def _is_plain(text: str) -> bool:
    """Whether the filter leaves it as it is."""
    return text.isprintable() and unicodedata.is_normalized("NFC", text)


class _Gathered:
    """Sentences that follow one another in one text."""

    def __init__(self, first: Record) -> None:
        self._offset = self._end = first["start"] - len(first.get("before", ""))
        self._document = first.get("document")
        self._after = ""
        self._texts: list[str] = []
        self._tokens: list[TokenRecord] = []
        self._stretches: list[Stretch] = []
        self._bounds: list[tuple[int, int]] = []
        self._notes: dict[int, dict[str, Any]] = {}

    def continues_with(self, record: Record) -> bool:
        """Within a window, `after` runs to the first line end and `before` is the rest."""
        before = record.get("before", "")
        return (
            self._end - self._offset < WINDOW_LENGTH
            and record.get("document") == self._document
            and record["start"] - len(before) == self._end
            and (self._after + before).partition("\n")[2] == before
        )

    def add(self, record: Record, stretches: list[Stretch]) -> None:
        if notes := {key: value for key, value in record.items() if key not in _NOT_NOTES}:
            self._notes[len(self._bounds)] = notes
        self._after = record.get("after", "\n")
        self._texts += record.get("before", ""), record["text"], self._after
        self._end = record["end"] + len(self._after)
        self._bounds.append((len(self._tokens), len(self._tokens) + len(stretches)))
        self._tokens += record["tokens"]
        self._stretches += stretches

    def window(self) -> Window:
        tokens = self._tokens
        return Window(
            "".join(self._texts),
            self._offset,
            [token["form"] for token in tokens],
            self._bounds,
            ([token["start"] for token in tokens], [token["end"] for token in tokens]),
            self._stretches,
            self._document,
            self._notes,
        )
