"""A sentence as `jsonl` has it: which keys it has, and what they may hold."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, FiniteFloat, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from preproc.errors import PreprocError
from preproc.formats.jsonl import VERSION

MOST_DIGITS = 12
"""In an offset or a node's number, which then fit a machine's integer with room to add."""

Count = Annotated[int, Field(ge=0, lt=10**MOST_DIGITS)]
_Probability = Annotated[float, Field(ge=0, le=1.001)]  # sums of floats overshoot


class TokenRecord(TypedDict):
    form: str
    start: Count
    end: Count


class ReadingRecord(TypedDict):
    tag: str
    lemma: str


class WordRecord(TypedDict):
    form: str
    piece: str
    token: Count


class LabelRecord(TypedDict, total=False):
    """What an edge says besides its form and its place."""

    stage: str
    readings: list[ReadingRecord]
    words: list[WordRecord]
    value: int | FiniteFloat | str | None
    confidence: _Probability | None


_Place = TypedDict(
    "_Place", {"from": Count, "to": Count, "form": str, "start": Count, "end": Count}
)


class EdgeRecord(_Place, LabelRecord):
    pass


class Heading(TypedDict):
    """What a sentence says besides its tokens and edges."""

    version: NotRequired[Literal[1, "1"]]
    text: str
    start: Count
    end: Count
    before: NotRequired[str]
    after: NotRequired[str]
    document: NotRequired[str | None]
    rank: NotRequired[Count]
    probability: NotRequired[_Probability]
    reviewed: NotRequired[bool]


@with_config(ConfigDict(extra="allow"))
class Record(Heading):
    tokens: Annotated[list[TokenRecord], Field(min_length=1)]
    edges: Annotated[list[EdgeRecord], Field(min_length=1)]


_RECORD = TypeAdapter(Record)
_NOT_NOTES = frozenset(Record.__annotations__) - {"rank", "probability", "reviewed"}


def notes_of(heading: Heading) -> dict[str, Any]:
    return {key: value for key, value in heading.items() if key not in _NOT_NOTES}


def from_json(line: str, where: str) -> Record:
    with explaining(where):
        return _RECORD.validate_json(line)


@contextmanager
def explaining(where: str) -> Iterator[None]:
    """Give a fault in a sentence its file and line."""
    try:
        yield
    except ValidationError as error:
        raise _explained(error, where) from None
    except ValueError as error:
        raise PreprocError(f"{where}: {error}") from None


def unknown_version(version: object, where: str) -> PreprocError:
    return PreprocError(f"{where}: format version {version}, but this preproc reads {VERSION}")


def _explained(error: ValidationError, where: str) -> PreprocError:
    first = error.errors()[0]
    if first["loc"] == ("version",):
        return unknown_version(first["input"], where)
    place = ".".join(map(str, first["loc"])) or "not a sentence"
    return PreprocError(f"{where}: {place}: {first['msg'].replace('line 1 column', 'column')}")
