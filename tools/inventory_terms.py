"""The words, names and expressions of the training corpus that the pack lacks."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from itertools import islice

from preproc.corpora import GoldTerm
from tools.inventory_sources import WORD, Attested, PackSources, Usage, is_slip

_OPEN = ("NOUN", "ADJ", "ADV", "VERB", "PROPN")  # PROPN: acronyms, where they have their own tag
_MOST_SPELLINGS = 64
_MOST_APART = 20  # times that an expression's words may stand apart, for each time they are joined

Row = tuple[str, ...]


def words(
    pack: PackSources, attested: Attested, usage: Usage, known: set[GoldTerm]
) -> Iterator[Row]:
    """Open-class readings that no paradigm explains."""
    # A verb as it is spelled before a pronoun is in the corpus's terms, but not in its text.
    in_text = {word for s in usage.sentences for word in WORD.findall(s.text.lower())}
    taken = pack.listed("contractions", "acronyms")
    listed = {(row[0].lower(), row[1]) for row in pack.rows("words")}
    inflected = {term.form for term in known} | {form for form, _ in listed}
    conjugated = {(t.form, t.lemma) for t in known if pack.tagset.info(t.tag).upos == "VERB"}
    lemmas: dict[tuple[str, str], str] = {}
    for term, count in usage.readings.most_common():
        form, tag, lemma = term
        upos = pack.tagset.info(tag).upos
        if (form, tag) in lemmas or upos not in _OPEN:
            continue
        lemmas[form, tag] = lemma  # a rarer lemma of the same reading is a slip
        if term in known or (form, tag) in listed or form not in in_text or len(form) < 2:
            continue
        if pack.has_pronoun(form, tag) or (upos == "VERB" and lemma not in attested.words):
            continue
        if upos == "VERB" and (form, lemma) in conjugated:  # the paradigm knows its tags
            continue
        # One use is enough for a word that is attested elsewhere and has no other reading.
        if count == 1 and (usage.forms[form] > 1 or form not in attested.words):
            continue
        usual = usage.written[term]
        if upos == "PROPN" or (usual.form.isupper() and form not in attested.words):
            form, lemma = usual.form, usual.lemma
        elif count < 3 and form in inflected:
            continue
        if form not in taken:
            yield (form, tag) if lemma == form else (form, tag, lemma)


def names(pack: PackSources, usage: Usage) -> Iterator[Row]:
    speller = Speller(pack)
    tags: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in usage.sentences:
        for form, tag, _ in sentence.terms:
            if form[0].isupper() and len(form) > 1 and pack.is_name(tag) and tag in pack.tagset:
                tags[speller.spell(form, sentence.text)][tag] += 1
    listed = pack.listed("names", "acronyms", "abbreviations")
    closed = pack.listed("words", "contractions")
    for name, counts in tags.items():
        total = counts.total()
        if total < 2 or name in listed or not _is_plain(name):
            continue
        if name.lower() in closed and total < usage.forms[name.lower()]:
            continue
        for rank, (tag, count) in enumerate(counts.most_common()):
            if rank == 0 or (count > 1 and not is_slip(count, total)):
                yield name, tag


def expressions(pack: PackSources, usage: Usage) -> Iterator[Row]:
    speller = Speller(pack)
    readings: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    spellings: dict[str, set[str]] = defaultdict(set)
    for sentence in usage.sentences:
        for form, tag, lemma in sentence.terms:
            if " " in form and _is_expression(form, tag, pack):
                readings[form.lower()][tag, lemma.lower()] += 1
                spellings[form.lower()].add(speller.spell(form, sentence.text).lower())
    apart = _count_apart(readings, usage)
    certain = pack.listed("expressions-certain")
    listed = {(row[0], row[1]) for row in pack.rows("expressions")}
    for form, counts in readings.items():
        if apart[form] > _MOST_APART * counts.total():
            continue
        lemmas = {tag: lemma for (tag, lemma), _ in reversed(counts.most_common())}
        for (tag, lemma), count in counts.items():
            if lemma != lemmas[tag] or is_slip(count, counts.total()):
                continue
            for spelling in spellings[form] - certain:
                if (spelling, tag) not in listed:
                    yield (spelling, tag) if lemma in (form, spelling) else (spelling, tag, lemma)


def _is_expression(form: str, tag: str, pack: PackSources) -> bool:
    number = tag in pack.pretags or pack.tagset.info(tag).upos in ("NUM", "PROPN")
    return tag in pack.tagset and not number and all(map(WORD.fullmatch, form.split()))


def _is_plain(name: str) -> bool:
    """Punctuation that stands apart in a term has lost its spacing."""
    return '"' not in name and all(word[0].isalnum() for word in name.split())


def _count_apart(joined: Container[str], usage: Usage) -> Counter[str]:
    apart: Counter[str] = Counter()
    for sentence in usage.sentences:
        forms = [term.form.lower() for term in sentence.terms]
        runs = (" ".join(forms[i : i + n]) for n in (2, 3, 4) for i in range(len(forms) - n + 1))
        apart.update(run for run in runs if run in joined)
    return apart


class Speller:
    """Spells a joined term as its sentence does, with the contractions put back."""

    def __init__(self, pack: PackSources) -> None:
        self._contractions: dict[str, list[str]] = defaultdict(list)
        for spelling, forms, *_ in pack.rows("contractions"):
            self._contractions[forms.lower()].append(spelling)

    def spell(self, form: str, text: str) -> str:
        if " " not in form:
            return form
        options = [" ".join(s) for s in islice(self._spellings(form.split()), _MOST_SPELLINGS)]
        text = text.lower()
        whole = (option for option in options if option.lower() in text)
        # The last word may open a contraction with the next term.
        opening = (option for option in options if option.lower().rpartition(" ")[0] in text)
        return next(whole, None) or next(opening, options[0])

    def _spellings(self, words: list[str]) -> Iterator[list[str]]:
        if not words:
            yield []
            return
        for length in range(min(3, len(words)), 0, -1):
            first = " ".join(words[:length])
            for spelling in self._contractions.get(first.lower(), []) if length > 1 else [first]:
                cased = spelling[0].upper() + spelling[1:] if first[0].isupper() else spelling
                yield from ([cased, *rest] for rest in self._spellings(words[length:]))
