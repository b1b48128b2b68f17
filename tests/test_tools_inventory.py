import pytest

from preproc.corpora import GoldSentence, GoldTerm
from tools.inventory import derive
from tools.inventory_review import Review
from tools.inventory_sources import Attested, PackSources

RULES = """
name = "Toy"
[tags]
name = "PROPN"
[clitics.pronouns]
se = "PRON"
[paradigms.pensar]
like = "cantar"
changes = [{ tags = "VERB|[1236]", pattern = 'e(?=[^aeiou]+\\+)', replace = "ie" }]
[paradigms.cantar]
ending = "ar"
[paradigms.cantar.forms]
"VERB|0" = "ar"
"VERB|1" = "o"
"VERB|2" = "as"
"VERB|3" = "a"
"VERB|4" = "amos"
"VERB|5" = "áis"
"VERB|6" = "an"
[paradigms.noun-masculine]
ending = ""
forms = { "NOUN|ms" = "0", "NOUN|mp" = "s" }
[paradigms.noun-feminine]
ending = ""
forms = { "NOUN|fs" = "0", "NOUN|fp" = "s" }
[tokens.word]
pattern = '\\w+'
"""
FEMININE = ["mesa", "casa", "rosa", "vela", "cama", "luna", "nota", "boca"]
MASCULINE = ["mapa", "libro", "muro", "gato", "palo", "vino", "dedo", "ramo", "saco"]
FORMS = [
    "pesar peso pesas pesa pesamos pesáis pesan",
    "cerrar cierro cierras cierra cerramos cerráis cierran",
    "amar amo amas ama amamos amáis aman",
    *(f"{noun} {noun}s" for noun in FEMININE + MASCULINE),
    *(f"{noun} {noun}s" for noun in ["brisa", "carro", "pesarse", "faro", "seda"]),
]
TRAIN = [
    *((noun, f"{noun}/NOUN|fs") for noun in FEMININE),
    *((noun, f"{noun}/NOUN|ms") for noun in MASCULINE),
    *[("Río del Oro hoy pesarse", "Río_de_el_Oro/PROPN hoy/ADV pesarse/VERB|0")] * 2,
    ("Vigo del todo xyzzy", "Vigo/PROPN de_el_todo/ADV xyzzy/ADV"),
    ("al lado del muro", "a_el_lado_de/ADP el/DET muro/NOUN|ms"),
]


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    (folder / "rules.toml").write_text(RULES, "utf-8")
    (folder / "verbs.tsv").write_text("amar\tcantar\n")
    (folder / "verbs-derived.tsv").write_text("pesar\tpensar\n")
    (folder / "contractions.tsv").write_text("del\tde el\tADP DET\nal\ta el\tADP DET\n")
    train = []
    for text, terms in TRAIN:
        pairs = (term.replace("_", " ").split("/") for term in terms.split())
        train.append(GoldSentence([GoldTerm(form, tag, form) for form, tag in pairs], text))
    attested = Attested({form: forms.split()[0] for forms in FORMS for form in forms.split()})
    verdicts = tmp_path_factory.mktemp("labelled")
    (verdicts / "nominals.tsv").write_text("faro\nseda\tnoun-masculine\ntenis\tnoun-masculine\n")
    review = Review(verdicts, {"^ten": "tén"})
    return derive(PackSources(folder, folder), attested, train, set(), review)


def test_a_verb_gets_the_paradigm_of_its_forms_unless_it_is_listed(rows):
    assert rows["verbs"] == [("cerrar", "pensar"), ("pesar", "cantar")]


@pytest.mark.parametrize(
    ("noun", "paradigms"),
    [
        ("mapa", {"noun-masculine"}),
        ("brisa", {"noun-feminine"}),
        ("carro", {"noun-masculine"}),
        ("pesarse", set()),
    ],
)
def test_gender_comes_from_the_corpus_or_else_the_suffix(rows, noun, paradigms):
    assert {paradigm for lemma, paradigm in rows["nouns"] if lemma == noun} == paradigms


@pytest.mark.parametrize(
    ("noun", "paradigms"),
    [("faro", []), ("seda", ["noun-masculine"]), ("ténis", ["noun-masculine"])],
)
def test_verdicts_replace_guesses_and_are_respelled(rows, noun, paradigms):
    assert [paradigm for lemma, paradigm in rows["nouns"] if lemma == noun] == paradigms


def test_words_leave_out_slips_and_enclitics(rows):
    assert rows["words"] == [("hoy", "ADV")]


def test_joined_terms_are_spelled_as_in_text(rows):
    assert rows["names"] == [("Río del Oro", "PROPN")]
    assert rows["expressions-uncertain"] == [("al lado de", "ADP"), ("del todo", "ADV")]
