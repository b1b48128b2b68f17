"""Cross-validation, and whether a difference between two systems could be chance."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np

from preproc.errors import PreprocError, UsageError

Item = TypeVar("Item")


def k_fold(sentences: Sequence[Item], folds: int) -> Iterator[tuple[list[Item], list[Item]]]:
    """Each fold's training and held-out sentences. Folds are contiguous, so that few documents
    lie on both sides."""
    if folds < 2:
        raise UsageError("cross-validation needs at least 2 folds")
    if folds > len(sentences):
        raise PreprocError(f"{len(sentences)} sentences are too few for {folds} folds")
    for fold in range(folds):
        start, end = len(sentences) * fold // folds, len(sentences) * (fold + 1) // folds
        yield [*sentences[:start], *sentences[end:]], list(sentences[start:end])


def paired_bootstrap(
    first: Sequence[int], second: Sequence[int], samples: int = 2000, seed: int = 0
) -> float:
    """The two-sided p-value of the difference between two systems, given each one's right
    answers in each sentence."""
    if len(first) != len(second) or not first:
        raise PreprocError(f"cannot pair {len(first)} sentences with {len(second)}")
    differences = np.subtract(first, second)
    observed = int(differences.sum())
    random = np.random.default_rng(seed)
    # Centred on the observed difference, the samples show what chance alone would give.
    extreme = sum(
        abs(int(random.choice(differences, len(differences)).sum()) - observed) >= abs(observed)
        for _ in range(samples)
    )
    return (extreme + 1) / (samples + 1)
