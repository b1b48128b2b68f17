import gzip
import unicodedata

import pytest

from preproc.corpora import read_corpus
from preproc.errors import PreprocError, UsageError


def conllu(*rows):
    """Rows of "ID FORM LEMMA UPOS XPOS FEATS MISC"."""
    cells = (row.split() for row in rows)
    return "".join("\t".join([*row[:6], "_", "_", "_", row[6]]) + "\n" for row in cells)


CONLLU = "# newdoc\n" + conllu(
    "1 A a ADP sps00 _ MWE=A_pesar_de|MWEPOS=ADP",
    "2 pesar pesar NOUN _ _ _",
    "3-4 del _ _ _ _ _",
    "3 de de ADP sps00 _ _",
    "4 el el DET da0ms0 Gender=Masc _",
    "4.1 _ _ _ _ _ _",
    "5 frío _ NOUN ncms000 Gender=Masc SpaceAfter=No",
    "6 . . PUNCT fp _ _",
)
NAF = """<NAF><text><wf id="w1" sent="1" para="1">Baja</wf><wf id="w2" sent="1">Austria</wf>
<wf id="w3" sent="2" para="1">del</wf></text><terms>
<term lemma="baja_austria" pos="R" morphofeat="NP00000"><span><target id="w1"/>
<target id="w2"/></span></term>
<term lemma="del" morphofeat="SPCMS"><span><target id="w3"/></span></term></terms></NAF>"""
FILES = {
    "a.conllu": (CONLLU, ["A pesar de/sps00/a pesar de el/da0ms0/el frío/ncms000/ ./fp/."]),
    "a.tagged": ("xa que\tCs\txa que\né\tV\tser\n\n#\tZ\n", ["xa que/Cs/xa que é/V/ser", "#/Z/"]),
    "a.tsv": ("# Saved today\nLemma\tWord\tPOS\nser\té\tV\n", ["é/V/ser"]),
    "b.vert": ("sí NC\n", ["sí/NC/"]),
    "b.tsv": ('"\tQ"\n""""\t"Q"""\n"é"\tV\n', ['"/Q"/ "/Q"/ é/V/']),
    "a.vrt": ('<p n="1">\n<s>\nI&amp;D\tZ\n\n<\tQ\n</s>\n<s>\né\tV\n</s>', ["I&D/Z/ </Q/", "é/V/"]),
    "a.pos": ("1/2/NUM São_Paulo/N\n\n@a_b/USR\n", ["1/2/NUM/ São Paulo/N/", "@a_b/USR/"]),
    "a.mrg": (
        "( (S (NP (-NONE- *))\n (VP (VB Vé)) (-LRB- -LRB-)))\n(X (Y z))",
        ["Vé/VB/ (/-LRB-/", "z/Y/"],
    ),
    "a.ptb": (
        "##\n#1 A-1 Vá (já\n(STA+fcl (P+v-fin Vá)\n ({) (H+adv já))\n\n"
        "#2 A-2 x\n(UTT+prop Rio_Doce\n",
        ["Vá/v-fin/ (/punc/ já/adv/", "Rio Doce/prop/"],
    ),
    "a.xml": (
        '<?xml version="1.0" encoding="UTF-8"?><article><sentence><sn elliptic="yes"/>'
        '<v wd="Dé_pie" lem="dar_pie" pos="vmm03s0"/><z wd="3" lem="3"/></sentence></article>',
        ["Dé pie/vmm03s0/dar pie 3/z/3"],
    ),
    "a.tt": (
        "junto con\tPREP\tjunto~con\n.\tFS\t.\nNÖ\tNC\t<unknown>\n",
        ["junto con/PREP/junto con ./FS/.", "NÖ/NC/"],
    ),
    "a.iula": (
        "<s>\ndel\tP_AMS\tde_el\n<name>\nBaja Austria\tN4666\tBaja_Austria\n</name>\n</s>\n"
        "<s>\ndar_\tVI----\tdar_\n_le\tREE636S\t_pr\n</s>\n",
        ["de/P/de el/AMS/el Baja Austria/N4666/Baja Austria", "dar/VI----/dar le/REE636S/pr"],
    ),
    "a.freeling": (
        "Baja_Austria baja_austria NP00G00 1\n\nsí sí RG 0.5\n",
        ["Baja Austria/NP00G00/baja austria", "sí/RG/sí"],
    ),
    "a.naf": (NAF, ["Baja Austria/NP00000/baja austria", "del/SPCMS/del"]),
}
SAVED = {
    "clean": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "blank rows": lambda text: f"\n\n{text}\n\n\n".encode(),
}


def shown(sentences):
    return [" ".join("/".join(term) for term in sentence.terms) for sentence in sentences]


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_corpus(tmp_path / name, **options)

    return read


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", FILES)
def test_each_format_however_it_is_saved(read, name, saved):
    text, expected = FILES[name]
    assert shown(read(name, SAVED[saved](text))) == expected


def test_compressed_with_upper_case_extensions(read):
    assert shown(read("A.POS.GZ", gzip.compress(b"a/P"))) == ["a/P/"]


def test_conllu_keeps_tokens_text_and_place(read):
    (sentence,) = read("a.conllu", CONLLU)
    assert sentence.text == "A pesar del frío."
    assert [len(token.words) for token in sentence.tokens] == [1, 1, 2, 1, 1]
    assert sentence.opens_paragraph and sentence.where.endswith("a.conllu:1")


@pytest.mark.parametrize(
    ("tags", "tag"), [("xpos", "da0ms0"), ("upos", "DET"), ("upos+feats", "DET|Gender=Masc")]
)
def test_conllu_tag_choices(read, tags, tag):
    assert read("a.conllu", CONLLU, tags=tags)[0].terms[1].tag == tag


def test_conllu_without_xpos_uses_features(read):
    assert shown(read("a.conllu", conllu("1 o o DET _ Gender=Masc _"))) == ["o/DET|Gender=Masc/o"]


@pytest.mark.parametrize("joined", ["A_pesar_del_frío", "A_pesar_de_el_frío"])
def test_a_join_may_spell_its_contraction_either_way(read, joined):
    (sentence,) = read("a.conllu", CONLLU.replace("A_pesar_de", joined))
    assert [term.form for term in sentence.terms] == ["A pesar de el frío", "."]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.conllu", "# c\n1\tx\n", r"a.conllu:2: expected 10 columns"),
        ("a.conllu", conllu("2 x x X _ _ _"), r":1: expected word 1"),
        ("a.conllu", conllu("1-3 x _ _ _ _ _", "1 x x X _ _ _"), r":3: .* inside a range"),
        ("a.conllu", "\n", "empty"),
        ("a.vert", "a\tP\nb\n", r":2: expected form, tag"),
        ("a.vert", "a\tP\n\tP\tb\n", r":2: expected form, tag"),
        ("a.vert", "My title\na\tP\n", r":1: expected form, tag"),
        ("a.pos", "a/P\nb/Q c\n", r":2: expected word/TAG"),
        ("a.mrg", "(A b)\n(S (A b)\n", r":2: this tree is never closed"),
        ("a.mrg", "(A b))", r":1: expected '\('"),
        ("a.xml", "<a>\n<b></a>", r":2: broken XML"),
        ("a.naf", NAF.replace('target id="w3"', 'target id="w9"'), r":5: .*no word form"),
        ("a.freeling", "a P\n", r":1: expected form, lemma, tag"),
    ],
)
def test_faults_name_their_line(read, name, text, message):
    with pytest.raises(PreprocError, match=message):
        read(name, text)


def test_an_unknown_extension_needs_a_format(read):
    with pytest.raises(UsageError, match="vertical"):
        read("a.txt", "a P")
    assert shown(read("a.txt", "a P", format="vertical")) == ["a/P/"]


def test_a_vertical_sentence_may_give_its_text(tmp_path):
    (tmp_path / "a.vert").write_text("# text = do\nde\tP\no\tD\n\nmar\tS\n", "utf-8")
    assert [sentence.text for sentence in read_corpus(tmp_path / "a.vert")] == ["do", ""]
