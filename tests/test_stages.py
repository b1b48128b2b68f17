"""The modules that cut text: filter, tokenizer, sentences, names, switches and windows."""

import unicodedata
import warnings
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import preproc
from preproc import windows
from preproc.pipeline import MODULES
from preproc.stages.sentences import LONGEST_SENTENCE
from preproc.stages.tokenizer import LONGEST_CHUNK

load = cache(preproc.load)


def tokens(text, lang="gl", **options):
    return [t.form for s in load(lang, **options).segment(text) for t in s.tokens]


def sentences(text, lang="gl", **options):
    return [sentence.text for sentence in load(lang, **options).segment(text)]


def terms(text, lang="gl", **options):
    edges = (edge for sentence in load(lang, **options).segment(text) for edge in sentence)
    return [(edge.form, edge.stage) for edge in edges]


def names(text, **options):
    return [form for form, stage in terms(text, **options) if stage == "proper_nouns"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("o", "o\xad"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace(" ", " \t\u200b "),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
    ],
)
def test_how_text_is_encoded_does_not_change_the_analysis(spoil):
    text = "Un titular\nDíxollelo á Sra. Muíños, polo tanto\nveu mañá.\n\nVinte e tres."
    assert terms(spoil(text)) == terms(text)
    assert len(sentences(spoil(text))) == 3


@pytest.mark.parametrize(
    "expected",
    [
        "1.234,56|€",
        "o|1.º|de|3-1",
        "ás|13:30|h",
        "7/4/82|,|si",
        "12,75|kg",
        "(|https://example.org/a_(b)?c=1|)|.",
        "ana.paz@example.org|,",
        "#Galiza|@ana_paz",
        "👩‍👩‍👧|🇺🇾|1️⃣",
        "¡|¿|Que|?|!",
        "«|si|»|...",
        "galego-portugués",
        "I+D|,|EE.UU.",
        "nen@s|alumnos/as",
    ],
)
def test_tokens(expected):
    wanted = expected.split("|")
    spaced = "".join(f" {t}" if t[0].isalnum() or t[0] in "#@€" else t for t in wanted)
    text = spaced.replace("( ", "(").replace("¿ ", "¿").replace("« ", "«").replace(" kg", "kg")
    assert tokens(text) == wanted


@pytest.mark.parametrize(
    "expected",
    [
        "Chegou o Sr. Pazos.|Marchou logo.",
        "Toma vitamina C.|O resto sobra.",
        "Falou J. A. Pazos onte.",
        "Non sei... quizais.|Xa verei…|Agora non.",
        "Dixo: «Vou.»|E foi.",
        "—Vés? —preguntou.|—Vou.",
        "Leu (pouco, iso si.) e calou.",
        "Tarda 5 min. en chegar.",
        "todo en minúsculas.|así escribe moita xente.",
        "Primeiro.- Aprobar a acta.|6 de xullo. - Chega o barco.|Hai 3.|—Non.",
        "Custa 3.|4 persoas pagaron.",
    ],
)
def test_sentences(expected):
    assert sentences(expected.replace("|", " ")) == expected.split("|")


WRAPPED = """O concello abre a piscina

A obra, que durou case tres anos, foi visitada onte por
Antía Pazos e por unha ducia de veciños que agardaban
desde cedo. Despois houbo un acto no que tamén falou
Brais Neira.
Horarios
1. Luns pola tarde
2. Sábado
- con entrada libre"""


def test_headlines_lists_and_wrapped_lines_are_told_apart():
    openings = [sentence.split()[0] for sentence in sentences(WRAPPED)]
    assert openings == ["O", "A", "Despois", "Horarios", "1.", "2.", "-"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("sentence", ["Un. Dous", "tres", "Catro"]),
        ("paragraph", ["Un.", "Dous", "tres", "Catro"]),
        ("wrap", ["Un.", "Dous\ntres", "Catro"]),
    ],
)
def test_line_modes(lines, expected):
    assert sentences("Un. Dous\ntres\n\nCatro\n", lines=lines) == expected


def test_a_name_learned_later_is_used_earlier():
    text = "Carballo dixo que non.\nFalei con Carballo.\n"
    assert names(text) == ["Carballo", "Carballo"]
    assert names(text, skip=("name_training",)) == ["Carballo"]
    assert names(text, lines="sentence") == ["Carballo"]
    assert load("gl").learn_names(text) == {"Carballo"}


def test_a_doubtful_extent_is_an_alternative():
    found = names("Viu o Instituto Galego de Vento e Chuvia.")
    assert {
        "Instituto Galego",
        "Instituto Galego de Vento",
        "Instituto Galego de Vento e Chuvia",
    } <= set(found)


def test_titles_and_adjacent_names_are_alternatives():
    assert "A roda vermella" in names("Leu «A roda vermella» onte.")
    assert "A roda vermella" not in names("Leu (A roda vermella) onte.")
    assert {"Ana Souto", "ONU Ana Souto"} <= set(names("Falou a xefa da ONU Ana Souto."))


def test_capitals_may_be_an_acronym():
    assert sentences("Votou ao PP. Logo marchou.") == ["Votou ao PP.", "Logo marchou."]


def test_a_sentence_in_capitals_is_not_a_name():
    assert names("OS BARCOS DE VIGO VOLVERON BALEIROS.") == []


EVERYTHING = "O 7 de abril veu Ana Pazos comelo do prato, a pesar de ser vinte e tres."
JOINERS = ["pretagger", "contractions", "enclitics", "expressions", "proper_nouns", "numerals"]


@pytest.mark.parametrize("module", JOINERS)
def test_each_module_can_be_skipped_or_be_the_last(module):
    def stages(**options):
        return {stage for _, stage in terms(EVERYTHING, **options)}

    assert stages(skip=(module,)) == {"tokenizer", *JOINERS} - {module}
    assert stages(until=module) == {"tokenizer", *JOINERS} & {*MODULES[: MODULES.index(module) + 1]}


def test_the_first_modules_can_be_skipped():
    assert tokens("Si, ca\xadsa.", skip=("tokenizer",)) == ["Si,", "casa."]
    assert tokens("cafe\u0301", skip=("filter",)) == ["cafe\u0301"]
    assert sentences("Un. Dous.", until="tokenizer") == ["Un. Dous."]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1.234,5", 1234.5),
        ("1.234", 1234),
        ("3.5", 3.5),
        ("-4", -4),
        ("9:05", "09:05"),
        ("7/4/82", "XX82-04-07"),
        ("31/2/2020", None),
        ("7 de abril", "XXXX-04-07"),
        ("dous mil trescentos corenta", 2340),
    ],
)
def test_values(text, value):
    ((edge,),) = load("gl").segment(text)
    assert edge.value == value


def test_an_endless_sentence_is_cut_with_a_warning():
    with pytest.warns(preproc.PreprocWarning, match="no sentence end"):
        lengths = [len(s.tokens) for s in load("gl").segment("si " * (LONGEST_SENTENCE + 5))]
    assert lengths == [LONGEST_SENTENCE, 5]


def test_an_endless_token_is_refused():
    with pytest.raises(preproc.PreprocError, match="without a blank"):
        load("gl").segment("a" * (2 * LONGEST_CHUNK))


@pytest.mark.parametrize("lines", ["auto", "sentence"])
@settings(derandomize=True, deadline=None, max_examples=8)
@given(size=st.integers(500, 300_000))
def test_windows_do_not_depend_on_how_the_text_arrives(lines, size):
    text = "Veu o Sr. Pazos. Non dixo nada!\n\nOutro día\n" * (windows.WINDOW_LENGTH // 12)
    pipeline = load("gl", lines=lines).pipeline

    def spans(pieces):
        cut = list(pipeline.cut(pieces))
        assert "".join(part for part, _ in cut) == text
        return [(s.start, s.before, s.after) for part in cut for s in pipeline.window(*part)][::7]

    assert spans(text[at : at + size] for at in range(0, len(text), size)) == spans([text])


PARTS = [
    "a. m.",
    "p.\u00a0m.",
    "a. C.",
    "a.",
    " ",
    "\n",
    ".",
    '"',
    "(",
    "[1]",
    "²",
    "C.",
    "tipo ",
    "Ana",
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PARTS), max_size=10).map("".join))
@example("a.[1]" * 2000)
def test_abbreviations_and_note_marks_lose_no_text(text):
    with warnings.catch_warnings(action="ignore"):
        found = [token for sentence in load("gl").segment(text) for token in sentence.tokens]
    assert [text[token.start : token.end] for token in found] == [token.form for token in found]
    assert "".join(token.form for token in found) == "".join(text.split())
