"""What a corpus says of spellings: their readings, and how to guess those of unseen ones."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from os.path import commonprefix
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # the corpus readers are slow to import
    from preproc.corpora.gold import GoldSentence

Seen = dict[str, list[list[Any]]]
"""By spelling: each tag, lemma and count, commonest first. An empty lemma is the spelling."""

LONGEST_SUFFIX = 5
_RARE = 4
_SLIP = 1000  # one use in this many
_SMOOTHING = 8.0
_LEAST_SHARE = 0.002


def count_readings(sentences: Iterable["GoldSentence"]) -> Counter[tuple[str, str, str]]:
    """A sentence's first capital is kept only where it belongs to the word."""
    counts: Counter[tuple[str, str, str]] = Counter()
    for sentence in sentences:
        for at, (form, tag, lemma) in enumerate(sentence.terms):
            if tag:
                is_common = at == 0 and lemma == lemma.lower()
                counts[form.lower() if is_common else form, tag, lemma] += 1
    return counts


def without_slips(counts: Counter[tuple[str, str, str]]) -> Counter[tuple[str, str, str]]:
    """Drop a common word's rarest tags, mostly errors. With one left, it needs no scoring."""
    by_form: Counter[str] = Counter()
    by_tag: Counter[tuple[str, str]] = Counter()
    for (form, tag, _), count in counts.items():
        by_form[form] += count
        by_tag[form, tag] += count
    return Counter({k: n for k, n in counts.items() if by_tag[k[:2]] * _SLIP >= by_form[k[0]]})


def as_seen(counts: Mapping[tuple[str, str, str], int]) -> Seen:
    seen = defaultdict(list)
    for (form, tag, lemma), count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        seen[form].append([tag, "" if lemma == form else lemma, count])
    return dict(seen)


def without(seen: Seen, counts: Mapping[tuple[str, str, str], int]) -> Seen:
    """What would have been seen without these readings."""
    touched = {form: seen[form] for form, _, _ in counts}
    left = as_seen(
        as_counts(touched) - Counter({(f, t, lemma or f): n for (f, t, lemma), n in counts.items()})
    )
    return {form: rows for form, rows in seen.items() if form not in touched} | left


def as_counts(seen: Seen) -> Counter[tuple[str, str, str]]:
    return Counter({(f, tag, lemma or f): n for f, rows in seen.items() for tag, lemma, n in rows})


def suffix_keys(form: str) -> list[str]:
    """Its kind of spelling with ever shorter suffixes."""
    if form.isalpha():
        kind = "x" if form.islower() else "X" if form.isupper() else "C"
    elif any(map(str.isalpha, form)):
        kind = "j" if " " in form else "9" if any(map(str.isdigit, form)) else "-"
        kind = "J" + kind if form[0].isupper() else kind
    else:
        kind = "0" if any(map(str.isdigit, form)) else "."
    lower = form[-LONGEST_SUFFIX:].lower()
    return [f"{kind} {lower[at:]}" for at in range(len(lower) + 1)] + [""]


def guesses(seen: Seen, most: int) -> dict[str, str]:
    """By suffix key: the likeliest tags of a rare word, each suffix smoothed with the shorter."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    shorter: dict[str, str] = {}
    for form, rows in seen.items():
        if sum(row[2] for row in rows) <= _RARE or len(seen) < 1000:
            keys = suffix_keys(form)
            shorter.update(pairwise(keys))
            for key in keys:
                counts[key].update(row[0] for row in rows)
    shares: dict[str, dict[str, float]] = {}
    table = {}
    for key in sorted(counts, key=len):
        total = counts[key].total()
        if total < 3 and key:
            continue
        prior = shares.get(shorter.get(key, "?"), {})
        weight = _SMOOTHING if prior else 0
        mixed = {
            t: (counts[key][t] + weight * prior.get(t, 0)) / (total + weight)
            for t in {*prior, *counts[key]}
        }
        ranked = sorted(mixed, key=lambda tag: (-mixed[tag], tag))
        shares[key] = {tag: mixed[tag] for tag in ranked[: 3 * most]}
        table[key] = "\t".join(tag for tag in ranked[:most] if mixed[tag] >= _LEAST_SHARE)
    return table


def extensions(seen: Seen, ambiguity_of: Callable[[str], str]) -> dict[str, list[str]]:
    """By a dictionary's set of tags: the tags that the corpus gives such words often enough."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    words: Counter[str] = Counter()
    for form, rows in seen.items():
        if form == form.lower() and (ambiguity := ambiguity_of(form)):  # capitals mean names
            words[ambiguity] += 1
            counts[ambiguity].update({row[0]: 1 for row in rows})
    return {
        ambiguity: sorted(
            tag for tag, n in tags.items() if n >= 2 and n >= 0.004 * words[ambiguity]
        )
        for ambiguity, tags in counts.items()
    }


def lemma_rules(seen: Seen) -> dict[str, list[Any]]:
    """By tag and suffix: the letters to take off and add, where a shorter suffix says otherwise."""
    counts: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for form, rows in seen.items():
        for tag, lemma, _ in rows:
            if form.islower() and " " not in form:
                shared = len(commonprefix((form, lemma or form)))  # noqa: RUF071
                edit = len(form) - shared, (lemma or form)[shared:]
                for length in range(edit[0], min(len(form) - 1, LONGEST_SUFFIX + 2) + 1):
                    counts[f"{tag} {form[len(form) - length :]}"][edit] += 1
    rules: dict[str, list[Any]] = {}
    for key in sorted(counts, key=len):
        edit = max(sorted(counts[key]), key=counts[key].__getitem__)
        tag, _, suffix = key.partition(" ")
        if counts[key][edit] > 1 and list(edit) != _lemma_rule(rules, tag, suffix):
            rules[key] = list(edit)
    return rules


def _lemma_rule(rules: Mapping[str, list[Any]], tag: str, form: str) -> list[Any]:
    ending = form[-LONGEST_SUFFIX - 2 :]
    for at in range(len(ending) + 1):
        if rule := rules.get(f"{tag} {ending[at:]}"):
            return rule
    return [0, ""]


def guess_lemma(rules: Mapping[str, list[Any]], form: str, tag: str) -> str:
    cut, added = _lemma_rule(rules, tag, form)
    return str(form[: len(form) - cut] + added) if cut < len(form) else form


def lemma_uses(seen: Seen, class_of: Callable[[str], str]) -> dict[str, str]:
    """By lemma: each of its word classes after a digit from 1 to 6, higher the more usual it is."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for form, rows in seen.items():
        for tag, lemma, count in rows:
            if (lemma or form).islower() and " " not in form:
                counts[lemma or form][class_of(tag)] += count
    return {
        lemma: " ".join(
            f"{1 + min(3 * n // found.total(), 2) + 3 * (n > 4)}{name}"
            for name, n in sorted(found.items())
        )
        for lemma, found in counts.items()
    }
