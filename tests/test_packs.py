"""Users' data over a pack, compiled by the real compiler."""

import subprocess
import sys

import pytest

import preproc
from preproc.packs import store

RULES = """
[tagset.classes.N]
name = "noun"
fields = ["number"]
[tagset.classes.PROPN]
name = "name"
[tagset.classes.Cifra]
name = "number"
[tagset.classes.Data]
name = "date"
[tagset.fields.number]
s = ["singular", "Number=Sing"]
p = ["plural", "Number=Plur"]
[paradigms.cat]
forms = { Ns = "0", Np = "s" }
"""


def folder(path, files):
    path.mkdir(exist_ok=True)
    for name, content in files.items():
        (path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def toy(path, files):
    return preproc.load("xx", data=folder(path, {"pack.toml": RULES} | files), readings="all")


def readings(analyser, text):
    return {tuple(r) for sentence in analyser.segment(text) for e in sentence for r in e.readings}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("words.tsv", "ñandú\tNs\tñu\n"),
        ("WORDS.TSV", "\ufeffForm\tTag\tLemma\r\n\r\n\t\t\r\nñandú \tNs\tñu\t\t\r\n"),
        ("words.tsv", "n\u0303andu\u0301\tNs\tn\u0303u"),
        ("words.tsv", '"ñandú"\t"Ns"\t"ñu"\r'.encode("cp1252")),
        ("words.tsv", "ñandú\tNs\tñu\r\n".encode("utf-16")),
        ("words-birds.csv", "form;tag;lemma\nñandú;Ns;ñu\n"),
        ("words.tsv", "Lemma\tNotes\tForm\tTag\nñu\ta bird\tñandú\tNs\n"),
        ("words.csv", "sep=;\r\nñandú;Ns;ñu\r\n"),
        ("words.csv", "# birds\nñandú,Ns,ñu\n"),
    ],
)
def test_files_as_people_save_them(tmp_path, name, content):
    assert readings(toy(tmp_path, {name: content}), "ñandú") == {("Ns", "ñu")}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("words.tsv", "a\tNs\n\nb\tVerb\n", r"words.tsv:3: the tag 'Verb' is not in the tagset"),
        ("words.tsv", "a\tNs\nb\n", r"words.tsv:2: short row"),
        ("words.tsv", "a\tNs\ta\tmore\n", r"words.tsv:1: 4 columns"),
        ("nouns.tsv", "a\tdog\n", r"nouns.tsv:1: there is no paradigm 'dog'"),
        ("contractions.tsv", "ab\ta b\tN* N*\n", r"contractions.tsv:1: .* no reading of 'a'"),
        ("abbreviations.tsv", "a.\tNs\ta\toften\n", r"abbreviations.tsv:1: .*never, maybe or word"),
        ("wrods.tsv", "a\tNs\n", r"wrods.tsv: a lexicon's name starts with"),
        ("z.toml", "\n[tokens\n", r"z.toml:2: "),
        ("z.toml", "[tokens.x]\n\npattern = '('\n", r"z.toml:3: tokens.x.pattern: bad pattern"),
        ("z.toml", "\n[tokens.url]\ntags = ['U']\n", r"z.toml:2: .*'U' is not in the tagset"),
        ("z.toml", "[names]\nlynx = []\n", r"z.toml:2: names.lynx"),
        ("z.toml", "[joins.j]\ntags = ['Ns']\npattern = '<x> y'", r"z.toml:3: .*no class or rule"),
        ("z.toml", "[variation.v]\npattern = 'a'\nreplace = ['\\2']", r"z.toml:\d: variation.v"),
    ],
)
def test_a_mistake_is_reported_with_file_and_line(tmp_path, name, content, message):
    with pytest.raises(preproc.PreprocError, match=message):
        toy(tmp_path, {name: content})


def test_editing_a_file_and_running_again_just_works(tmp_path):
    assert readings(toy(tmp_path, {"nouns.tsv": "cat\tcat\n"}), "cats dogs") == {("Np", "cat")}
    assert readings(toy(tmp_path, {"nouns.tsv": "dog\tcat\n"}), "cats dogs") == {("Np", "dog")}


def test_unchanged_sources_are_not_compiled_again_nor_heavy_libraries_loaded(tmp_path):
    toy(tmp_path, {"nouns.tsv": "cat\tcat\n"})
    script = (
        f"import sys, preproc; preproc.load('xx', data={str(tmp_path)!r}).segment('a')[0].edges;"
        "print({'pydantic', 'numpy', 'lxml'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_compiling_works_with_nowhere_to_write(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PREPROC_CACHE", str(tmp_path / "file" / "cache"))
    monkeypatch.setattr(store, "cache_folder", store.cache_folder.__wrapped__)
    assert readings(toy(tmp_path / "data", {"words.tsv": "ox\tNs\n"}), "ox") == {("Ns", "ox")}


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    files = {
        "words.tsv": "zorblat\tWn\tzorblar\nfillas\tScfp\tprole\nC++\tSpm0\nbase de grafos\tScfs\n",
        "words.override.tsv": "casa\tY\tcasiña\n",
        "words.remove.tsv": "polo\n",
        "verbs.tsv": "guglear\tcantar\n",
        "verbs.remove.tsv": "comer\n",
        "abbreviations.tsv": "xyz.\tZa00\nx. y. w.\tZa00\txyw\n",
        "abbreviations.remove.tsv": "Sr.\n",
        "contractions.tsv": "pró\tpara o\tP Dd*\n",
        "contractions.remove.tsv": "dun\n",
        "expressions-certain.tsv": "a toda mecha azul\tWn\n",
        "expressions-certain.remove.tsv": "a pesar de\n",
        "names.tsv": "Mesa\tSpm0\nMemorias dun neno calado\tSpfp\n",
        "tokens.toml": "[tokens.code]\npattern = 'ref=\\d+'\ntags = ['Zo00']\n",
        "no-hashtags.toml": "[tokens.hashtag]\npattern = ''\n",
    }
    return preproc.load("gl", data=folder(tmp_path_factory.mktemp("mine"), files))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("O zorblat veu.", ("zorblat", "Wn", "zorblar")),
        ("Viñeron as fillas.", ("fillas", "Scfp", "prole")),
        ("Programa en C++ cada día.", ("C++", "Spm0", "C++")),
        ("Ten unha base de grafos.", ("base de grafos", "Scfs", "base de grafos")),
        ("Veu o x. y. w. Pazos.", ("x. y. w.", "Za00", "xyw")),
        ("Veu o x.y.w. Pazos.", ("x.y.w.", "Za00", "xyw")),
        ("A casa é grande.", ("casa", "Y", "casiña")),
        ("Quero guglealo.", ("guglear", "V0f000", "guglear")),
        ("Veu o xyz. Pazos.", ("xyz.", "Za00", "xyz.")),
        ("Vai pró mar.", ("para", "P", "para")),
        ("Vai a toda mecha azul.", ("a toda mecha azul", "Wn", "a toda mecha azul")),
        ("Mesa chegou.", ("Mesa", "Spm0", "Mesa")),
        (
            "Lin Memorias dun neno calado.",
            ("Memorias dun neno calado", "Spfp", "Memorias dun neno calado"),
        ),
        ("Mira ref=12.", ("ref=12", "Zo00", "ref=12")),
    ],
)
def test_the_tagger_respects_what_users_add_and_override(mine, text, wanted):
    (sentence,) = mine.tag(text)
    assert wanted in [(edge.form, edge.tag, edge.lemma) for edge in sentence]


@pytest.mark.parametrize(
    ("text", "gone"),
    [
        ("polo", "polo"),
        ("comelo", "comer"),
        ("Sr.", "Sr."),
        ("dun", "un"),
        ("a pesar de", "a pesar de"),
        ("#si", "#si"),
    ],
)
def test_users_can_remove(mine, text, gone):
    assert gone in [edge.form for edge in preproc.load("gl").segment(text)[0]]
    assert gone not in [edge.form for sentence in mine.segment(text) for edge in sentence]


def test_a_users_name_with_lower_case_words_has_no_alternative(mine):
    (sentence,) = mine.segment("Lin Memorias dun neno calado.")
    assert [edge.form for edge in sentence] == ["Lin", "Memorias dun neno calado", "."]


def test_the_generic_mode_needs_no_language():
    first, second = preproc.load("xx").segment("Hello, New York! It is 3.5.")
    assert [edge.form for edge in first] == ["Hello", ",", "New York", "!"]
    assert [edge.tag for edge in second] == ["", "", "Cifra", ""]
