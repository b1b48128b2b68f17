import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import preproc
from preproc import PreprocError
from preproc.inputs.markup import DEEPEST_MARKUP
from preproc.inputs.xml import LONGEST_TAG
from tests.commands import error, output, run, write

INLINE = "segment -l xx -f inline"
ADDED = re.compile(r"</?(?:\w+:)?[sw]\b[^>]*>")


@pytest.fixture(scope="module")
def gl():
    return preproc.load("gl")


@pytest.mark.parametrize(
    ("markup", "source", "sentences"),
    [
        ("html", "<h1>Título</h1><p>o ca<b>sa</b> &aacute;&#32;\n Mar", ["Título", "o casa á Mar"]),
        ("html", "<style>p{}</style>un<script>if(a<b)x</script> <!-- c -->dous", ["un dous"]),
        ("html", "<ul><li>un<li>dous</ul><table><tr><td>a<td>b", ["un", "dous", "a", "b"]),
        ("html", "un<br>dous<br><br>tres <my-tag>e</my-tag>", ["un\ndous", "tres e"]),
        ("html", "<meta charset=latin1><p>a &lt; <u>ñ</u> b", ["a < ñ b"]),
        ("html", "<p>un</p></body></html><p>dous</p>", ["un", "dous"]),
        ("html", "", []),
        ("html", " <!-- -->", []),
        ("xml", "<d><t>un</t><b1>dous</b1>\n<c1><e>tres</e></c1></d>", ["un", "dous", "tres"]),
        ("xml", "<d><n>Ana</n> viu o <x>mar</x> <x>azul</x></d>", ["Ana viu o mar azul"]),
        ("xml", "<p><x>un</x> <y>dous</y></p>", ["un dous"]),
        ("xml", "<p>ca\n<lb break='no'/>sa<lb/>de <![CDATA[<a>]]></p>", ["casa de <a>"]),
        ("xml", "<T><teiHeader>x</teiHeader><u>un</u><u>dous</u></T>", ["un", "dous"]),
        ("xml", "<p><choice><sic>csa</sic><corr>casa</corr></choice></p>", ["casa"]),
        ("xml", "<p><choice><seg>un</seg><seg>dous</seg></choice></p>", ["un"]),
        ("xml", "<p>vai <subst><del>mal</del><add>ben</add></subst></p>", ["vai ben"]),
        ("xml", "<p><app><lem>un</lem><rdg>dous</rdg><note>n</note></app> día</p>", ["un día"]),
        ("xml", "<p><app><rdg>a</rdg><rdg>b</rdg></app> <app><rdg>c</rdg></app></p>", ["a c"]),
        ("html", "vai <del>mal</del><ins>ben</ins>", ["vai ben"]),
        ("html", "Castro<sup>1</sup> mide 3 km<sup>2</sup>", ["Castro 1 mide 3 km2"]),
        ("xml", "<!DOCTYPE p SYSTEM 'no.dtd' [<!ENTITY e 'ano'>]><p>&e; &ntilde;</p>", ["ano ñ"]),
        ("xml", "<?xml version='1.0' encoding='UTF-16'?><p>ñ</p>", ["ñ"]),
    ],
)
def test_extracted_sentences(gl, markup, source, sentences):
    assert [sentence.text for sentence in gl.segment(source, markup=markup)] == sentences


def test_tag_reads_markup(gl):
    [sentence] = gl.tag("<p>As ca<i>sas</i></p>", markup="html")
    assert [edge.lemma for edge in sentence] == ["o", "casa"]


def test_within_and_lines():
    words, source = "segment -l xx -f tokens --from xml", "<d><m>non</m><t>un\ndous</t></d>"
    assert output(words, "--within", "t", stdin=source) == "un dous\n"
    assert output(words, "--within", "t", "--lines", "sentence", stdin=source) == "un\ndous\n"
    assert "no element q" in run(words, "--within", "q", stdin=source).err


@pytest.mark.parametrize(
    ("name", "opening", "encoding"),
    [
        ("a.xml", '<?xml version="1.0" encoding="ISO-8859-15"?>', "iso8859-15"),
        ("a.xml", '<?xml version="1.0" encoding="ISO-8859-1"?>', "cp1252"),
        ("a.xml", '<?xml version="1.0" encoding="ISO-8859-1"?>', "utf-8"),
        ("a.xml", '<?xml version="1.0" encoding="UTF-16"?>', "utf-16"),
        ("a.html", "<meta charset='iso-8859-15'>", "iso8859-15"),
        ("a.html", "<meta charset='nonsense'>", "cp1252"),
    ],
)
def test_declared_encodings(name, opening, encoding, tmp_path):
    path = write(tmp_path / name, f"{opening}<p>año €</p>".encode(encoding))
    assert output("segment -l xx -f tokens", path) == "año €\n"


def bomb(seed, levels):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(levels))
    return f'<!DOCTYPE p [<!ENTITY e0 "{seed}">{entities}]>'


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("<p>\n<b></p>", ":2: broken XML: mismatched tag"),
        ("<p>&nbsp;</p>", "undefined entity"),
        ("<!DOCTYPE p SYSTEM 'no.dtd'><p>&own;</p>", "&own; is declared in a DTD"),
        (bomb("ha " * 99, 9) + "<p>&e9;</p>", "entities expand"),
        (bomb("ha " * 99, 9) + "<p a='&e9;'/>", "amplification"),
        ("<a>" * (DEEPEST_MARKUP + 1), "nested more than"),
        ("<p><!--" + "a" * (LONGEST_TAG + 9), "a tag or comment of more than"),
    ],
    ids=range(7),
)
def test_refused_xml(gl, source, cause):
    with pytest.raises(PreprocError, match=cause):
        gl.segment(source, markup="xml")


def test_depth_up_to_the_limit_is_read(gl):
    assert len(gl.segment("<div>" * (DEEPEST_MARKUP - 2) + "ola", markup="html")) == 1
    with pytest.raises(PreprocError, match="nested more than"):
        gl.segment("<div>" * (DEEPEST_MARKUP + 1) + "ola", markup="html")


@pytest.mark.parametrize("words", ["segment -l xx --from xml", INLINE])
def test_no_other_file_is_opened(words, tmp_path):
    other = write(tmp_path / "other.dtd", '<!ENTITY own "contents">').as_uri()
    for source in (
        f'<!DOCTYPE p [<!ENTITY own SYSTEM "{other}">]><p>&own;</p>',
        f'<!DOCTYPE p SYSTEM "{other}"><p>&own;</p>',
        f'<!DOCTYPE p [<!ENTITY % d SYSTEM "{other}">%d;]><p>&own;</p>',
    ):
        assert "loaded" in error(words, stdin=source)


S = '<s resp="#preproc"'


@pytest.mark.parametrize(
    ("source", "annotated"),
    [
        ("<hi>Un</hi> ca<b>n</b>", f"{S}><hi><w>Un</w></hi> <w>ca<b>n</b></w></s>"),
        ("a&#241;o &amp;<!--c-->", f"{S}><w>a&#241;o</w> <w>&amp;</w></s><!--c-->"),
        ("<![CDATA[a <]]>", f"{S}><w>a</w> <w>&lt;</w></s>"),
        ("<s>Un</s>", "<s><w>Un</w></s>"),
        (
            "a<hi>b c</hi>",
            f'{S}><w part="I">a</w><hi><w part="F">b</w> <w>c</w></hi></s>',
        ),
        (
            "Si <hi>é! Non</hi>",
            f'{S} part="I"><w>Si</w> </s><hi>{S} part="F"><w>é</w><w>!</w></s> {S}><w>Non</w></s></hi>',  # noqa: E501
        ),
    ],
)
def test_elements_added_in_place(source, annotated):
    frame = "<d><m>fóra</m><p>{}</p></d>"
    assert output(INLINE, "--within", "p", stdin=frame.format(source)) == frame.format(annotated)


def test_tags_in_place_take_the_documents_namespace():
    source = '<t:p xmlns:t="urn:t">Vén do "mar".</t:p>'
    annotated = output("tag -l gl -f inline --confidence", stdin=source)
    assert ADDED.sub("", annotated) == source
    words = ElementTree.fromstring(annotated).findall("{urn:t}s/{urn:t}w")
    assert [word.text for word in words] == ["Vén", "do", '"', "mar", '"', "."]
    assert [(w.get("norm"), w.get("pos")) for w in words[1]] == [("de", "P"), ("o", "Ddms")]
    assert words[2].get("lemma") == '"' and 0 < float(words[3].get("cert")) <= 1


def test_in_place_edges(tmp_path):
    declared = '<?xml version="1.0" encoding="{}"?><p/>\n'
    path = write(tmp_path / "a.xml", declared.format("ISO-8859-1"))
    assert output(INLINE, path) == declared.format("UTF-8")
    assert "-o FOLDER" in error(INLINE, path, path, status=2)
    assert "already has <w>" in error(INLINE, stdin="<p><w>a</w></p>")
    entity = '<!DOCTYPE p [<!ENTITY e "{}">]><p>&e;</p>'
    assert "holds elements" in error(INLINE, stdin=entity.format("a <b>c</b>"))
    assert output(INLINE, stdin=entity.format("a&amp;b c")).endswith("<w>c</w></s></p>")
    assert "<w>&e;</w>" in output(INLINE, stdin=entity.format("a&#241;o"))


LEAVES = st.sampled_from(
    [
        *[
            "Un",
            "do",
            "ca",
            "sa",
            " ",
            " ",
            ". ",
            "! ",
            "\r\n",
            "\n\n",
            "é",
            "e\u0301",
            "\xad",
            "😀",
        ],
        *[
            "\xa0",
            "&amp;",
            "&#233;",
            "&#13;",
            "&#x20;",
            "<!-- c -->",
            "<?p i?>",
            "<lb/>",
            "<pb  />",
        ],
        "<lb break='no'/>",
    ]
)
CONTENT = st.recursive(
    LEAVES,
    lambda inner: st.builds(
        lambda name, parts: f"<{name} n='>'>{''.join(parts)}</{name} >",
        st.sampled_from(["hi", "hi", "x", "p", "note", "script"]),
        st.lists(inner, max_size=6),
    ),
    max_leaves=25,
)


def check_in_place(source, *options):
    annotated = output("segment -l gl -f inline", *options, stdin=source)
    assert ADDED.sub("", annotated) == source
    root = ElementTree.fromstring(annotated)
    in_sentences = [word for sentence in root.iter("s") for word in sentence.iter("w")]
    assert in_sentences == list(root.iter("w"))
    whole = [word for word in in_sentences if word.get("part") in (None, "I")]
    tokens = output("segment -l gl -f tokens --from xml", *options, stdin=source).split()
    assert len(whole) == len(tokens)
    return annotated


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(st.lists(CONTENT, max_size=8), st.sampled_from([(), ("--within", "p,x")]))
def test_removing_what_was_added_gives_the_original(parts, options):
    check_in_place(f"<?xml version='1.0'?>\n<d><p/>{''.join(parts)}</d>\n<!-- end -->", *options)


def test_in_place_across_windows_and_processes():
    source = "<d><p>" + "<hi>Unha</hi> frase lon<hi>ga. Outra &amp; máis</hi> aquí. " * 5_000
    source += "</p></d>"
    assert check_in_place(source) == output("segment -l gl -f inline -j 2", stdin=source)
