"""What to train: a learner, its features and its parameters."""

from dataclasses import dataclass, field
from typing import Any

from preproc.errors import UsageError
from preproc.tagging.features import DEFAULT_TEMPLATES, template_list
from preproc.tagging.learners import learner_named


@dataclass(frozen=True)
class Recipe:
    learner: str = "perceptron"
    features: list[str] = field(default_factory=lambda: template_list(DEFAULT_TEMPLATES))
    parameters: dict[str, Any] = field(default_factory=dict)
    seed: int = 1
    guesses: int = 12  # the most tags guessed for a rare word
    frequent: int = 4  # a word seen this often gets no guesses
    lattice: bool = True  # False: learn from the gold terms alone, not from their lattices

    def options(self) -> dict[str, Any]:
        defaults = learner_named(self.learner).DEFAULTS
        for name in self.parameters.keys() - defaults.keys():
            known = ", ".join(defaults) or "none"
            raise UsageError(f"{self.learner} has no parameter {name!r}; it has {known}")
        return {**defaults, **self.parameters}
