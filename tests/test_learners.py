import math
import re
import zipfile
from collections import Counter
from itertools import product

import numpy as np
import pytest
from toy import sentences, tagged

import preproc
from preproc.tagging.knowledge import without_slips
from preproc.tagging.learners import LEARNERS
from preproc.tagging.learners.character_hmm import CharacterModels

TAUGHT = [name for name in LEARNERS if name != "dictionary"]
SMALL = {"parameters": {"bits": 16}}


def train(folder, learner, corpus=None, **options):
    config = SMALL if learner in ("perceptron", "crf", "maxent") else None
    options = {"config": config, "learner": learner} | options
    return preproc.train(corpus or sentences(), folder / f"{learner}.model", **options)


@pytest.mark.parametrize("learner", [name for name in TAUGHT if name != "unigram"])
def test_context_and_suffixes_decide(tmp_path, learner):
    model = train(tmp_path, learner)
    for line in (
        "they/PRON saw/VERB the/DET saw/NOUN ./END",
        "we/PRON can/AUX see/VERB the/DET can/NOUN ./END",
        "the/DET teacher/NOUN planted/VERB them/PRON ./END",
    ):
        assert tagged(model, " ".join(term.split("/")[0] for term in line.split())) == line


@pytest.mark.parametrize("learner", TAUGHT)
def test_models_are_plain_data_and_share_the_decoders(tmp_path, learner):
    model = train(tmp_path, learner, dev=sentences()[:5])
    names = zipfile.ZipFile(model.settings.model).namelist()
    assert all(name.endswith((".json", ".npy")) for name in names)
    [best], [paths] = model.tag("we saw a zorb", confidence=True), model.nbest("we saw a zorb", 3)
    assert [edge.tag for edge in paths[0]] == [edge.tag for edge in best]
    chances = [path.notes["probability"] for path in paths]
    assert chances == sorted(chances, reverse=True) and 0 < sum(chances) <= 1.001
    assert all(chances[0] - 0.001 <= edge.confidence <= 1 for edge in best)
    assert model.tag("") == [] and model.tagger.tag_terms([]) == []


@pytest.mark.parametrize("learner", TAUGHT)
def test_a_model_goes_on_learning_without_its_corpus(tmp_path, learner):
    base = train(tmp_path, learner).settings.model
    more = sentences(["we/PRON zig/VERB now/ADV ./END"] * 3)
    model = preproc.train(more, tmp_path / "more.model", base=base)
    assert tagged(model, "we zig now .") == "we/PRON zig/VERB now/ADV ./END"
    assert tagged(model, "the farmer lifted them") == "the/DET farmer/NOUN lifted/VERB them/PRON"


@pytest.mark.parametrize("learner", TAUGHT)
def test_one_word_is_corpus_enough(tmp_path, learner):
    assert tagged(train(tmp_path, learner, sentences(["a/A"])), "a b") == "a/A b/A"


def test_unigram_ignores_context(tmp_path):
    model = train(tmp_path, "unigram", sentences(["a/X b/Y", "b/Z", "b/Z"]))
    assert tagged(model, "a b") == "a/X b/Z"


def test_only_trigrams_see_two_tags_back(tmp_path):
    corpus = sentences(["a/A m/M x/P", "b/B m/M x/Q"] * 20)
    trigram, bigram = (train(tmp_path, name, corpus) for name in ("trigram_hmm", "character_hmm"))
    assert [tagged(trigram, text)[-1] for text in ("a m x", "b m x")] == ["P", "Q"]
    assert tagged(bigram, "a m x")[-1] == tagged(bigram, "b m x")[-1]


def test_the_order_of_the_character_models_matters(tmp_path):
    corpus = sentences(["abab/X", "abababab/X", "aabb/Y", "aaaabbbb/Y"])

    def tags(order):
        model = train(tmp_path, "character_hmm", corpus, config={"parameters": {"order": order}})
        return tagged(model, "ababab")[-1] + tagged(model, "aaabbb")[-1]

    assert tags(1) in ("XX", "YY") and tags(3) == "XY"


def test_character_probabilities_follow_witten_and_bell():
    models = CharacterModels({"a": [[1, 3]]}, order=2, smoothing=1.0)
    alone = (3 + 2 / 256) / (6 + 2)  # `a` and the boundary: 3 each, and 2 kinds
    expected = 2 * math.log((3 + alone) / (3 + 1))
    assert models.log_probabilities(["a"], np.array([1])) == pytest.approx([expected])


def test_maxent_steps_are_distributions(tmp_path):
    model = train(tmp_path, "maxent")
    [window] = model.windows("zorb saw blick")
    batch, (emissions, transitions), _ = model.tagger.level.scored(window.stretches, window.bounds)
    limits, totals = batch.trellis.first_state, {}
    for path in product(*map(range, limits, limits[1:])):
        tags = [*batch.trellis.tag[list(path)], 0]
        score = emissions[list(path[1:])].sum() + transitions[tags[:-1], tags[1:]].sum()
        totals[path[0]] = totals.get(path[0], 0) + math.exp(score)
    # What follows a first state sums to the normaliser that this state carries.
    raw = type(model.tagger.level._scorer).__base__.scores(model.tagger.level._scorer, batch)[0]
    for first, total in totals.items():
        assert math.log(total) == pytest.approx(raw[first] - emissions[first], abs=1e-4)


def test_the_dictionary_needs_no_corpus(tmp_path):
    model = preproc.train([], tmp_path / "d.model", language="gl", learner="dictionary")
    assert tagged(model, "Falamos do tomate").endswith("de/P o/Ddms tomate/Scms")
    with pytest.raises(preproc.PreprocError, match="needs a dictionary"):
        preproc.train([], tmp_path / "x.model", learner="dictionary")


def test_a_common_words_slips_are_not_learned():
    counts = Counter({("de", "P", "de"): 5000, ("de", "N", "de"): 1, ("vén", "V", "vir"): 1})
    assert without_slips(counts) == {("de", "P", "de"): 5000, ("vén", "V", "vir"): 1}


@pytest.mark.parametrize("learner", ["perceptron", "crf"])
def test_context_decides_between_lemmas_that_share_a_tag(tmp_path, learner):
    rows = {"ser": "bo\tA0ms\tbo", "ir": "alí\tWn\talí"}
    corpus = "".join(f"el\tRtn3ms\tel\nfoi\tVei30s\t{lemma}\n{rows[lemma]}\n\n" for lemma in rows)
    (tmp_path / "a.vert").write_text(corpus * 30, "utf-8")
    model = train(tmp_path, learner, tmp_path / "a.vert", language="gl")
    for text, lemma in (("el foi bo", "ser"), ("el foi alí", "ir")):
        assert model.tag(text)[0].edges[1].readings == (("Vei30s", lemma),)
    assert "Vei30s" in model.tagger.tags and not any("\t" in tag for tag in model.tagger.tags)


def test_a_template_can_see_the_first_term(tmp_path):
    filler = "and/C so/C on/C and/C on/C"
    lines = [f"if/C {filler} run/VERB", f"the/C {filler} run/NOUN"]
    config = SMALL | {"features": {"set": "none", "templates": ["lower[0]", "lower[^] lower[0]"]}}
    model = train(tmp_path, "perceptron", sentences(lines * 10), config=config)
    assert [tagged(model, re.sub(r"/\w+", "", line)) for line in lines] == lines
