"""Nouns and adjectives.

A word of the training corpus gets the paradigms that explain its readings there. Any attested
word gets those that are likely for the corpus's rare words of the same shape and ending.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tools.inventory_sources import WORD, Attested, PackSources, Usage, kind_of

_LIKELY = 0.12  # chosen on dev data, for recall against readings per word
_WORTH_INFLECTING = 0.06
_LONGEST_SUFFIX = 5
_LONGEST_VERB_ENDING = 3  # or one noun spelled like a verb form makes a noun of all its rhymes
_VERB_FORM = "verb form"
_SMOOTHING = 2.0
_PATIENCE = 8  # uses of a word without a reading that halve the reading's chance

Readings = frozenset[tuple[str, str]]  # forms with their tags


class SuffixOdds:
    """The chance of something in a context, leaning on shorter suffixes where words are few."""

    def __init__(self) -> None:
        self._trials: dict[object, float] = defaultdict(float)
        self._hits: dict[object, float] = defaultdict(float)

    def add(self, context: tuple[object, ...], word: str, hit: bool, weight: float) -> None:
        for key in self._keys(context, word):
            self._trials[key] += weight
            self._hits[key] += weight * hit

    def chance(self, context: tuple[object, ...], word: str) -> float:
        chance = counted = 0.0
        for key in self._keys(context, word):
            if key not in self._trials:
                break
            if self._trials[key] != counted:  # the same few words must not count again
                counted = self._trials[key]
                chance = (self._hits[key] + _SMOOTHING * chance) / (counted + _SMOOTHING)
        return chance

    @staticmethod
    def _keys(context: tuple[object, ...], word: str) -> Iterator[object]:
        longest = _LONGEST_VERB_ENDING if _VERB_FORM in context else _LONGEST_SUFFIX
        for length in range(min(longest, len(word) - 1) + 1):
            yield context, word[len(word) - length :]


class Option(NamedTuple):
    """A paradigm whose forms are all attested."""

    paradigm: str
    forms: frozenset[str]
    owned: bool  # and listed under this word or its lemma, rather than under unrelated ones


class Nominals:
    def __init__(
        self,
        pack: PackSources,
        attested: Attested,
        usage: Usage,
        verbs: set[str],
        foreign: set[str],
    ) -> None:
        self._pack, self._attested, self._usage = pack, attested, usage
        self._verbs, self._foreign = verbs, foreign
        self._inflectors = {n: i for n, i in pack.inflectors.items() if kind_of(n) != "verbs"}
        self._reserved = pack.listed("words", "contractions")
        self._used = self._from_usage()
        self._odds = SuffixOdds()
        self._learn()

    def rows(self) -> Iterator[tuple[str, str]]:
        for word in sorted(self._attested.words | self._used.keys()):
            used = self._used.get(word, [])
            kinds = set(map(kind_of, used))
            guessed = [name for name in self._guess(word) if kind_of(name) not in kinds]
            yield from ((word, name) for name in used + guessed)

    def _readings(self, lemma: str) -> dict[str, Readings]:
        """Of the paradigms that fit and inflect the lemma alike, only the first."""
        names: dict[Readings, str] = {}
        for name, inflector in self._inflectors.items():
            if inflector.fits(lemma):
                forms = inflector.forms(lemma)
                names.setdefault(frozenset(zip(forms, inflector.tags, strict=True)), name)
        return {name: readings for readings, name in names.items()}

    def _from_usage(self) -> dict[str, list[str]]:
        tags = {tag for inflector in self._inflectors.values() for tag in inflector.tags}
        listed = {(row[0], row[1]) for row in self._pack.rows("words")}
        seen: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        for (form, tag, lemma), count in self._usage.readings.items():
            if tag in tags and (form, tag) not in listed and WORD.fullmatch(lemma):
                seen[lemma][form, tag] = count
        return {
            lemma: list(self._cover(lemma, counts))
            for lemma, counts in seen.items()
            if len(lemma) > 1 and (counts.total() > 1 or lemma in self._attested.words)
        }

    def _cover(self, lemma: str, counts: Counter[tuple[str, str]]) -> Iterator[str]:
        readings, left = self._readings(lemma), set(counts)
        own = self._attested.forms_of.get(lemma, set())
        forms_by = {name: {form for form, _ in found} for name, found in readings.items()}
        inflected = {kind_of(n) for n, forms in forms_by.items() if len(forms) > 1 and forms <= own}
        for name, forms in forms_by.items():
            if len(forms) == 1 and kind_of(name) in inflected:  # it would explain any slip
                del readings[name]

        def score(name: str) -> tuple[bool, float]:
            forms = forms_by[name]
            missing = {f for f in forms - self._attested.words if f not in self._usage.forms}
            covered = len(readings[name] & left)
            fit = covered + len(forms & own) / 4 - len(missing) / 2 - len(readings[name]) / 100
            return covered > 0, fit

        while readings and readings[best := max(readings, key=score)] & left:
            if not _is_stray(sum(counts[pair] for pair in readings[best] & left), counts, left):
                yield best
            left -= readings[best]

    def _status(self, word: str) -> str:
        """How the attested list files the word."""
        lemma = self._attested.lemma_of.get(word, word)
        if lemma in self._verbs:
            filed = "verb" if lemma == word else _VERB_FORM
        else:
            filed = "lemma" if lemma == word else "form"
        return filed + (" with forms" if len(self._attested.forms_of.get(word, ())) > 1 else "")

    def _options(self, word: str) -> list[tuple[Option, tuple[object, ...]]]:
        """Each option, with the context in which its odds are counted."""
        lemma_of = self._attested.lemma_of
        owners = (word, lemma_of.get(word))
        options = [
            Option(name, forms, all(lemma_of.get(form, form) in owners for form in forms))
            for name, readings in self._readings(word).items()
            if (forms := frozenset(form for form, _ in readings)) <= self._attested.words
        ]
        widest = max((len(option.forms) for option in options if option.owned), default=0)
        status = self._status(word)
        return [(option, (option.paradigm, option.owned, status, widest)) for option in options]

    def _learn(self) -> None:
        for word in sorted((self._usage.forms.keys() | self._used.keys()) & self._attested.words):
            used = self._used.get(word, [])
            # Rare words are the most like unseen ones.
            weight = min(1.0, 3 / max(1, self._usage.forms[word])) ** 0.5
            self._odds.add((self._status(word),), word, bool(used), weight)
            for option, context in self._options(word):
                self._odds.add(context, word, option.paradigm in used, weight)

    def _guess(self, word: str) -> list[str]:
        status = self._status(word)
        is_lemma = status == "lemma with forms"
        if not is_lemma and self._odds.chance((status,), word) < _WORTH_INFLECTING:
            return []
        if word not in self._attested.words or self._is_junk(word):
            return []
        chances = {
            option: self._odds.chance(context, word)
            for option, context in self._options(word)
            if not option.forms & self._reserved
        }
        uses = {option: sum(self._usage.forms[form] for form in option.forms) for option in chances}
        chosen = [o for o in chances if chances[o] / (1 + uses[o] / _PATIENCE) >= _LIKELY]
        if is_lemma and not self._used.get(word) and chances:
            # It is a noun or an adjective, and its listed forms want a paradigm.
            best = max(chances, key=lambda o: (o.owned * len(o.forms), chances[o]))
            wanted = len(best.forms) > 1 and not any(o.forms >= best.forms for o in chosen)
            if wanted and uses[best] < _PATIENCE:
                chosen.append(best)
        return [option.paradigm for option in chosen]

    def _is_junk(self, word: str) -> bool:
        if len(word) < 3 or not word.islower() or not WORD.fullmatch(word):
            return True
        with_pronoun = any(
            word.endswith(pronoun) and word.removesuffix(pronoun) in self._verbs
            for pronoun in self._pack.pronouns
        )
        foreign = word in self._foreign and self._status(word) == "lemma"
        return foreign or with_pronoun


def _is_stray(count: int, counts: Counter[tuple[str, str]], left: set[tuple[str, str]]) -> bool:
    """Whether a further paradigm would rest on one reading among many that are explained."""
    return count == 1 and len(left) < len(counts) and counts.total() > 12
