"""What to train: a learner, its features and its parameters."""

from dataclasses import dataclass, field
from typing import Any

from preproc.errors import UsageError
from preproc.extractor import Supplied
from preproc.tagging.features import DEFAULT_TEMPLATES, template_list
from preproc.tagging.learners import learner_named

FEATURE_SETS: dict[str, tuple[list[str], list[str]]] = {
    "default": (template_list(DEFAULT_TEMPLATES), []),
    "flextag": (["form[0]", "form[-1]", "form[1]"], ["spelling", "ngrams"]),
    "none": ([], []),
}
"""By name: templates, and ready-made extractors."""

_RANGES = {"epochs": (1, 1000), "bits": (10, 27), "dropout": (0, 0.9), "order": (1, 20)}
_CHOICES = {"length": ("mean", "bonus")}


@dataclass(frozen=True)
class Recipe:
    learner: str = "perceptron"
    features: list[str] = field(default_factory=lambda: template_list(DEFAULT_TEMPLATES))
    parameters: dict[str, Any] = field(default_factory=dict)
    seed: int = 1
    guesses: int = 12  # the most tags guessed for a rare word
    frequent: int = 4  # a word seen this often gets no guesses
    lattice: bool = True  # False: learn from the gold terms alone, not from their lattices
    extractors: list[dict[str, Any]] = field(default_factory=list)  # as a model records them
    supplied: tuple[Supplied, ...] = ()  # the user's functions among them

    def options(self) -> dict[str, Any]:
        defaults = learner_named(self.learner).DEFAULTS
        for name in self.parameters.keys() - defaults.keys():
            known = ", ".join(defaults) or "none"
            raise UsageError(f"{self.learner} has no parameter {name!r}; it has {known}")
        for name, value in self.parameters.items():
            _check(name, value, defaults[name])
        return {**defaults, **self.parameters}


def _check(name: str, value: Any, default: Any) -> None:
    if name in _CHOICES:
        if value not in _CHOICES[name]:
            raise UsageError(f"{name} is one of {', '.join(_CHOICES[name])}, not {value!r}")
        return
    least, most = _RANGES.get(name, (0, 1000))
    if type(value) not in (int, type(default)) or not least <= value <= most:
        kind = "a whole number" if isinstance(default, int) else "a number"
        raise UsageError(f"{name} is {kind} from {least} to {most}, not {value!r}")
