"""Learners. A new one is a file with `DEFAULTS`, `train` and `Scorer`, and a line in `LEARNERS`.

`train(lesson)` gives arrays and JSON values by name, and `Scorer(those, tags)` turns a batch into
scores for the shared decoders.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from preproc.errors import UsageError
from preproc.tagging.decoder import Floats
from preproc.tagging.encoder import Batch
from preproc.tagging.hashing import Hashes
from preproc.tagging.second_order import AnyOrder
from preproc.tagging.tags import TagInventory

if TYPE_CHECKING:  # the corpus readers are slow to import
    from preproc.corpora.gold import GoldSentence

LEARNERS = {
    "perceptron": "perceptron",
    "crf": "crf",
    "maxent": "maxent",
    "trigram_hmm": "trigram_hmm",
    "character_hmm": "character_hmm",
    "unigram": "unigram",
    "dictionary": "dictionary",
}
FEATURE_LEARNERS = ("perceptron", "crf", "maxent")

Parameters = dict[str, Any]
Features = Callable[[Batch], Hashes]


@dataclass
class Lesson:
    """What a learner learns from."""

    sentences: list["GoldSentence"]
    batch: Batch  # their lattices
    credit: Floats  # by state: 1 if it is a gold term, less if only its extent is right, else 0
    tags: TagInventory
    features: Features
    options: Mapping[str, Any]
    seed: int
    base: Parameters | None  # a model to continue from
    epoch_done: Callable[[int, int, Callable[[], Parameters]], None]  # epoch, of how many, snapshot


class Scorer(Protocol):
    def scores(self, batch: Batch) -> AnyOrder: ...


class Learner(Protocol):
    DEFAULTS: Mapping[str, Any]

    def train(self, lesson: Lesson) -> Parameters: ...

    def Scorer(self, parameters: Parameters, tags: TagInventory, features: Features) -> Scorer: ...


def learner_named(name: str) -> Learner:
    if name not in LEARNERS:
        raise UsageError(f"unknown learner {name!r}: choose from {', '.join(LEARNERS)}")
    return cast(Learner, import_module(f"{__name__}.{LEARNERS[name]}"))
