"""The shipped models, through the library."""

import json
import re
import zipfile
from functools import cache

import conllu
import pytest
from udapi.core.document import Document

import preproc
from preproc.formats import writer_for
from preproc.packs.store import DATA
from preproc.tagging.model import read_manifest, shipped_model

load = cache(preproc.load)
LANGUAGES = pytest.mark.parametrize("lang", ["gl", "es", "pt"])


def sample(lang):
    return (DATA / "samples" / f"{lang}.txt").read_text("utf-8")


def written(lang, text, format):
    analyser = load(lang)
    return writer_for(format, analyser).dumps(map(analyser.tagger.tag, analyser.windows(text)))


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("Coméche-lo polo tanto, que non quedaron nin os osos", ("polo", "Scms")),
        ("Gañaron o partido polo tanto da estrela do equipo", ("por", "P")),
        ("Pois agora, polo tanto ti coma el", ("pos", "Vpi20s")),
        ("Estou enfermo, polo tanto quédome na casa", ("por lo tanto", "")),
    ],
)
def test_the_lattice_holds_each_sense_of_polo_tanto(text, reading):
    (sentence,) = load("gl").segment(text)
    assert reading in [(edge.form, edge.tag) for edge in sentence]


def test_vertical():
    assert written("gl", "Estou enfermo, polo tanto quédome.\n", "vertical").splitlines()[3:5] == [
        "por lo tanto\tWn\tpor o tanto",
        "quedo\tVpi10s\tquedar",
    ]


@pytest.mark.parametrize(
    ("lang", "text", "form", "upos", "lemma"),
    [
        ("gl", "Os veciños zarambullaron a porta.", "zarambullaron", "VERB", "zarambullar"),
        ("es", "Vio las zarbulaciones.", "zarbulaciones", "NOUN", "zarbulación"),
        ("pt", "Ele falou com Zarambulo ontem.", "Zarambulo", "PROPN", "Zarambulo"),
        ("pt", 'Ele disse "sim" ontem.', '"', "PUNCT", '"'),
        ("es", "Vive en EE. UU. desde ayer.", "UU.", "PROPN", "UU."),
        ("es", "Hoy toca #lunes otra vez.", "#lunes", "PROPN", "#lunes"),
        ("es", "访科踌讲, niño.", "访科踌讲", "PROPN", "访科踌讲"),
        ("es", "Por favor, damelo.", "da", "VERB", "dar"),
        ("es", "Llegó el sábado.", "sábado", "NOUN", "sábado"),
    ],
)
def test_rare_and_unknown_words(lang, text, form, upos, lemma):
    (words,) = conllu.parse(written(lang, text, "conllu"))
    assert (upos, lemma) in [
        (word["upos"], word["lemma"]) for word in words if word["form"] == form
    ]


def test_a_definitive_pretag_keeps_its_extent_and_class():
    (sentence,) = load("gl").tag("O 7 de abril de 1982 viñeron vinte e tres vacas e 5 bois.")
    tags = {edge.form: edge.tag for edge in sentence}
    assert (tags["7 de abril de 1982"], tags["vinte e tres"], tags["5"]) == (
        "Data",
        "Ncdfp",
        "Ncdmp",
    )


@LANGUAGES
def test_best_n_and_confidence_agree_with_the_best_path(lang):
    analyser, text = load(lang), sample(lang)
    best = analyser.tag(text, confidence=True)
    for sentence, paths in zip(best, analyser.nbest(text, 3), strict=True):
        assert [edge._replace(confidence=None) for edge in sentence] == paths[0].edges
        chances = [path.notes["probability"] for path in paths]
        assert chances == sorted(chances, reverse=True)
        assert all(chances[0] - 0.001 <= edge.confidence <= 1 for edge in sentence)


@LANGUAGES
def test_many_texts_at_once_are_tagged_as_each_alone(lang):
    texts = ["", *sample(lang).splitlines(keepends=True)]
    together = [[s.edges for s in sentences] for sentences in load(lang).tag_many(texts)]
    assert together == [[s.edges for s in load(lang).tag(text)] for text in texts]


def unescaped(text):
    plain = {"s": " ", "t": "\t", "r": "\r", "n": "\n", "p": "|", "\\": "\\"}
    return re.sub(r"\\(u....|.)", lambda m: plain.get(m[1]) or chr(int(m[1][1:], 16)), text)


@LANGUAGES
def test_conllu_is_read_by_other_tools_and_rebuilds_the_text(lang):
    text = f" \n{sample(lang)}\ta|b\xa0 cafe\u0301\x07_ =\r\n\n"
    output = written(lang, text, "conllu")
    document = Document()
    document.from_conllu_string(output)
    rebuilt = ""
    for sentence, tree in zip(conllu.parse(output), document.trees, strict=True):
        words = [word for word in sentence if isinstance(word["id"], int)]
        assert all(word["upos"] != "_" and word["xpos"] and word["lemma"] for word in words)
        for token in tree.token_descendants:
            misc = token.misc
            after = "" if misc["SpaceAfter"] == "No" else unescaped(misc["SpacesAfter"] or " ")
            rebuilt += unescaped(misc["SpacesBefore"]) + (misc["Written"] or token.form) + after
    assert rebuilt == text
    assert "MWE=" in output
    assert re.search(r"^\d+-\d+\t", output, re.MULTILINE)


@LANGUAGES
def test_a_shipped_model_is_small_and_names_its_data(lang):
    assert shipped_model(lang).stat().st_size < 15e6
    assert read_manifest(shipped_model(lang))["trained_on"]


def test_a_bad_model_is_a_clear_error(tmp_path):
    def refused(path, message, lang="gl"):
        with pytest.raises(preproc.PreprocError, match=message):
            preproc.load(lang, model=path).tag("Ola.")

    refused(tmp_path / "none", "none: No such file")
    refused(shipped_model("es"), "is for -l es, not -l gl")
    refused(None, "no model ships", lang="xx")
    (tmp_path / "half").write_bytes(shipped_model("gl").read_bytes()[:100_000])
    refused(tmp_path / "half", "truncated")
    with zipfile.ZipFile(tmp_path / "later", "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": "preproc-model", "version": 99}))
    refused(tmp_path / "later", "model format 99")


def test_many_texts_are_segmented_as_each_alone():
    texts = ["Vén do mar.", "", "Polo tanto, vai."]
    together = [[s.edges for s in sentences] for sentences in load("gl").segment_many(texts)]
    assert together == [[s.edges for s in load("gl").segment(text)] for text in texts]


def test_one_string_is_not_many_texts():
    with pytest.raises(TypeError, match="not one str"):
        list(load("es").tag_many("Hola"))


@pytest.mark.parametrize(
    ("lang", "text", "at", "tag", "lemma"),
    [
        ("gl", "Onte fun ao cine.", 1, "Vei10s", "ir"),
        ("gl", "Onte fun moi feliz.", 1, "Vei10s", "ser"),
        ("gl", "Déixame en paz!", 0, "V0m20s", "deixar"),
        ("es", "Dime la verdad.", 0, "VMM02S0", "decir"),
        ("es", "Es una buena idea.", 2, "AQ0FS0", "bueno"),
        ("es", "Cuesta 5 euros.", 2, "Zm", "euro"),
        ("es", "Se fue.", 0, "P0300000", "se"),
        (
            "pt",
            "Não sei.",
            1,
            "VERB|Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin",
            "saber",
        ),
        ("pt", "Veio pela primeira vez.", 3, "ADJ|Gender=Fem|Number=Sing|NumType=Ord", "primeiro"),
    ],
)
def test_everyday_text(lang, text, at, tag, lemma):
    assert load(lang).tag(text)[0].edges[at].readings == ((tag, lemma),)
