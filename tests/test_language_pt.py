"""The Portuguese pack: its words, splits, joins and variant spellings."""

import pytest

import preproc

CASES = pytest.mark.parametrize("case", [str.lower, str.capitalize, str.upper])


def rows(text):
    return [tuple(row.strip().split("|")) for row in text.split(";")]


@pytest.fixture(scope="module")
def pt():
    return preproc.load("pt", readings="all")


def edges(pt, text):
    return [edge for sentence in pt.segment(text) for edge in sentence.edges]


def readings(pt, text):
    """Lemmas with their tags cut down to the values: NOUN Masc Sing."""
    return {
        (lemma, " ".join(part.rpartition("=")[2] for part in tag.split("|")))
        for edge in edges(pt, text)
        for tag, lemma in edge.readings
    }


def segmentations(pt, text):
    reaching = {0: {""}}
    for edge in edges(pt, text):
        longer = {f"{path}+{edge.form.lower()}" for path in reaching[edge.source]}
        reaching.setdefault(edge.target, set()).update(longer)
    return {path[1:] for path in reaching[max(reaching)]}


WORDS = """
    fiquei|ficar|VERB Ind Sing 1 Past Fin; comece|começar|VERB Sub Sing 3 Pres Fin;
    passeiam|passear|VERB Ind Plur 3 Pres Fin; falámos|falar|VERB Ind Plur 1 Past Fin;
    falamos|falar|VERB Ind Plur 1 Past Fin; falaram|falar|VERB Ind Plur 3 Fin;
    falarmos|falar|VERB Plur 1 Inf; repousa|repousar|VERB Ind Sing 3 Pres Fin;
    saúdo|saudar|VERB Ind Sing 1 Pres Fin; odeia|odiar|VERB Ind Sing 3 Pres Fin;
    protejo|proteger|VERB Ind Sing 1 Pres Fin; mói|moer|VERB Ind Sing 3 Pres Fin;
    sigo|seguir|VERB Ind Sing 1 Pres Fin; fogem|fugir|VERB Ind Plur 3 Pres Fin;
    oiço|ouvir|VERB Ind Sing 1 Pres Fin; saíram|sair|VERB Ind Plur 3 Past Fin;
    constrói|construir|VERB Ind Sing 3 Pres Fin; incluiu|incluir|VERB Ind Sing 3 Past Fin;
    mantém|manter|VERB Ind Sing 3 Pres Fin; interveio|intervir|VERB Ind Sing 3 Past Fin;
    veem|ver|VERB Ind Plur 3 Pres Fin; vêem|ver|VERB Ind Plur 3 Pres Fin;
    puséssemos|pôr|VERB Sub Plur 1 Imp Fin; proporá|propor|VERB Ind Sing 3 Fut Fin;
    trarias|trazer|VERB Cnd Sing 2 Fin; desfeitas|desfazer|VERB Fem Plur Part;
    entregues|entregar|VERB Masc Plur Part; pára|parar|VERB Ind Sing 3 Pres Fin;
    foi|ser|AUX Ind Sing 3 Past Fin; foi|ir|VERB Ind Sing 3 Past Fin; tendo|ter|AUX Ger;
    papéis|papel|NOUN Masc Plur; homens|homem|NOUN Masc Plur; meses|mês|NOUN Masc Plur;
    juízes|juiz|NOUN Masc Plur; pães|pão|NOUN Masc Plur; mãos|mão|NOUN Fem Plur;
    lápis|lápis|NOUN Masc Plur; maçãs|maçã|NOUN Fem Plur; crianças|criança|NOUN Fem Plur;
    acções|acção|NOUN Fem Plur; receções|receção|NOUN Fem Plur; dezenas|dezena|NOUN Fem Plur;
    guarda-chuvas|guarda-chuva|NOUN Masc Plur; couves-flores|couve-flor|NOUN Fem Plur;
    fáceis|fácil|ADJ Fem Plur; europeia|europeu|ADJ Fem Sing; linda|lindo|ADJ Fem Sing;
    piores|mau|ADJ Masc Plur; terceira|terceiro|ADJ Fem Sing Ord; duas|dois|NUM Card;
    suas|seu|DET Fem Plur Prs; lhe|ele|PRON Dat Masc Sing 3 Prs; não|não|ADV Neg"""


@CASES
@pytest.mark.parametrize(("word", "lemma", "tag"), rows(WORDS))
def test_word(pt, case, word, lemma, tag):
    assert (lemma, tag) in readings(pt, case(word))


SPLITS = """
    do|de+o; à|a+a; nisto|em+isto; numa|em+uma; àquelas|a+aquelas; daqui|de+aqui; comigo|com+mim;
    lho|lhe+o; no-lo|nos+lo; há-de|há+de; ei-lo|eis+lo; pelo|pelo por+o; nos|nos em+os;
    deste|deste de+este; consigo|consigo com+si; vendê-lo|vender+lo; dão-no|dão+no; fá-lo|faz+lo;
    fi-lo|fiz+lo; pô-lo|pôr+lo pôs+lo; compô-la|compor+la compôs+la; tem-lo|tens+lo;
    vemo-lo|vemos+lo; vamo-nos|vamos+nos; incluí-las|incluir+las incluís+las;
    segui-lo|seguir+lo seguis+lo; cumprí-la|cumprir+la; come-o|come+o; deu-mo|deu+me+o;
    disse-lho|disse+lhe+o disse+lhes+o; deu-no-lo|deu+nos+lo; dá-se-lhe|dá+se+lhe;
    enviar-te-á|enviará+te; fá-lo-ia|faria+lo; di-lo-ei|direi+lo; dar-no-lo-ão|darão+nos+lo;
    tuitá-lo|tuitar+lo; tuitou-se|tuitou+se"""


@CASES
@pytest.mark.parametrize(("token", "expected"), rows(SPLITS))
def test_split(pt, case, token, expected):
    assert segmentations(pt, case(token)) == set(expected.split())


WHOLE = """mas sexta-feira couve-flor bem-me-quer cor-de-rosa modelo vendê-o vender-o faz-lo dá-se-o
    R$ US$ 14h30 20h 1.500$00 1m44,084s 2.ª e/ou km/h d'água Sr. amig@s alunos/as senhor(a)
    museu.example.org"""


@pytest.mark.parametrize("token", WHOLE.split())
def test_token_stays_whole(pt, token):
    assert segmentations(pt, token) == {token.lower()}


JOINS = """
    apesar da chuva|apesar de+a+chuva; no entanto|em o entanto;
    ao longo dos anos|a o longo de+os+anos;
    pelo menos|por o menos; pelo menos|por+o+menos; o Rio de Janeiro|o+rio de janeiro;
    em S. Paulo|em+s. paulo; entre vinte e trinta|entre+vinte+e+trinta; R$5|r$+5; 80%|80+%;
    10km|10+km; nº24|nº+24"""


@pytest.mark.parametrize(("text", "expected"), rows(JOINS))
def test_segmentation(pt, text, expected):
    assert expected in segmentations(pt, text)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("vinte e cinco", 25),
        ("cento e dezasseis", 116),
        ("duzentas e dezesseis", 216),
        ("mil novecentos e oitenta e quatro", 1984),
        ("dois milhões e trezentos mil", 2_300_000),
        ("dois mil milhões", 2_000_000_000),
        ("1,5 bilhão", 1_500_000_000),
        ("vigésima primeira", 21),
        ("2.200,50", 2200.5),
        ("14h30", "14:30"),
        ("7 de abril de 1982", "1982-04-07"),
        ("1º de Maio", "XXXX-05-01"),
        ("março de 2020", "2020-03"),
    ],
)
def test_value(pt, text, value):
    assert [edge.value for edge in edges(pt, text)] == [value]


VARIANTS = """
    other accents|perdôo|perdoar|VERB Ind Sing 1 Pres Fin;
    other accents|coracao|coração|NOUN Masc Sing;
    adverb|visivelmente|visivelmente|ADV; superlative|gostosíssimas|gostoso|ADJ Fem Plur;
    superlative-common-masculine|chocantíssimo|chocante|ADJ Masc Sing;
    superlative-common-feminine|brutalíssima|brutal|ADJ Fem Sing;
    superlative-vel|notabilíssimo|notável|ADJ Masc Sing; stem-z|sagacíssima|sagaz|ADJ Fem Sing;
    stem-c|pitoresquíssimo|pitoresco|ADJ Masc Sing;
    silent-consonant|fracturantes|fraturante|ADJ Masc Plur;
    stem-g|morceguinhos|morcego|NOUN Masc Plur;
    diminutive|gatinhos|gato|NOUN Masc Plur; diminutive-z|pãezinhos|pão|NOUN Masc Plur;
    prefix|superavaliados|superavaliar|VERB Masc Plur Part;
    prefix-doubling|ultrassecretas|ultrassecreto|ADJ Fem Plur;
    prefix-hyphen|ex-atletas|ex-atleta|NOUN Masc Plur;
    prefix-hyphen-verb|co-escreveu|co-escrever|VERB Ind Sing 3 Past Fin;
    compound-participle|recém-nomeadas|recém-nomeado|ADJ Fem Plur;
    compound-adjective|franco-belgas|franco-belga|ADJ Fem Plur;
    compound-plural|sacos-cama|saco-cama|NOUN Masc Plur;
    compound-plurals|alunos-caloiros|aluno-caloiro|NOUN Masc Plur;
    stretched|muuuito|muito|ADV; inclusive-sign|amig@s|amigo|NOUN Masc Plur;
    inclusive-ending|alunos/as|aluno|NOUN Masc Plur"""


@pytest.mark.parametrize(("rule", "word", "lemma", "tag"), rows(VARIANTS))
def test_variant(pt, rule, word, lemma, tag):
    assert (lemma, tag) in readings(pt, word)
    assert any(rule in entry.source for entry in pt.pack.variation.entries(word))


def test_abbreviations_and_sentence_ends(pt):
    sentences = [
        "O Sr. Lopes vende pregos, tintas etc.",
        "A loja fica na Av. Brasil.",
        "Abre cedo.",
    ]
    assert [sentence.text for sentence in pt.segment(" ".join(sentences))] == sentences


def test_the_sides_of_a_match_are_separate_tokens(pt):
    (sentence,) = pt.segment("Portugal-Turquia, Porto-Novo")
    assert [token.form for token in sentence.tokens] == [
        "Portugal",
        "-",
        "Turquia",
        ",",
        "Porto-Novo",
    ]
