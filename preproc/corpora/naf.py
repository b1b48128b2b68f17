"""The NLP Annotation Format, as IXA pipes write it: terms that point to word forms."""

from preproc.corpora import markup
from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.corpora.lines import spaced
from preproc.errors import PreprocError


def read(text: str, name: str) -> list[GoldSentence]:
    root = markup.parse(text, name)
    forms = {form.get("id"): form for form in root.iter("wf")}
    sentences: dict[str, GoldSentence] = {}
    paragraph = None
    for term in root.iter("term"):
        where = f"{name}:{term.sourceline}"
        targets = [target.get("id") for target in term.iterfind("span/target")]
        if not targets or not all(target in forms for target in targets):
            raise PreprocError(f"{where}: the term's span names no word form of this file")
        tag = term.get("morphofeat") or term.get("pos")
        if not tag:
            raise PreprocError(f"{where}: the term has neither morphofeat nor pos")
        first = forms[targets[0]]
        opened = GoldSentence([], opens_paragraph=first.get("para") != paragraph, where=where)
        paragraph = first.get("para")
        form = " ".join((forms[target].text or "").strip() for target in targets)
        sentence = sentences.setdefault(first.get("sent", ""), opened)
        sentence.terms.append(GoldTerm(form, tag, spaced(term.get("lemma", ""))))
    return list(sentences.values())
