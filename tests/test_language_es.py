"""The Spanish pack: its words, splits, joins and variant spellings."""

from pathlib import Path

import pytest

import preproc
from tests.lattices import edges, table

SAMPLES = Path(__file__).parent.parent / "samples"
in_any_case = pytest.mark.parametrize("case", [str.lower, str.capitalize, str.upper])


@pytest.fixture(scope="module")
def es():
    return preproc.load("es", readings="all")


def readings(es, form):
    return {tuple(r) for edge in edges(es, form) if edge.form == form for r in edge.readings}


def paths(es, text):
    """Each segmentation, with + between its terms."""
    found = {0: [[]]}
    for edge in edges(es, text):
        found.setdefault(edge.target, []).extend([*p, edge.form] for p in found[edge.source])
    return {"+".join(path).lower() for path in found[max(found)]}


WORDS = """
    saqué|sacar|VMIS1S0; pague|pagar|VMSP3S0; averigüe|averiguar|VMSP1S0; venzo|vencer|VMIP1S0;
    empiece|empezar|VMSP3S0; conozco|conocer|VMIP1S0; cuezo|cocer|VMIP1S0; elijo|elegir|VMIP1S0;
    sigamos|seguir|VMSP1P0; construyó|construir|VMIS3S0; leído|leer|VMP00SM; riñó|reñir|VMIS3S0;
    avergüenza|avergonzar|VMIP3S0; juegue|jugar|VMSP3S0; huele|oler|VMIP3S0; duele|doler|VMIP3S0;
    sienta|sentar|VMIP3S0; sienta|sentir|VMSP3S0; durmiendo|dormir|VMG0000; reúne|reunir|VMIP3S0;
    evalúa|evaluar|VMIP3S0; guio|guiar|VMIS3S0; guió|guiar|VMIS3S0; sonrió|sonreír|VMIS3S0;
    contengo|contener|VMIP1S0; contén|contener|VMM02S0; pondremos|poner|VMIF1P0; oye|oír|VMIP3S0;
    rehízo|rehacer|VMIS3S0; satisfecho|satisfacer|VMP00SM; bendijo|bendecir|VMIS3S0;
    dirá|decir|VMIF3S0; condujeron|conducir|VMIS3P0; trajese|traer|VMSI3S0; prevé|prever|VMIP3S0;
    supiéramos|saber|VMSI1P0; anduvo|andar|VMIS3S0; quepa|caber|VMSP3S0; están|estar|VMIP3P0;
    fue|ser|VSIS3S0; fue|ir|VMIS3S0; erais|ser|VSII2P0; hay|haber|VAIP3S0; fuere|ser|VSSF3S0;
    resueltas|resolver|VMP00PF; resueltas|resuelto|AQ0FPP; impresa|impreso|AQ0FSP;
    luces|luz|NCFP000; canciones|canción|NCFP000; exámenes|examen|NCMP000; países|país|NCMP000;
    regímenes|régimen|NCMP000; crisis|crisis|NCFN000; francesas|francés|AQ0FP0;
    felices|feliz|AQ0CP0; se|se|P0300000; lo|él|PP3MSA00; lo|el|DA0NS0; sus|su|DP3CP0;
    algún|alguno|DI0MS0; tercer|tercero|AO0MS0; muy|mucho|RG; martes|martes|W"""

VARIANTS = """
    tenés|tener|VMIP2S0; cantás|cantar|VMIP2S0; sos|ser|VSIP2S0; mirá|mirar|VMM02S0;
    tené|tener|VMM02S0; decí|decir|VMM02S0; azuladamente|azuladamente|RG;
    modernísimas|moderno|AQ0FP0; elegantísimo|elegante|AQ0MS0; amabilísimas|amable|AQ0FP0;
    ferocísima|feroz|AQ0FS0; simpatiquísimo|simpático|AQ0MS0; amarguísimo|amargo|AQ0MS0;
    cuadernitos|cuaderno|NCMP000; cervecitas|cerveza|NCFP000; hotelitos|hotel|NCMP000;
    tigrecito|tigre|NCMS000; niñ@s|niño|NCMP000; todxs|todo|PI0MP000; alumnos/as|alumno|NCMP000;
    profesor(a)|profesor|NCMS000; muuuy|mucho|RG; exbibliotecario|exbibliotecario|NCMS000;
    recatalogaron|recatalogar|VMIS3P0; antirruidos|antirruido|NCMP000;
    físico-químicas|físico-químico|AQ0FP0; tambien|también|RG"""


@in_any_case
@pytest.mark.parametrize(("word", "lemma", "tag"), table(WORDS))
def test_word(es, case, word, lemma, tag):
    assert (tag, lemma) in readings(es, case(word))


@pytest.mark.parametrize(("word", "lemma", "tag"), table(VARIANTS))
def test_variant(es, word, lemma, tag):
    assert (tag, lemma) in readings(es, word)


@pytest.mark.parametrize("word", ["tenjo", "conoco", "ponieron", "pensan", "hació"])
def test_regularised_forms_are_not_verbs(es, word):
    assert not es.pack.dictionary.matches(word)


SPLITS = """
    del|de+el; devolvértelo|devolver+te+lo; leyéndoles|leyendo+les; vámonos|vamos+nos;
    marchémonos|marchemos+nos; démoselo|demos+se+lo; lavaos|lavad+os; vestíos|vestid+os;
    oírlo|oír+lo; reírse|reír+se; deme|dé+me; estate|está+te; mantenlo|mantén+lo;
    dámelo|da+me+lo; habiéndose|habiendo+se"""


@in_any_case
@pytest.mark.parametrize(("word", "split"), table(SPLITS))
def test_only_split(es, case, word, split):
    assert paths(es, case(word)) == {split}


@pytest.mark.parametrize(
    ("word", "split"),
    table("""al|a+el; idos|id+os; vete|ve+te; decime|decí+me; contame|contá+me; díjole|dijo+le;
        habíase|había+se; creerselo|creer+se+lo; wasapeándole|wasapeando+le"""),
)
def test_possible_split(es, word, split):
    assert split in paths(es, word)


@pytest.mark.parametrize(
    "word", ["pomelo", "dios", "tomate", "caramelo", "cantase", "modelos", "chocolate", "animales"]
)
def test_no_split(es, word):
    assert paths(es, word) == {word}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ténselo", {"tense+lo", "ten+se+lo"}),
        ("sin embargo", {"sin+embargo", "sin embargo"}),
        ("a pesar de", {"a pesar de"}),
        ("a pesar del", {"a pesar de+el"}),
        ("mil ciento veinticinco", {"mil ciento veinticinco"}),
        ("dos millones", {"dos+millones"}),
        ("dos y tres", {"dos+y+tres"}),
        ("40 por ciento", {"40 por ciento"}),
        ("pasado jueves", {"pasado+jueves", "pasado jueves"}),
        ("3.00 horas", {"3.00+horas", "3.00 horas"}),
        ("llevó a cabo", {"llevó+a+cabo", "llevó a cabo"}),
    ],
)
def test_alternatives(es, text, expected):
    assert paths(es, text) == expected


@pytest.mark.parametrize(
    ("text", "tag", "value"),
    [
        ("mil ciento veinticinco", "Z", 1125),
        ("doscientas treinta y una", "Z", 231),
        ("veintiún mil quinientos", "Z", 21_500),
        ("dos millones trescientos mil", "Z", 2_300_000),
        ("vigésimo tercer", "AO0MS0", 23),
        ("centésima cuarta", "AO0FS0", 104),
        ("1.524,4", "Z", 1524.4),
        ("7 de abril de 1982", "W", "1982-04-07"),
        ("treinta y uno de mayo del 2000", "W", "2000-05-31"),
        ("7/4/1982", "W", "1982-04-07"),
        ("2,5%", "Zp", None),
        ("tres por ciento", "Zp", None),
    ],
)
def test_numerals_and_dates(es, text, tag, value):
    (edge,) = edges(es, text)
    assert (edge.tag, edge.value) == (tag, value)


@pytest.mark.parametrize(
    "token", ["80%", "1.er", "m.46", "XVIII", "EE.UU.", "pág.", "Paral.lel", "Lola/Ford", "I+D"]
)
def test_one_token(es, token):
    (sentence,) = es.segment(f"con {token} y")
    assert [t.form for t in sentence.tokens] == ["con", token, "y"]


def test_galena_map_gives_the_papers_tags(es):
    lines = (SAMPLES / "galena.tsv").read_text("utf-8").splitlines()
    galena = dict(line.split("\t") for line in lines if not line.startswith("# "))
    found = {(galena[r.tag], r.lemma) for edge in edges(es, "ténselo") for r in edge.readings}
    assert found == {("V2spm0", "tensar"), ("V2spm0", "tener"), ("Re3yyy", "se"), ("Re3sam", "él")}


def test_sample(es):
    sentences = es.segment((SAMPLES / "es.txt").read_text("utf-8"))
    openings = [sentence.text.split()[0] for sentence in sentences]
    assert openings == ["La", "El", "Sin", "Repararlo", "—¿Y", "—Ténselo"]
