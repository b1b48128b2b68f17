import pytest

from preproc.corpora import GoldTerm
from preproc.errors import PreprocError
from tools import corpora
from tools.corpora_ancora import detokenize

needs_corpora = pytest.mark.skipif(not corpora.root().is_dir(), reason="the corpora are absent")


@pytest.mark.parametrize(
    ("forms", "text"),
    [
        ('Dijo " sí " ( hoy ) , ¿ no ?', 'Dijo "sí" (hoy), ¿no?'),
        ('y acabó " .', 'y acabó".'),
        ('" Sigue ...', '"Sigue...'),
    ],
)
def test_detokenize(forms, text):
    assert detokenize(forms.split()) == text


def test_a_missing_corpus_names_the_variable(monkeypatch, tmp_path):
    monkeypatch.setenv("PREPROC_CORPORA", str(tmp_path))
    with pytest.raises(PreprocError, match="PREPROC_CORPORA"):
        corpora.terms("gl", "dev")


def test_bosque_joins_names_and_fixed_expressions(monkeypatch, tmp_path):
    rows = [
        "1 Por por ADP ExtPos=ADV 7 case",
        "2 exemplo exemplo NOUN Gender=Masc 1 fixed",
        "3 Ana Ana PROPN ExtPos=PROPN|Gender=Fem 7 nsubj",
        "4 de de ADP _ 5 case",
        "5 Sá Sá PROPN Number=Sing 3 flat:name",
        "6 o o DET Definite=Def 7 det",
        "7 feito fazer VERB VerbForm=Part|Voice=Pass 0 root",
    ]
    lines = ["\t".join([*r[:4], "@x", *r[4:], "_", "_"]) for r in map(str.split, rows)]
    (tmp_path / "pt/bosque").mkdir(parents=True)
    (tmp_path / "pt/bosque/pt_bosque-ud-dev.conllu").write_text("\n".join(lines), "utf-8")
    monkeypatch.setenv("PREPROC_CORPORA", str(tmp_path))
    (sentence,) = corpora.terms("pt", "dev")
    assert sentence.terms == [
        ("Por exemplo", "ADV", "por exemplo"),
        ("Ana de Sá", "PROPN|Gender=Fem", "Ana de Sá"),
        ("o", "DET|Definite=Def", "o"),
        ("feito", "VERB|VerbForm=Part", "fazer"),
    ]
    assert sentence.tokens[-1].words[0].xpos == "VERB|VerbForm=Part"


@needs_corpora
def test_xiada_dev_has_clean_tags_and_its_text():
    dev = corpora.terms("gl", "dev")
    assert len(dev) == 800
    assert sum(bool(sentence.text) for sentence in dev) >= 0.97 * 800
    assert max(len(term.tag) for sentence in dev for term in sentence.terms) == 6


@needs_corpora
def test_ancora_dev_splits_contractions():
    dev = corpora.terms("es", "dev")
    terms = {term for sentence in dev for term in sentence.terms}
    assert sum(sentence.opens_paragraph for sentence in dev) == 155
    assert GoldTerm("a partir de", "SPS00", "a partir de") in terms
    assert not [t for t in terms if t.form.split()[-1] in ("del", "al") or t.tag == "SPCMS"]
    assert {term.tag for term in terms if term.tag.startswith("NP")} == {"NP00000"}
