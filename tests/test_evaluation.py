import io
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from udtools import udeval

from preproc.corpora import GoldSentence, GoldTerm, conllu
from preproc.errors import PreprocError
from preproc.evaluation.conll import conll_scores
from preproc.evaluation.overlap import overlap_metrics, read_wordnet
from preproc.evaluation.resampling import k_fold, paired_bootstrap
from preproc.evaluation.terms import TermAlignment, vocabulary
from preproc.evaluation.text import raw_text
from preproc.evaluation.universal import to_universal, universal_map
from tools import corpora


def sentence(terms, text="", **more):
    """Terms as "form/tag/lemma", with underscores between joined words."""
    parts = ([*term.replace("_", " ").split("/"), ""][:3] for term in terms.split())
    return GoldSentence([GoldTerm(*term) for term in parts], text, **more)


@st.composite
def treebanks(draw, text):
    """Any cutting of the text into sentences, tokens and words, with any tags."""

    def pick(*values):
        return draw(st.sampled_from(values))

    lines, number = [], 0
    while text:
        length = pick(1, 1, 2, 3)
        token, text = text[:length], text[length:]
        forms = [pick("a", "b", "A", "ab") for _ in range(pick(0, 0, 2, 3))] or [token]
        if len(forms) > 1:
            lines.append(f"{number + 1}-{number + len(forms)}\t{token}" + "\t_" * 8)
        for form in forms:
            feats = pick("_", "Case=Nom", "Case=Nom|Own=Yes", "Case=Acc")
            tags = pick("x", "y", "_"), pick("NOUN", "ADJ"), pick("n", "_"), feats
            head = "1\tdep" if number else "0\troot"
            number += 1
            lines.append("\t".join([str(number), form, *tags, head, "_", "_"]))
        if not text or pick(False, False, True):
            lines.append("")
            number = 0
    return "\n".join(lines) + "\n"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("ab", min_size=1, max_size=14).flatmap(lambda t: st.tuples(*[treebanks(t)] * 2)))
def test_conll_scores_equal_the_official_scorers(files):
    official = udeval.evaluate(*(udeval.load_conllu(io.StringIO(f), "f", {}) for f in files))
    scores = conll_scores(*(conllu.read(file, "f") for file in files))
    assert len(scores) == 8
    for name, score in scores.items():
        theirs = official[name]
        assert score == (theirs.correct, theirs.gold_total, theirs.system_total), name


def test_lemmas_are_case_folded():
    row = "1\tVigo\t{}\tPROPN\t_\t_\t_\t_\t_\t_\n"
    gold, system = (conllu.read(row.format(lemma), "f") for lemma in ("vigo", "Vigo"))
    assert conll_scores(gold, system)["Lemmas"].f1 == 1


def test_raw_text_layouts():
    texts = ["Un titular", "«Si.»", "Non"]
    gold = [sentence("", text) for text in texts] + [sentence("a/P", opens_paragraph=True)]
    assert raw_text(gold) == "Un titular «Si.» Non\n\na\n"
    assert raw_text(gold, "natural") == "Un titular\n«Si.» Non\n\na\n"


def test_terms_need_extent_and_tag():
    gold = [
        sentence("a_pesar_de/P o/D mar/S", "A pesar do mar"),
        sentence("Costa_da_Morte/Sp ./Q", "Costa da Morte."),
    ]
    text = "A pesar do mar Costa da Morte."
    system = [sentence("A/P pesar/V de/P o/D mar/V Costa_de_a_Morte/Sp ./Q", text)]
    alignment = TermAlignment(gold, system)
    assert alignment.scores()["Terms"] == (4, 5, 7)
    assert alignment.scores()["Tags"] == (3, 5, 7)
    assert alignment.right_by_sentence() == [1, 2]
    matrix = alignment.confusion_matrix()
    assert (matrix["P", ""], matrix["S", "V"], matrix["D", "D"]) == (1, 1, 1)
    known, unknown = alignment.known_and_unknown(vocabulary([sentence("o/D mar/S")]))
    assert (known.recall, unknown.recall) == (1 / 2, 2 / 3)


def test_kappa():
    # They agree on 3 of 4, and chance gives (2·1 + 2·3) / 16.
    first, second = sentence("a/X b/X c/Y d/Y"), sentence("a/X b/Y c/Y d/Y")
    assert TermAlignment([first], [second]).kappa() == pytest.approx(0.5)
    assert TermAlignment([sentence("a/X")], [sentence("a/X")]).kappa() == 1


@pytest.mark.parametrize(
    ("text", "system", "message"),
    [
        ("dous", [sentence("un/N", "un"), sentence("tres/N", "tres", where="s:7")], "g:3.*s:7"),
        ("dous", [sentence("un/N", "un")], "g:3.*no more text"),
        ("", [sentence("un/N"), sentence("catorce/N", where="s:7")], "g:3.*s:7"),
        ("", [sentence("un/N")], "g:3.*no counterpart"),
    ],
)
def test_different_texts_say_where(text, system, message):
    gold = [sentence("un/N", "un"), sentence("dous/N", text, where="g:3")]
    with pytest.raises(PreprocError, match=message):
        TermAlignment(gold, system)


def test_folds_hold_each_sentence_out_once():
    assert list(k_fold("abcde", 2)) == [([*"cde"], [*"ab"]), ([*"ab"], [*"cde"])]
    with pytest.raises(PreprocError, match="too few"):
        list(k_fold("ab", 3))


def test_paired_bootstrap():
    assert paired_bootstrap([5, 6] * 20, [5, 6] * 20) == 1
    assert paired_bootstrap([5, 6] * 20 + [1], [6, 5] * 20 + [0]) > 0.5
    assert paired_bootstrap([5, 6] * 20, [4, 6] * 20) < 0.01


def test_overlap_metrics():
    gold = sentence("ve/VERB/ver a/ADP/a el/DET/el gato/NOUN/gato pardo/ADJ/pardo")
    system = sentence("ve/VERB/ir al/ADP/al gato/NOUN/gato pardo/NOUN/pardo")
    wordnet = {("ver", "VERB"), ("gato", "NOUN"), ("pardo", "ADJ"), ("ir", "VERB")}

    def divergence(system, gold):
        p, q = ([(n + 0.5) / (sum(c) + len(c) / 2) for n in c] for c in (system, gold))
        return sum(a * math.log(a / b) for a, b in zip(p, q, strict=True))

    assert overlap_metrics([gold], [system], wordnet) == pytest.approx(
        {
            "Matching lemmas, overall": 2 / 5,
            "Matching lemmas, lexical": 2 / 3,
            "Matching PoS, overall": 3 / 5,
            "Matching PoS, lexical": 2 / 3,
            "KL divergence, overall": divergence([1, 1, 0, 2, 0], [1, 1, 1, 1, 1]),
            "KL divergence, lexical": divergence([1, 2, 0], [1, 1, 1]),
            "Token ratio": 4 / 5,
            "Wordnet hits, gold": 3,
            "Wordnet hits, system": 2,
            "Wordnet hits, both": 1,
        }
    )
    assert overlap_metrics([gold], [gold])["KL divergence, overall"] == 0


def test_matches_count_only_within_a_sentence():
    gold, system = [sentence("a/ADP"), sentence("b/NOUN")], [sentence("a/NOUN"), sentence("b/ADP")]
    assert overlap_metrics(gold, system)["Matching PoS, overall"] == 0


def test_wordnet_file(tmp_path):
    path = tmp_path / "wn.tab"
    path.write_text(
        "# title\n01-n\tlemma\tCasa_rural\n02-s\tspa:lemma\tpardo\n02-s\tspa:def\t0\tx\n"
    )
    assert read_wordnet(path) == {("casa rural", "NOUN"), ("pardo", "ADJ")}
    path.write_text("casa\n")
    with pytest.raises(PreprocError, match=r"wn\.tab:1"):
        read_wordnet(path)


@pytest.mark.parametrize(
    ("tagset", "tags", "universal"),
    [
        (
            "corga",
            "Scms Ddms Data Cifra Cc Tnms Edms Q. Zg00",
            "NOUN DET NUM NUM CONJ PRON DET . X",
        ),
        ("eagles", "NCMS000 spcms Fc Zp W", "NOUN ADP . NUM X"),
        ("iula", "N4666 P_AMS JQ--6P X T", "NOUN ADP ADJ NUM X"),
        ("treetagger", "VCLIinf PDEL FS SEMICOLON SE", "VERB ADP . . PRON"),
        ("ud", "AUX PROPN|Number=Sing SCONJ PART SYM", "VERB NOUN CONJ PRT X"),
    ],
)
def test_universal_maps(tagset, tags, universal):
    (mapped,) = to_universal([GoldSentence([GoldTerm("x", t, "") for t in tags.split()])], tagset)
    assert [term.tag for term in mapped.terms] == universal.split()


@pytest.mark.parametrize("tagset", ["eagles", "iula", "treetagger"])
def test_maps_agree_with_the_published_ones(tagset):
    path = corpora.root() / "tagmaps" / f"es-{tagset}.map"
    if not path.exists():
        pytest.skip("the corpora are absent")
    # The published EAGLES map has a few lines run together.
    rows = [row for line in path.read_text().splitlines() if len(row := line.split()) == 2]
    universal = universal_map(tagset)
    assert len(rows) > 70
    assert [row for row in rows if universal(row[0]) != row[1]] == []
