"""What `tools.fuzz` can aim at: for each reader, how to feed it bytes, and inputs to start from."""

import io
import shutil
import zipfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

import preproc
from preproc import corpora
from preproc.api import Settings
from preproc.formats import read_tagmap
from preproc.inputs import InputOptions
from preproc.jobs import INLINE, Job
from preproc.jobs.stream import write_stream
from preproc.packs.store import DATA, cache_folder, load_pack


class Target(NamedTuple):
    """Both take a scratch folder."""

    read: Callable[[Path, bytes], object]
    seeds: Callable[[Path], list[bytes]]


_TEXT = "Estou enfermo, polo tanto díxollelo ao Sr. Pérez o 7 de xullo.\n¿Mil cen & 3,5 €?\n"
_MARKUP = """<?xml version="1.0" encoding="ISO-8859-15"?><!DOCTYPE d SYSTEM "d" [<!ENTITY e "a b">]>
<d><t:p xmlns:t="t">Vén <hi>do ma</hi>r. &e; &aacute;&#233;<![CDATA[<]]> ca<lb break="no"/>sa</t:p>
<!-- c --><x>Un</x><s>dous<br/></s><pre>a\nb</pre><script>c</script><?p i?></d>"""
_CONLLU = "# newdoc id = a\n# text = do mar\n" + "".join(
    "\t".join(row.split()) + "\n"
    for row in (
        "1-2 do _ _ _ _ _ _ _ _",
        "1 de de ADP P _ 0 root _ MWE=do_mar",
        "2 o o DET Ddms Gender=Masc 1 det _ _",
        "3 mar mar NOUN Scms _ 1 obj _ SpaceAfter=No",
    )
)
_DOCUMENTS = '{"id": 1, "text": "Vén do mar."}\n{"text": "\\ud83d\\u00e9", "id": "b"}\n'
_COLUMNS = "<s>\nxa que\tCs\txa que\né\tV\tser\n</s>\n\ndo\tP_D\tde_o\n.\tFS\t.\n"
_CORPORA = {
    "conllu": _CONLLU,
    "slashes": "Vén/V do/P mar/S ./Q\n",
    "brackets": "( (S (NP (D o) (S mar)) (V vén)))\n",
    "ancora": '<a><sentence><n wd="a_b" pos="n" lem="a"/></sentence></a>',
    "freeling": "do de SP 1\nmar mar NC 0.5\n\n",
    "naf": '<NAF><wf id="w">a</wf><term pos="N"><span><target id="w"/></span></term></NAF>',
}
_LEXICONS = {
    "words": "form\ttag\tlemma\nzorbe\tX\tzorba\n",
    "abbreviations": "zb.\tX\tzorba\tmaybe\n",
    "acronyms": "Z.B.\tX\n",
    "contractions": "zo\tze o\tX X\tz +o\n",
    "expressions-uncertain": "zorbe zo\tX\n",
    "names": "Zorba de Zo\n",
}


def _given(*texts: str) -> Callable[[Path], list[bytes]]:
    return lambda _: [text.encode(encoding) for text in texts for encoding in ("utf-8", "cp1252")]


def _saved(path: Path, data: bytes) -> Path:
    path.write_bytes(data)
    return path


def _run(job: Job, scratch: Path, data: bytes) -> bytes:
    write_stream(job, "fuzz", [_saved(scratch / "input", data)], output := io.BytesIO())
    return output.getvalue()


def _job(source: str, format: str = "jsonl", tags: bool = False) -> Job:
    return Job(Settings("gl"), format, InputOptions(source, in_place=format == INLINE), tags)


def _in_place(scratch: Path, data: bytes) -> None:
    if annotated := _run(_job("xml", INLINE), scratch, data):
        expat.ParserCreate().Parse(annotated, True)


def _written(format: str, scratch: Path) -> list[bytes]:
    texts = "do mar", _TEXT
    return [
        _run(_job("text", format, t), scratch, x.encode()) for t in (False, True) for x in texts
    ]


def _lattices(format: str) -> Target:
    return Target(partial(_run, _job(format, "xml", tags=True)), partial(_written, format))


def _corpus(format: str) -> Target:
    def read(scratch: Path, data: bytes) -> object:
        return corpora.read_corpus(_saved(scratch / "corpus", data), format)

    if format == "jsonl":
        return Target(read, lambda scratch: _written(format, scratch)[2:])
    return Target(read, _given(_CORPORA.get(format, _COLUMNS)))


def _pack(name: str, scratch: Path, data: bytes) -> None:
    pack = preproc.load("xx", data=_saved(scratch / name, data))
    try:
        for sentence in pack.segment(f"{_TEXT} zorbe zo zb. Zorba de Zo"):
            list(sentence)
    finally:
        if pack.pack.folder.parent == cache_folder():  # or each input would leave one there
            shutil.rmtree(pack.pack.folder)


def _lexicon(scratch: Path, data: bytes) -> None:
    """The first byte chooses the kind of lexicon."""
    _pack(f"{list(_LEXICONS)[sum(data[:1]) % len(_LEXICONS)]}.tsv", scratch, data[1:])


def _lexicons(_: Path) -> list[bytes]:
    return [bytes([number]) + text.encode() for number, text in enumerate(_LEXICONS.values())]


def _rules(_: Path) -> list[bytes]:
    """The sections of the shipped rules, one by one."""
    texts = [path.read_bytes() for path in sorted((DATA / "rules").glob("[gx]?/*.toml"))]
    return [b"[" + part for text in texts for part in text.split(b"\n[")[1:4] if len(part) < 2_000]


@cache
def _members(scratch: Path) -> dict[str, bytes]:
    """Those of a small model."""
    from preproc.tagging.training import train_model
    from preproc.tagging.training.recipe import Recipe

    corpus = _saved(scratch / "small.conllu", f"{_CONLLU}\n".encode() * 10)
    recipe = Recipe(parameters={"bits": 10})
    model = train_model(corpora.read_corpus(corpus), load_pack("xx"), recipe)
    model.save(scratch / "small.model")
    with zipfile.ZipFile(scratch / "small.model") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _model(scratch: Path, data: bytes) -> None:
    """The first byte chooses a member to replace, since checksums would stop most mutations."""
    members = dict(_members(scratch))
    chosen = sum(data[:1]) % (len(members) + 1)
    path = _saved(scratch / "input.model", data[1:])
    if chosen < len(members):
        members[list(members)[chosen]] = data[1:]
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)
    preproc.load("xx", model=path).tag(_TEXT, confidence=True)


def _models(scratch: Path) -> list[bytes]:
    contents = [*_members(scratch).values(), (scratch / "small.model").read_bytes()]
    return [bytes([number]) + data for number, data in enumerate(contents) if len(data) < 100_000]


TARGETS = {
    "text": Target(partial(_run, _job("text")), _given(_TEXT)),
    "html": Target(partial(_run, _job("html")), _given(_MARKUP)),
    "markup": Target(partial(_run, _job("xml")), _given(_MARKUP)),
    "inline": Target(_in_place, _given(_MARKUP)),
    "documents": Target(partial(_run, _job("jsonl")), _given(_DOCUMENTS)),
    "tokens": Target(partial(_run, _job("tokens")), _given(_COLUMNS)),
    "conllu": Target(partial(_run, _job("conllu")), _given(_CONLLU)),
    **{format: _lattices(format) for format in ("lattice", "jsonl", "xml")},
    **{f"corpus-{format}": _corpus(format) for format in corpora.READERS},
    "lexicon": Target(_lexicon, _lexicons),
    "rules": Target(partial(_pack, "rules.toml"), _rules),
    "tagmap": Target(
        lambda scratch, data: read_tagmap(_saved(scratch / "map.tsv", data)),
        _given('from\tto\nP\tPrep\n# a comment\n"Q""\tQ\n'),
    ),
    "model": Target(_model, _models),
}
