"""Our own `jsonl`, as `preproc tag` or an annotator leaves it: one path, one reading a term."""

from typing import TYPE_CHECKING

from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.corpora.lines import numbered
from preproc.errors import PreprocError

if TYPE_CHECKING:
    from preproc.formats.records import EdgeRecord


def read(text: str, name: str) -> list[GoldSentence]:
    from preproc.formats.records import from_json  # pydantic is slow to import

    sentences = []
    gap, document, start = "\n\n", None, None
    for line, where in ((line, f"{name}:{n}") for n, line in numbered(text) if line):
        record = from_json(line, where)
        same_document = record.get("document") == document
        if "rank" in record and same_document and record["start"] == start:
            continue  # only the best of the best N paths
        opens_paragraph = not same_document or (gap + record.get("before", "")).count("\n") > 1
        terms = _terms(sorted(record["edges"], key=lambda edge: edge["from"]), where)
        reviewed = bool(record.get("reviewed"))
        sentences.append(GoldSentence(terms, record["text"], [], opens_paragraph, where, reviewed))
        gap, document, start = record.get("after", ""), record.get("document"), record["start"]
    return sentences


def _terms(edges: list["EdgeRecord"], where: str) -> list[GoldTerm]:
    terms = []
    node = edges[0]["from"]
    for edge in edges:
        readings = edge.get("readings", [])
        if edge["from"] != node or len(readings) != 1:
            raise PreprocError(
                f"{where}: at {edge['form']!r}: expected one path with one reading a term, "
                "as `preproc tag` writes it"
            )
        terms.append(GoldTerm(edge["form"], readings[0]["tag"], readings[0]["lemma"]))
        node = edge["to"]
    return terms
