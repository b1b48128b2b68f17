"""Spelling out every valid cluster of enclitic pronouns when a pack compiles."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any

import regex

from preproc.packs.dictionary import readings_of
from preproc.packs.junctions import PLAIN, Attachment, attacher, ways_of
from preproc.packs.lexicon import Lexicon
from preproc.packs.schema import Clitics, Pronoun
from preproc.packs.sources import RuleFiles
from preproc.packs.tagset import tag_pattern


def compile_clusters(files: RuleFiles, lexicon: Lexicon) -> dict[str, str]:
    """By reversed spelling: the clusters, each with how it meets the verb and with its words."""
    clitics = files.rules.clitics
    junctions = [junction.model_dump() for junction in clitics.junctions]
    pronouns = {
        name: Pronoun(form=name, tags=rule) if isinstance(rule, str) else rule
        for name, rule in clitics.pronouns.items()
    }
    for name in {name for slot in clitics.slots for name in slot} - pronouns.keys():
        files.fail(["clitics", "slots"], f"{name!r} is not in [clitics.pronouns]")

    def word(name: str, attachment: Attachment) -> tuple[str, str, Any]:
        pronoun = pronouns[name]
        form = attachment.prefix + pronoun.form
        for spelling in (form, pronoun.form):
            entries = [e for e in lexicon.entries(lexicon.key_of(spelling)) if e.form == spelling]
            # An allomorph's own entries may be another word's: the n+os of "comeunos" is not "nos".
            lemmas = {e.lemma for e in lexicon.entries(lexicon.key_of(pronoun.form))}
            fitting = (e for e in entries if tag_pattern(pronoun.tags)(e.tag) and e.lemma in lemmas)
            if readings := readings_of(fitting):
                return form, pronoun.form, readings
        files.fail(
            ["clitics", "pronouns", name], f"no reading in the dictionary fits {pronoun.tags}"
        )

    def spell(names: tuple[str, ...], attachment: Attachment) -> Iterator[tuple[str, list[Any]]]:
        name, *rest = names
        joiners = attachment.joiner, pronouns[name].joiner, clitics.joiner
        own = word(name, attachment)
        spelling = next(joiner for joiner in joiners if joiner is not None) + own[0]
        if not rest:
            yield spelling, [own]
            return
        for link in attacher(junctions, rest[0], pronouns[rest[0]].bound, None)(own[0]):
            for tail, words in spell(tuple(rest), link):
                yield spelling.removesuffix(link.ending) + link.becomes + tail, [own, *words]

    clusters = defaultdict(list)
    for names in _sequences(clitics):
        bound = pronouns[names[0]].bound
        openings = [] if bound else [PLAIN]
        openings += [
            way
            for rule in junctions
            if names[0] in rule["before"] and rule["verbs"] and not rule["refuse"]
            for way in ways_of(rule)
        ]
        for opening in dict.fromkeys(openings):
            for spelling, words in spell(names, opening):
                clusters[lexicon.key_of(spelling)[::-1]].append((opening, names[0], bound, words))
    return {tail: json.dumps(found, ensure_ascii=False) for tail, found in clusters.items()}


def _sequences(clitics: Clitics) -> list[tuple[str, ...]]:
    choices = product(*([None, *slot] for slot in clitics.slots))
    sequences = {tuple(name for name in choice if name) for choice in choices}
    return sorted(
        names
        for names in sequences
        if 0 < len(names) <= clitics.most
        and not any(regex.search(rule, " ".join(names)) for rule in clitics.forbidden)
    )
