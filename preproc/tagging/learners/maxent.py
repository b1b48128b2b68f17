"""A maximum-entropy Markov model, after Ratnaparkhi: each step is a choice of its own."""

import numpy as np

from preproc.tagging.decoder import BORDER, Scores
from preproc.tagging.encoder import Batch
from preproc.tagging.learners import Lesson, Parameters, likelihood, linear

DEFAULTS = {"epochs": 8, "rate": 0.1, "dropout": 0.2, "bits": 22}


def train(lesson: Lesson) -> Parameters:
    return likelihood.train(lesson, is_local=True)


class Scorer(linear.Scorer):
    def scores(self, batch: Batch) -> Scores:
        """A step's normaliser depends only on the state before it, so that state can carry it."""
        emissions, transitions = super().scores(batch)
        trellis, exits = batch.trellis, np.full(len(emissions), -np.inf)
        likelihood.add_exits(trellis, 0, len(batch.term), emissions, transitions, exits)
        ending = transitions[trellis.tag, BORDER]  # after the last term nothing is left to choose
        return Scores(emissions - np.where(np.isfinite(exits), exits, ending), transitions)
