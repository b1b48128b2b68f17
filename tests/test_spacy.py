import pytest

spacy = pytest.importorskip("spacy")

import preproc.spacy  # noqa: E402


@pytest.fixture(scope="module")
def nlp():
    return preproc.spacy.load("gl")


@pytest.mark.parametrize(
    "text", ["", " ", "  Vén  do\tmar. \n\nSi. ", "ca\xadsa e\u0301\u200b boa\r\n", "\x00"]
)
def test_the_text_is_the_input(nlp, text):
    assert nlp(text).text == text


def test_a_doc_has_sentences_tags_morphology_and_lemmas(nlp):
    doc = nlp(" As casas son brancas. Vén do mar.")
    assert [sentence.text for sentence in doc.sents] == [" As casas son brancas.", "Vén do mar."]
    assert (doc[2].tag_, doc[2].pos_, doc[2].lemma_) == ("Scfp", "NOUN", "casa")
    assert doc[2].morph.to_dict() == {"Gender": "Fem", "Number": "Plur"}


def test_a_split_token_keeps_its_words_and_a_join_is_a_span(nlp):
    doc = nlp("do 7 de abril de 1982")
    assert (doc[0].tag_, doc[0].pos_, doc[0].lemma_) == ("P+Ddms", "ADP", "de o")
    assert [word[:3] for word in doc[0]._.words] == [("de", "de", "ADP"), ("o", "o", "DET")]
    assert [span.text for span in doc.spans["terms"]] == ["do", "do", "7 de abril de 1982"]
    assert spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())[0].lemma_ == "de o"


def test_a_saved_pipeline_loads_with_its_language_and_options(tmp_path):
    preproc.spacy.load("es", lines="sentence").to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    assert nlp.lang == "es"
    assert len(list(nlp("Vino. Vio\ny venció").sents)) == 2
