"""Gold sentences with the lattices that the pipeline makes of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from preproc.corpora.gold import GoldSentence, GoldTerm
from preproc.lattice import Stretch
from preproc.packs.pack import Pack
from preproc.pipeline import MODULES, Pipeline
from preproc.stages.terms import splits_of, whole
from preproc.tagging.training.alignment import Spellings

_SENTENCES_A_WINDOW = 200
_JOINING_MODULES = ("expressions", "proper_nouns", "numerals")


class Example(NamedTuple):
    gold: GoldSentence
    stretches: list[Stretch]


def uses_pack_tags(sentences: Sequence[GoldSentence], pack: Pack) -> bool:
    """Whether the dictionary gives most terms the tag that the corpus does."""
    terms = [term for sentence in sentences[:300] for term in sentence.terms if term.form.isalpha()]
    agreed = sum(
        any(r.tag == term.tag for r in pack.dictionary.readings(term.form)) for term in terms
    )
    return agreed > len(terms) / 2


def unlearnable_modules(sentences: Sequence[GoldSentence], pack: Pack) -> list[str]:
    """The modules that cut text in a way that this corpus never does."""
    if not pack.compiled["counts"]:
        return list(MODULES[MODULES.index("pretagger") :])
    if uses_pack_tags(sentences, pack):
        return []
    forms = [term.form for sentence in sentences for term in sentence.terms]
    modules = [] if any(" " in form for form in forms) else ["pretagger", *_JOINING_MODULES]
    unsplit = sum(
        form in pack.compiled["contractions"] and not pack.dictionary.matches(form)
        for form in forms
    )
    return modules + ["contractions", "enclitics"] * (unsplit > len(forms) / 200)


def token_spellings(pipeline: Pipeline) -> Spellings:
    @cache
    def spellings(token: str) -> list[tuple[str, ...]]:
        chains = splits_of(pipeline.analyse_token(token))
        splits = [tuple(arc.form.lower() for arc in chain) for chain in chains]
        return [*sorted(splits, key=len, reverse=True), tuple(token.lower().split(" "))]

    return spellings


def with_verbs_split(sentences: Sequence[GoldSentence], pipeline: Pipeline) -> list[GoldSentence]:
    """Split the verbs that a corpus leaves with their pronouns, whose tags then stay open."""

    @cache
    def split(term: GoldTerm) -> list[GoldTerm]:
        if term.form.isalpha() and not any(
            r.tag == term.tag for r in pipeline.pack.dictionary.readings(term.form)
        ):
            for verb, *pronouns in splits_of(pipeline.analyse_token(term.form)):
                if verb.stage == "enclitics" and any(r.tag == term.tag for r in verb.readings):
                    return [
                        term._replace(form=verb.form),
                        *(GoldTerm(p.form, "", "") for p in pronouns),
                    ]
        return [term]

    return [replace(s, terms=[part for term in s.terms for part in split(term)]) for s in sentences]


def plain_examples(sentences: Sequence[GoldSentence]) -> list[Example]:
    """The gold terms themselves, with no alternatives."""
    bare = cache(lambda form: whole(form, "tokenizer", ()))
    return [Example(gold, [bare(term.form) for term in gold.terms]) for gold in sentences]


def lattice_examples(sentences: Sequence[GoldSentence], pipeline: Pipeline) -> Iterator[Example]:
    """`pipeline` must take each line as one sentence. Missing raw text is made from terms."""
    contracted = {
        tuple(form for form, _, _ in words): spelling
        for spelling, splits in reversed(pipeline.pack.compiled["contractions"].items())
        for words in splits
    }
    for start in range(0, len(sentences), _SENTENCES_A_WINDOW):
        group = sentences[start : start + _SENTENCES_A_WINDOW]
        lines = [" ".join(gold.text.split()) or _surface(gold, contracted) for gold in group]
        golds, at = {}, 0
        for gold, line in zip(group, lines, strict=True):
            golds[at] = gold
            at += len(line) + 1
        for sentence in pipeline.window("\n".join(lines)):
            if sentence.start in golds:
                yield Example(golds[sentence.start], sentence.stretches)


def _surface(gold: GoldSentence, contracted: dict[tuple[str, ...], str]) -> str:
    tokens: list[str] = []
    for word in (word for term in gold.terms for word in term.form.split()):
        if tokens and (spelling := contracted.get((tokens[-1].lower(), word))):
            tokens[-1] = spelling if tokens[-1].islower() else spelling.capitalize()
        else:
            tokens.append(word)
    text = " ".join(tokens)
    return text[:1].upper() + text[1:]
