"""The evidence that an inventory is derived from."""

import tomllib
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import regex

from preproc.corpora import GoldSentence, GoldTerm
from preproc.files import read_text
from preproc.packs import schema
from preproc.packs.inflection import Inflector
from preproc.packs.tagset import Tagset

WORD = regex.compile(r"\p{L}+(?:-\p{L}+)*")


class PackSources:
    """A pack's rules, and the rows of its lexicons that are not derived."""

    def __init__(self, rules_folder: Path, lexicons: Path) -> None:
        rules: dict[str, Any] = defaultdict(dict)
        for path in sorted(rules_folder.glob("*.toml")):
            for key, table in tomllib.loads(read_text(path)).items():
                if isinstance(table, dict):
                    rules[key] |= table
        paradigms = {name: schema.Paradigm(**rule) for name, rule in rules["paradigms"].items()}
        self.inflectors = {name: Inflector(name, paradigms) for name in paradigms}
        self.tagset = Tagset(schema.Tagset(**rules["tagset"]).model_dump())
        self.name_tag: str = rules["tags"]["name"]
        pronouns = schema.Clitics(**rules["clitics"]).pronouns
        self.pronouns = tuple(
            name if isinstance(p, str) else p.form for name, p in pronouns.items()
        )
        pretagging = [*rules["tokens"].values(), *rules["joins"].values()]
        self.pretags = {tag for rule in pretagging for tag in rule.get("tags", [])}
        self._lexicons = lexicons

    def rows(self, kind: str) -> list[list[str]]:
        return [
            line.split("\t")
            for path in sorted(self._lexicons.glob(f"{kind}*.tsv"))
            if not path.stem.endswith("-derived")
            for line in read_text(path).split("\n")
            if line.strip() and not line.startswith("# ")
        ]

    def listed(self, *kinds: str) -> set[str]:
        return {row[0] for kind in kinds for row in self.rows(kind)}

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
        for (form, tag, lemma), count in self.terms.items():
            if WORD.fullmatch(form) and tag in pack.tagset and not pack.is_name(tag):
                self.forms[form.lower()] += count
                self.readings[GoldTerm(form.lower(), tag, lemma.lower())] += count
        for term, count in list(self.readings.items()):
            if is_slip(count, self.forms[term.form]):
                del self.readings[term]


def is_slip(count: int, total: int) -> bool:
    """Whether an analysis is too rare among those of its form to be believed."""
    return total > (12 if count == 1 else 100 * count)


def kind_of(paradigm: str) -> str:
    family = paradigm.partition("-")[0]
    return f"{family}s" if family in ("noun", "adjective") else "verbs"
