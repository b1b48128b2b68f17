"""The decoders agree with scoring every path one by one."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from preproc.lattice import Arc, Stretch
from preproc.tagging import decoder
from preproc.tagging.encoder import Encoder
from preproc.tagging.terms import Profile, Term

TAGS = 4


@st.composite
def stretches(draw):
    size = draw(st.integers(1, 3))
    jumps = st.tuples(st.integers(0, size - 1), st.integers(1, size)).filter(lambda j: j[0] < j[1])
    spans = [(node, node + 1) for node in range(size)] + draw(st.lists(jumps, max_size=3))
    tags = st.sets(st.sampled_from("123"), min_size=1, max_size=2).map(lambda s: "".join(sorted(s)))
    arcs = [Arc(a, b, draw(tags), 0, 0, "", ()) for a, b in sorted(spans, key=lambda s: s[0])]
    return Stretch(("",), tuple(arcs), size)


def describe(arc):
    profile = Profile(tuple(arc.form), (0,) * len(arc.form), *[""] * (len(Profile._fields) - 2))
    return Term(arc.form, arc.form, "", "", profile, (), False)


def every_path(sentence, first_edge, first_state):
    """Lists of states, found from the arcs themselves."""
    node, edge, reaching = 0, first_edge, {0: [[]]}
    for stretch in sentence:
        for arc in stretch.arcs:
            states = range(first_state[edge], first_state[edge + 1])
            onward = [[*p, s] for p, s in product(reaching[node + arc.source], states)]
            reaching.setdefault(node + arc.target, []).extend(onward)
            edge += 1
        node += stretch.size
    return reaching[node]


@settings(derandomize=True, deadline=None, max_examples=80)
@given(
    st.lists(st.lists(stretches(), min_size=1, max_size=2), min_size=1, max_size=3),
    st.integers(0, 99),
)
def test_best_path_best_n_and_marginals(sentences, seed):
    encoder = Encoder(describe, int, [])
    ends = np.cumsum([0, *map(len, sentences)]).tolist()
    numbers = encoder.numbers([stretch for sentence in sentences for stretch in sentence])
    trellis = encoder.batch(
        numbers, [(ends[n], ends[n + 1]) for n in range(len(sentences))]
    ).trellis
    random = np.random.default_rng(seed)
    emissions = random.normal(size=len(trellis.tag))
    transitions = random.normal(size=(TAGS, TAGS)).astype(np.float32)

    def score(path):
        tags = [0, *trellis.tag[path], 0]
        return emissions[path].sum() + transitions[tags[:-1], tags[1:]].sum(dtype=float)

    best, chances = [], np.zeros(len(emissions))
    for number, sentence in enumerate(sentences):
        paths = every_path(sentence, trellis.first_edge[number], trellis.first_state)
        paths.sort(key=score, reverse=True)
        weights = np.exp([score(path) for path in paths])
        weights /= weights.sum()
        best += paths[0]
        for path, weight in zip(paths, weights, strict=True):
            chances[path] += weight
        ranked = decoder.ranked_paths(trellis, number, decoder.Scores(emissions, transitions))
        for path, weight, (chance, found) in zip(paths[:20], weights, ranked, strict=False):
            assert (found, chance) == (path, pytest.approx(weight))
    assert decoder.best_paths(trellis, emissions, transitions).tolist() == best
    assert decoder.marginals(trellis, emissions, transitions) == pytest.approx(chances)
