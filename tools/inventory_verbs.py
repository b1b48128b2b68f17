"""Verbs: each lemma gets the paradigm that best explains its forms."""

from collections import defaultdict
from collections.abc import Iterator

from preproc.packs.inflection import Inflector
from tools.inventory_sources import WORD, Attested, PackSources, Usage, kind_of

_LEAST_FORMS = 7  # a noun or an adjective has fewer
_LEAST_EXTRA_FORMS = 5  # that only a second paradigm explains


def verbs(pack: PackSources, attested: Attested, usage: Usage) -> Iterator[tuple[str, str]]:
    inflectors = {name: i for name, i in pack.inflectors.items() if kind_of(name) == "verbs"}
    verb_tags = {tag for inflector in inflectors.values() for tag in inflector.tags}
    used: dict[str, dict[str, int]] = defaultdict(dict)
    for (form, tag, lemma), count in usage.readings.items():
        if tag in verb_tags:
            used[lemma][form] = used[lemma].get(form, 0) + count
    lemmas = {lemma for lemma, forms in attested.forms_of.items() if len(forms) >= _LEAST_FORMS}
    for lemma in sorted((lemmas | used.keys()) - pack.listed("verbs")):
        if not (WORD.fullmatch(lemma) and lemma.islower()):
            continue
        seen = used.get(lemma, {})
        own = attested.forms_of.get(lemma, set()) | seen.keys()
        generated = _generate(lemma, inflectors, own, attested)
        for name in _best(generated, own, seen, attested, well_attested=lemma in lemmas):
            yield lemma, name


def _generate(
    lemma: str, inflectors: dict[str, Inflector], own: set[str], attested: Attested
) -> dict[str, set[str]]:
    """The forms by each paradigm. After a perfect fit, only narrower families are worth trying."""
    generated: dict[str, set[str]] = {}
    shortest_ending = 0
    for name, inflector in inflectors.items():
        if inflector.fits(lemma) and len(inflector.ending) >= shortest_ending:
            forms = generated[name] = set(inflector.forms(lemma))
            if forms <= attested.words and len(own - forms) < _LEAST_EXTRA_FORMS:
                shortest_ending = len(inflector.ending) + 1
    return generated


def _best(
    generated: dict[str, set[str]],
    own: set[str],
    seen: dict[str, int],
    attested: Attested,
    well_attested: bool,
) -> list[str]:
    def score(name: str) -> int:
        forms = generated[name]
        # Only where the forms are listed does a missing one tell against the paradigm.
        missing = len(forms - own - attested.words) if well_attested else 0
        return len(forms & own) + len(forms & seen.keys()) - missing

    if not generated:
        return []
    best = max(generated, key=score)  # among equals, the first: regular paradigms come first
    forms = generated[best]
    uses = sum(count for form, count in seen.items() if form in forms)
    least_uses = 1 if len(forms & attested.words) * 2 > len(forms) else 2
    if len(forms & own) < _LEAST_FORMS and uses < least_uses:
        return []
    second = max(generated, key=lambda name: len((generated[name] - forms) & own))
    extra = generated[second] - forms
    if len(extra & own) < _LEAST_EXTRA_FORMS or len(extra - attested.words) > 1:
        return [best]
    # The list gives some irregular verbs regular forms too: the corpus decides, if it can.
    shared = forms & generated[second]
    confirmed = [name for name in (best, second) if (generated[name] - shared) & seen.keys()]
    return confirmed or [best, second]
