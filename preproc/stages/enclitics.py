"""Module 7: split a verb from its pronouns.

A split is right when attaching those pronouns to that verb form spells the token, and leaves the
stress on the verb's own vowel.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from preproc.lattice import Reading
from preproc.memo import Memo
from preproc.packs.dictionary import Entry
from preproc.packs.junctions import Attachment, attachments
from preproc.packs.letters import letter_pattern
from preproc.packs.pack import Pack
from preproc.packs.table import Table
from preproc.packs.tagset import tag_pattern
from preproc.stages.terms import Split, SplitWord, cased_like

_LONGEST_WORD = 50
_NO_SPLITS: tuple[list[Split], bool] = [], True


class _Cluster(NamedTuple):
    attachment: Attachment
    first_pronoun: str
    bound: bool
    words: tuple[SplitWord, ...]


class _Cut(NamedTuple):
    """A way to cut a token: the verb's piece ends at `length`, and would be this key alone."""

    key: str
    length: int
    clusters: list[_Cluster]
    infix_ending: str
    infix_tags: str


_Hosts = list[tuple[_Cut, list[Entry]]]


class Enclitics:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._dictionary = pack.dictionary
        self._rules = rules = pack.rules["clitics"]
        self._table = Table(pack.folder / "clusters")
        self._tails = Memo(self._read_clusters)
        self._is_host = tag_pattern(rules["hosts"])
        self._infixes = [(e, rule["tags"]) for rule in rules["infixes"] for e in rule["endings"]]
        patterns = [rules["hosts"], rules["rare_hosts"], *(r["tags"] for r in rules["infixes"])]
        self._is_any_host = tag_pattern("/".join(patterns))
        self._verbs = pack.dictionary.finder(self._is_any_host)
        self._junctions = Memo(lambda name: [j for j in rules["junctions"] if name in j["before"]])
        self._accent = re.compile(f"[{re.escape(''.join(pack.rules['letters']['accents']))}\0]")
        self._stress = pack.rules["stress"]
        if self._stress:
            self._nucleus = letter_pattern(self._stress["nucleus"])
            self._stresses_last = letter_pattern(self._stress["last"])
            self._keeps_accent = letter_pattern(self._stress["kept"] or "(?!)")

    def splits(self, form: str, is_explained: bool) -> tuple[list[Split], bool]:
        """The token's splits, fewest pronouns first, and whether they are sure."""
        key = self._dictionary.key_of(form)
        if len(key) > _LONGEST_WORD or len(key) != len(form):
            return _NO_SPLITS
        cuts = self._cuts(key, "", "")
        if self._infixes and self._rules["joiner"] in key:
            for ending, tags in self._infixes:
                rest = key.removesuffix(self._rules["joiner"] + self._dictionary.key_of(ending))
                cuts += self._cuts(rest, ending, tags) if rest != key else ()
        if not cuts:
            return _NO_SPLITS
        hosts = [(cut, verbs) for cut in cuts if (verbs := self._verbs(cut.key))]
        if hosts and (splits := self._verified(form, hosts, self._is_host)):
            return splits, True
        cuts = [cut for cut in cuts if key[cut.length :] not in self._rules["unguessed"]]
        if is_explained or not (hosts or cuts):
            return _NO_SPLITS
        return self._doubtful(form, key, cuts, hosts), False

    def _doubtful(self, form: str, key: str, cuts: list[_Cut], hosts: _Hosts) -> list[Split]:
        """Rare hosts, missing accents and unlisted verbs, if no dictionary word is the token."""
        word = form.lower()
        known = self._dictionary.entries(key)
        if any(entry.form.lower() == word for entry in known):
            return []
        splits = self._verified(form, hosts, self._is_any_host) if self._rules["rare_hosts"] else []
        if not splits and word == key:
            splits = self._verified(form, hosts, self._is_host, any_accent=True)
        if not splits and not known:
            hosts = [(cut, found) for cut in cuts if (found := self._unlisted_verbs(cut, word))]
            splits = self._verified(form, hosts, self._is_any_host)
        return splits

    def _cuts(self, key: str, infix: str, tags: str) -> list[_Cut]:
        cuts = []
        verb_ending = infix and self._dictionary.key_of(infix)
        for tail in self._table.keys.prefixes(key[:0:-1]):
            stem = key[: -len(tail)]
            for becomes, ending, clusters in self._tails[tail]:
                if stem.endswith(becomes):
                    verb = stem.removesuffix(becomes) + ending + verb_ending
                    cuts.append(tuple.__new__(_Cut, (verb, len(stem), clusters, infix, tags)))
        return cuts

    def _read_clusters(self, tail: str) -> list[tuple[str, str, list[_Cluster]]]:
        """A spelling's clusters, grouped by what they do to the end of the verb."""
        key_of = self._dictionary.key_of
        groups = defaultdict(list)
        for opening, pronoun, bound, words in json.loads(self._table.get(tail) or "[]"):
            attachment = Attachment(*opening)
            words = tuple((a, b, tuple(map(Reading._make, readings))) for a, b, readings in words)
            change = key_of(attachment.becomes), key_of(attachment.ending)
            groups[change].append(_Cluster(attachment, pronoun, bound, words))
        return [(*change, clusters) for change, clusters in groups.items()]

    def _verified(
        self, form: str, hosts: _Hosts, is_host: Callable[[str], bool], any_accent: bool = False
    ) -> list[Split]:
        word = form.lower()
        stress = self._stressed(word) if self._stress and hosts and not any_accent else None
        found: dict[tuple[str, str, tuple[SplitWord, ...]], dict[Reading, None]] = {}
        for (_, length, clusters, infix, infix_tags), entries in hosts:
            fits = tag_pattern(infix_tags) if infix else is_host
            piece = word[:length]
            checked = ""
            for verb, tag, lemma, _ in entries:
                if not fits(tag) or not verb.endswith(infix):
                    continue
                if stress is not None and verb != checked and self._stressed(verb) != stress:
                    continue
                checked, host = verb, verb.removesuffix(infix)
                is_exact = not any_accent and (not self._stress or self._keeps_accent.search(verb))
                for attachment, pronoun, bound, words in clusters:
                    left = host.removesuffix(attachment.ending) + attachment.becomes
                    if is_exact and (left != piece or not word.endswith(infix)):
                        continue
                    if attachment in attachments(self._junctions[pronoun], host, tag, bound):
                        found.setdefault((verb, piece, words), {})[Reading(tag, lemma)] = None
        return [
            Split("enclitics", cased_like(form, [(verb, piece, tuple(readings)), *pronouns]))
            for (verb, piece, pronouns), readings in sorted(found.items(), key=_pronoun_count)
        ]

    def _stressed(self, word: str) -> int:
        """The place of the stressed vowel."""
        if accent := self._accent.search(word):
            return accent.start()
        peaks = [match.start(match.lastindex or 0) for match in self._nucleus.finditer(word)]
        if len(peaks) > 1 and not self._stresses_last.search(word):
            return peaks[-2]
        return peaks[-1] if peaks else -1

    def _unlisted_verbs(self, cut: _Cut, word: str) -> list[Entry]:
        """Variant spellings of known verbs or, failing that, guesses at unknown ones."""
        piece = word[: cut.length]
        ending = cut.clusters[0].attachment
        spellings = [cut.key]
        if self._stress and not ending.ending:  # the verb alone may need the accent it has here
            spellings = list(dict.fromkeys([cut.key, piece, self._accented(piece, word)]))
        variants = [
            entry
            for spelling in spellings
            for entry in self._pack.variation.entries(spelling, most_rules=1)
            if entry.form == spelling and self._is_any_host(entry.tag)
        ]
        return variants or [
            Entry(spelling, rule["tag"], match.expand(rule["lemma"]), "clitics.guesses")
            for spelling in spellings
            for rule in self._rules["guesses"]
            if (match := letter_pattern(rule["pattern"]).search(spelling))
        ]

    def _accented(self, piece: str, word: str) -> str:
        at = self._stressed(word)
        if at != len(piece) - 1:
            return piece
        accents = self._pack.rules["letters"]["accents"]
        return piece[:at] + next(
            (a for a, plain in accents.items() if plain == piece[at]), piece[at]
        )


def _pronoun_count(item: tuple[tuple[str, str, tuple[SplitWord, ...]], object]) -> int:
    return len(item[0][2])
