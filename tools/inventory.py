"""Derive a language's open-class inventory: `python -m tools.inventory gl`.

It reads the pack's paradigms, the training corpus, simplemma and `labelled/CODE/*.tsv`, writes
`lexicons/CODE/*-derived.tsv`, and reports how much of the dev split the result covers.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator

from preproc.corpora import GoldSentence, GoldTerm
from preproc.errors import PreprocError
from tools import corpora, inventory_terms
from tools.inventory_nominals import Nominals
from tools.inventory_review import Review
from tools.inventory_sources import WORD, Attested, PackSources, Usage, kind_of
from tools.inventory_terms import Row
from tools.inventory_verbs import verbs

_INFLECTED = ("verbs", "nouns", "adjectives")
_HEADER = "# Written by `python -m tools.inventory {code}`: do not edit. Sources are in NOTICE.\n"


def derive(
    pack: PackSources,
    attested: Attested,
    train: list[GoldSentence],
    foreign: set[str],
    review: Review,
) -> dict[str, list[Row]]:
    """The sorted rows of each kind of lexicon."""
    usage = Usage(train, pack)
    rows: dict[str, list[Row]] = {kind: [] for kind in _INFLECTED}
    guessed_verbs = list(verbs(pack, attested, usage))
    rows["verbs"] += review.verbs(guessed_verbs)
    conjugations = [*rows["verbs"], *map(tuple, pack.rows("verbs"))]
    infinitives = {row[0] for row in conjugations + guessed_verbs}  # a false verb is no noun either
    # Kept small: a participle that its verb makes an adjective, and what the corpus may use.
    from_verbs = {
        term
        for lemma, paradigm in conjugations
        for term in pack.inflect(lemma, paradigm)
        if term.lemma != lemma or term.form in usage.forms
    }
    guessed = Nominals(pack, attested, usage, infinitives, foreign).rows()
    listed = {kind: pack.listed(kind) for kind in _INFLECTED}
    for lemma, paradigm in review.nominals(guessed, listed):
        if not from_verbs.issuperset(pack.inflect(lemma, paradigm)):
            rows[kind_of(paradigm)].append((lemma, paradigm))
    used = {term.lemma for term in usage.readings}
    known = from_verbs.union(_inflect(pack, (row for row in _lemmas(pack, rows) if row[0] in used)))
    rows["words"] = [*inventory_terms.words(pack, attested, usage, known)]
    rows["names"] = [*inventory_terms.names(pack, usage)]
    rows["expressions-uncertain"] = [*inventory_terms.expressions(pack, usage)]
    return {kind: sorted(set(found)) for kind, found in rows.items()}


def coverage(
    pack: PackSources, attested: Attested, rows: dict[str, list[Row]], dev: list[GoldSentence]
) -> str:
    """Recall of the tag and lemma of open-class words, and the readings that it costs."""
    gold = [
        GoldTerm(form.lower(), tag, lemma.lower())
        for sentence in dev
        for form, tag, lemma in sentence.terms
        if WORD.fullmatch(form)
        and pack.tagset.info(tag).upos in ("NOUN", "ADJ", "VERB", "ADV")
        and tag not in pack.pretags
        # Some corpora leave a verb and its pronouns whole.
        and not (pack.has_pronoun(form, tag) and form.lower() not in attested.words)
    ]
    forms = {term.form for term in gold}
    known = {term for term in _inflect(pack, _lemmas(pack, rows)) if term.form in forms}
    for form, tag, *lemma in (*rows["words"], *pack.rows("words")):
        known.add(GoldTerm(form.lower(), tag, ("".join(lemma) or form).lower()))
    readings = Counter(term.form for term in known)
    return (
        f"dev, {len(gold):,} open-class words: "
        f"{sum(term.form in readings for term in gold) / len(gold):.2%} known, "
        f"{sum(term in known for term in gold) / len(gold):.2%} with their tag and lemma, "
        f"{sum(readings[term.form] for term in gold) / len(gold):.2f} readings a word"
    )


def _lemmas(pack: PackSources, rows: dict[str, list[Row]]) -> Iterator[Row]:
    for kind in _INFLECTED:
        yield from rows[kind]
        yield from map(tuple, pack.rows(kind))


def _inflect(pack: PackSources, rows: Iterable[Row]) -> Iterator[GoldTerm]:
    for lemma, paradigm in rows:
        yield from pack.inflect(lemma, paradigm)


def main() -> None:
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=["gl", "es", "pt"])
    code = parser.parse_args().code
    lexicons = corpora.CHECKOUT / "lexicons" / code
    pack = PackSources(corpora.CHECKOUT / "rules" / code, lexicons)
    lists = DefaultDictionaryFactory()
    attested, foreign = Attested(lists.get_dictionary(code)), set(lists.get_dictionary("en"))
    review = Review(corpora.LABELLED / code, corpora.FACTS["respellings"].get(code, {}))
    rows = derive(pack, attested, corpora.terms(code, "train"), foreign, review)
    for kind, found in rows.items():
        lines = [_HEADER.format(code=code), *("\t".join(row) + "\n" for row in found)]
        (lexicons / f"{kind}-derived.tsv").write_text("".join(lines), "utf-8", newline="\n")
        print(f"{kind}: {len({row[0] for row in found}):,} entries in {len(found):,} rows")
    print(coverage(pack, attested, rows, corpora.terms(code, "dev")))


if __name__ == "__main__":
    try:
        main()
    except PreprocError as error:
        sys.exit(str(error))
