"""The evidence that an inventory is derived from."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

import regex

from preproc.corpora import GoldSentence, GoldTerm
from preproc.packs.inflection import Inflector
from preproc.packs.sources import RuleFiles, read_rows
from preproc.packs.store import GENERIC
from preproc.packs.tagset import Tagset

WORD = regex.compile(r"\p{L}+(?:-\p{L}+)*")


class PackSources:
    """A pack's rules, and the rows of its lexicons that are not derived."""

    def __init__(self, rules_folder: Path, lexicons: Path) -> None:
        layers = (rules_folder.with_name(GENERIC), rules_folder)
        rules = RuleFiles([path for f in layers for path in sorted(f.glob("*.toml"))]).rules
        paradigms = rules.paradigms
        inflectors = {name: Inflector(name, paradigms) for name in paradigms}

        def depth(name: str) -> int:
            return 1 + depth(paradigms[name].like) if name else 0

        # Regular paradigms come first, so that they win ties.
        self.inflectors = {name: inflectors[name] for name in sorted(inflectors, key=depth)}
        self.tagset = Tagset(rules.tagset.model_dump())
        self.name_tag = rules.tags.name
        pronouns = rules.clitics.pronouns.items()
        self.pronouns = tuple(name if isinstance(p, str) else p.form for name, p in pronouns)
        self.pretags = {tag for rule in rules.tokens.values() for tag in rule.tags}
        self.pretags.update(tag for rule in rules.joins.values() for tag in rule.tags)
        own = [path for path in sorted(lexicons.glob("*.tsv")) if "-derived" not in path.name]
        self._rows = [row for path in own for row in read_rows(path)]

    def rows(self, kind: str) -> list[list[str]]:
        return [row.cells for row in self._rows if row.kind.startswith(kind)]

    def listed(self, *kinds: str) -> set[str]:
        return {row[0] for kind in kinds for row in self.rows(kind)}

    def inflect(self, lemma: str, paradigm: str) -> Iterator[GoldTerm]:
        inflector = self.inflectors[paradigm]
        forms = inflector.forms(lemma)
        return map(GoldTerm, forms, inflector.tags, inflector.lemmas(lemma, forms))

    def has_pronoun(self, form: str, tag: str) -> bool:
        return self.tagset.info(tag).upos in ("VERB", "AUX") and form.endswith(self.pronouns)

    def is_name(self, tag: str) -> bool:
        info, name = self.tagset.info(tag), self.tagset.info(self.name_tag)
        return (info.word_class, info.upos) == (name.word_class, name.upos)


class Attested:
    """A list of forms with one lemma each and no tags, such as simplemma's."""

    def __init__(self, lemma_of: Mapping[str, str]) -> None:
        self.lemma_of = dict(lemma_of.items())
        self.forms_of: dict[str, set[str]] = {}
        for form, lemma in self.lemma_of.items():
            self.forms_of.setdefault(lemma, {lemma}).add(form)
        self.words = self.lemma_of.keys() | self.forms_of.keys()


class Usage:
    """What a training corpus says about each word, in lower case, without its slips."""

    def __init__(self, sentences: list[GoldSentence], pack: PackSources) -> None:
        self.sentences = sentences
        self.terms = Counter(term for sentence in sentences for term in sentence.terms)
        self.forms: Counter[str] = Counter()
        self.readings: Counter[GoldTerm] = Counter()
        self.written: dict[GoldTerm, GoldTerm] = {}  # the commonest capitals of each reading
        for term, count in self.terms.most_common():
            form, tag, lemma = term
            if WORD.fullmatch(form) and tag in pack.tagset and not pack.is_name(tag):
                self.forms[form.lower()] += count
                reading = GoldTerm(form.lower(), tag, lemma.lower())
                self.readings[reading] += count
                self.written.setdefault(reading, term)
        for term, count in list(self.readings.items()):
            if is_slip(count, self.forms[term.form]):
                del self.readings[term]


def is_slip(count: int, total: int) -> bool:
    """Whether an analysis is too rare among those of its form to be believed."""
    return total > (12 if count == 1 else 100 * count)


def kind_of(paradigm: str) -> str:
    family = paradigm.partition("-")[0]
    return f"{family}s" if family in ("noun", "adjective") else "verbs"
