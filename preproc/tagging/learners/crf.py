"""A conditional random field over the lattice: the paths of a sentence share its probability."""

from preproc.tagging.learners import Lesson, Parameters, likelihood
from preproc.tagging.learners.linear import Scorer

__all__ = ["DEFAULTS", "Scorer", "train"]

DEFAULTS = {"epochs": 8, "rate": 0.1, "margin": 3.0, "dropout": 0.2, "bits": 22}


def train(lesson: Lesson) -> Parameters:
    return likelihood.train(lesson, is_local=False)
