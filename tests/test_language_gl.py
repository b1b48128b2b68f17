"""The Galician pack: its words, splits, joins and variant spellings."""

from pathlib import Path

import pytest

import preproc
from tests.lattices import edges, table

CASES = pytest.mark.parametrize("case", [str.lower, str.capitalize, str.upper])


@pytest.fixture(scope="module")
def gl():
    return preproc.load("gl", readings="all")


def readings(gl, text):
    return {tuple(reading) for edge in edges(gl, text) for reading in edge.readings}


def paths(gl, text):
    """Each segmentation, with + between its terms."""
    found = {0: [[]]}
    for edge in edges(gl, text):
        found.setdefault(edge.target, []).extend([*p, edge.form] for p in found[edge.source])
    return sorted("+".join(path).lower() for path in found[max(found)])


WORDS = """
    toquei|tocar|Vei10s; chegue|chegar|Vps30s; comece|comezar|Vps10s; mingüe|minguar|Vps30s;
    varía|variar|Vpi30s; actúan|actuar|Vpi30p; saúda|saudar|V0m20s; reúne|reunir|Vpi30s;
    coñezo|coñecer|Vpi10s; ergo|erguer|Vpi10s; bailabades|bailar|Vii20p; viviades|vivir|Vii20p;
    cantarmos|cantar|V0f10p; fixeren|facer|Vfs30p; coubésemos|caber|Ves10p; cantara|cantar|Ves30s;
    pide|pedir|Vpi30s; serve|servir|Vpi30s; sigo|seguir|Vpi10s; foxen|fuxir|Vpi30p;
    caïamos|caer|Vii10p; atraeu|atraer|Vei30s; trouxo|traer|Vei30s; saio|saír|Vpi10s;
    constrúe|construír|Vpi30s; arguamos|argüír|Vps10p; lin|ler|Vei10s; sorrí|sorrir|Vpi30s;
    mantén|manter|Vpi30s; tiña|ter|Vii30s; previu|prever|Vei30s; interveu|intervir|Vei30s;
    puxo|poñer|Vei30s; puxo|pór|Vei30s; puña|pór|Vii30s; suporá|supor|Vfi30s; dixo|dicir|Vei30s;
    foi|ser|Vei30s; foi|ir|Vei30s; hai|haber|Vpi30s; deu|dar|Vei30s; cómpre|cumprir|Vpi30s;
    resoltas|resolver|V0p0fp; descuberto|descubrir|V0p0ms; podíamos|poder|Vii10p;
    animais|animal|Scmp; meses|mes|Scmp; países|país|Scmp; luces|luz|Scfp; luns|luns|Scmp;
    irmá|irmán|Scfs; actriz|actor|Scfs; artistas|artista|Scap; francesas|francés|A0fp;
    civís|civil|A0mp; fáciles|fácil|A0fp; verde|verde|A0ms; verde|verde|A0fs; boas|bo|A0fp;
    mellores|mellor|Acfp; lle|lle|Rad3ms; lle|lle|Rad3fs; lle|lle|Rad3as; que|que|Tnfs;
    súas|seu|Md3pfp; aquilo|aquel|Enns; dúas|dous|Ncdfp; moi|moito|Wm"""


@CASES
@pytest.mark.parametrize(("word", "lemma", "tag"), table(WORDS))
def test_word(gl, case, word, lemma, tag):
    assert (tag, lemma) in readings(gl, case(word))


SPLITS = """
    do|de+o; ao|a+o; ó|a+o; ós|a+os; dunha|de+unha; naquela|en+aquela; diso|de+iso; cá|ca+a;
    tódolos|todos+los; ámbalas|ambas+las; trala|tras+la; u-lo|u+lo; destoutro|de+este+outro;
    llo|lle+o; cho|che+o; nolo|nos+lo; llelo|lles+lo;
    comelo|comer+lo; cómelo|comes+lo; cómeo|come+o; colleuno|colleu+no; sácano|sacan+o;
    mándamo|manda+me+o; díxollelo|dixo+lles+lo; trouxéronnola|trouxeron+nos+la;
    levóusechemello|levou+se+che+me+lle+o; deitámonos|deitamos+nos; erguervos|erguer+vos;
    despedíndose|despedindo+se; cobrarache|cobrará+che; facérmolo|facermos+lo; dálle|dá+lle;
    saíuse|saíu+se; seguiuno|seguiu+no; pedíuselle|pediu+se+lle;
    come-lo|comer+lo; coméche-lo|comeches+lo; dixéronlle-la|dixeron+lles+la"""


@CASES
@pytest.mark.parametrize(("token", "words"), table(SPLITS))
def test_token_has_only_this_split(gl, case, token, words):
    assert [path for path in paths(gl, case(token)) if "+" in path] == [words]
    assert paths(gl, token) == [words]


@pytest.mark.parametrize(
    ("token", "words"), table("nos|en+os; cunha|con+unha; dese|de+ese; vela|ver+la")
)
def test_word_competes_with_its_split(gl, token, words):
    assert {token, words} <= set(paths(gl, token))


@pytest.mark.parametrize(
    "word",
    ["cogomelo", "martelo", "escola", "este", "ela", "forma", "forte", "cantase", "cantamos"],
)
def test_no_false_split(gl, word):
    assert paths(gl, word) == [word]


def test_unknown_verb_is_guessed(gl):
    assert ("Vei30s", "zumbrullar") in readings(gl, "zumbrullouno")


def test_pronoun_and_article_differ_by_the_hyphen(gl):
    assert edges(gl, "comelo")[1].readings == (("Raa3ms", "o"),)
    assert edges(gl, "come-lo")[1].readings == (("Ddms", "o"),)


def test_paper_comelo(gl):
    verb = edges(gl, "comelo")[0]
    assert verb.words[0].piece == "come"
    assert [r.tag for r in verb.readings] == ["V0f000", "V0f10s", "V0f30s", "Vfs10s", "Vfs30s"]


def test_paper_polo_tanto(gl):
    assert paths(gl, "polo tanto") == ["polo+tanto", "por lo tanto", "por+lo+tanto", "pos+lo+tanto"]
    assert {("Scms", "polo"), ("Vpi20s", "pór"), ("Vpi20s", "poñer")} <= readings(gl, "polo")


def test_paper_tag_map():
    lines = (Path(__file__).parents[1] / "samples/corga-2002.tsv").read_text("utf-8").splitlines()
    tags = dict(line.split("\t") for line in lines if not line.startswith("# "))
    assert [tags[t] for t in ("V0f10s", "Vfs30s", "Vpi20s")] == ["V0f1s0", "Vfs3s0", "Vpi2s0"]


def test_certain_expression_ends_inside_a_contraction(gl):
    assert paths(gl, "a pesar do") == ["a pesar de+o"]


@pytest.mark.parametrize(
    ("text", "tag", "value"),
    [
        ("7 de abril de 1982", "Data", "1982-04-07"),
        ("1.250,5", "Cifra", 1250.5),
        ("3ª", "Nodfs", 3),
        ("trinta e unha", "Ncdfp", 31),
        ("mil cento vinte e cinco", "Ncdmp", 1125),
        ("dous millóns trescentos mil", "Ncdmp", 2_300_000),
        ("15 mil", "Ncdmp", 15_000),
        ("vixésimo primeiro", "Nodms", 21),
        ("vixésimo quinta", "Nodfs", 25),
    ],
)
def test_number_or_date(gl, text, tag, value):
    (edge,) = edges(gl, text)
    assert tag in [reading.tag for reading in edge.readings]
    assert edge.value == value


def test_two_numbers_stay_apart(gl):
    assert paths(gl, "dous e tres") == ["dous+e+tres"]


VARIANTS = """
    tolamente|tolamente|Wn; tolamente|tolamente|Wm; rapidísimo|rápido|Asms; listísima|listo|Asfs;
    tristísimos|triste|Asmp; facilísimas|fácil|Asfp; riquísimas|rico|Asfp; longuísimo|longo|Asms;
    felicísima|feliz|Asfs; amabilísimo|amable|Asms;
    cadeiriñas|cadeira|Scfp; cediño|cedo|Wn; barquiños|barco|Scmp; formiguiña|formiga|Scfs;
    camionciño|camión|Scms; exconselleiras|exconselleiro|Scfp; ex-ministro|ex-ministro|Scms;
    ultrarrápidas|ultrarrápido|A0fp; abrazables|abrazable|A0mp; inabrazable|inabrazable|A0fs;
    franco-portuguesas|franco-portugués|A0fp; moooito|moito|Wm; nuncaa|nunca|Wn;
    nen@s|neno|Scxp; alumnos/as|alumno|Scxp; director/ra|director|Scxs;
    ghato|gato|Scms; gherra|guerra|Scfs; sinco|cinco|Ncdmp; cabesa|cabeza|Scfs;
    reciclábel|reciclable|A0ms; reciclábeis|reciclable|A0mp;
    peixaría|peixería|Scfs; xogrería|xograría|Scfs; crencia|crenza|Scfs;
    estructuralismo|estruturalismo|Scms;
    falache|falar|Vei20s; faláchedes|falar|Vei20p; camiós|camión|Scmp; hospitales|hospital|Scmp;
    cancion|canción|Scfs; cantábades|cantar|Vii20p"""


@pytest.mark.parametrize(("word", "lemma", "tag"), table(VARIANTS))
def test_variant_spelling(gl, word, lemma, tag):
    assert (tag, lemma) in readings(gl, word)
