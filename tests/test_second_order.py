"""Second-order decoding, and the mean per term, agree with scoring every path one by one."""

from itertools import accumulate, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from test_decoder import TAGS, describe, every_path, stretches

from preproc.tagging import second_order
from preproc.tagging.decoder import Scores
from preproc.tagging.encoder import Encoder
from preproc.tagging.learners.counting import fairly

TEXTS = st.lists(st.lists(stretches(), min_size=1, max_size=2), min_size=1, max_size=3)


def lattices(sentences):
    encoder = Encoder(describe, int, [])
    bounds = list(pairwise(accumulate(map(len, sentences), initial=0)))
    trellis = encoder.batch(encoder.numbers([s for own in sentences for s in own]), bounds).trellis
    starts = zip(sentences, trellis.first_edge, strict=False)
    return trellis, [every_path(own, start, trellis.first_state) for own, start in starts]


def trigram_model(trellis, seed):
    random = np.random.default_rng(seed)
    emissions, table = random.normal(size=len(trellis.tag)), random.normal(size=(TAGS,) * 3)
    is_spare = np.arange(len(emissions)) > trellis.first_state[trellis.edge]
    emissions[is_spare & (random.random(len(emissions)) < 0.2)] = -np.inf

    def score(path):
        tags = [0, 0, *trellis.tag[path], 0]
        return emissions[path].sum() + table[tags[:-2], tags[1:-1], tags[2:]].sum()

    return second_order.expand(trellis, emissions, lambda rows: table[tuple(rows.T)]), score


@settings(derandomize=True, deadline=None, max_examples=60)
@given(TEXTS, st.integers(0, 99))
def test_best_path_best_n_and_marginals(sentences, seed):
    trellis, all_paths = lattices(sentences)
    expansion, score = trigram_model(trellis, seed)
    best, chances = [], np.zeros(len(trellis.tag))
    for paths in all_paths:
        paths.sort(key=score, reverse=True)
        weights = np.exp([score(path) for path in paths])
        weights /= weights.sum()
        best += paths[0]
        for path, weight in zip(paths, weights, strict=True):
            chances[path] += weight
        if paths is all_paths[0]:
            ranked = second_order.ranked_paths(trellis, expansion, 1.0)
            expected = [(pytest.approx(w), p) for w, p in zip(weights, paths, strict=True) if w][
                :20
            ]
            assert [next(ranked) for _ in expected] == expected
    assert second_order.best_paths(trellis, expansion).tolist() == best
    assert second_order.marginals(trellis, expansion, 1.0) == pytest.approx(chances)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(TEXTS, st.integers(0, 99), st.booleans())
def test_paths_compete_by_their_mean_or_with_a_bonus(sentences, seed, is_second_order):
    trellis, all_paths = lattices(sentences)
    scores, score = trigram_model(trellis, seed)
    if not is_second_order:
        random = np.random.default_rng(seed)
        pairs = random.normal(size=(TAGS, TAGS)).astype(np.float32)
        scores = Scores(random.normal(size=len(trellis.tag)) - 5, pairs)

        def score(path):
            tags = [0, *trellis.tag[path], 0]
            return scores.emissions[path].sum() + pairs[tags[:-1], tags[1:]].sum()

    for length, merit in (
        ("mean", lambda path: score(path) / len(path)),
        ("bonus", lambda path: score(path) + 3 * len(path)),
    ):
        fair = fairly(trellis, scores, {"length": length, "bonus": 3})
        expected = [state for paths in all_paths for state in max(paths, key=merit)]
        assert second_order.best_paths(trellis, fair).tolist() == expected
