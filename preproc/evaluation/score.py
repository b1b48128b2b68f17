"""A count of right answers, and the ratios that follow from it."""

from typing import NamedTuple


class Score(NamedTuple):
    correct: int
    gold: int
    system: int

    @property
    def precision(self) -> float:
        return ratio(self.correct, self.system)

    @property
    def recall(self) -> float:
        return ratio(self.correct, self.gold)

    @property
    def f1(self) -> float:
        return ratio(2 * self.correct, self.gold + self.system)


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
