"""Module 7: split a verb from its pronouns.

A split is right when attaching those pronouns to that verb form spells the token, and leaves the
stress on the verb's own vowel.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import regex

from preproc.lattice import Reading
from preproc.memo import Memo
from preproc.packs.dictionary import Entry, readings_of
from preproc.packs.junctions import Attachment, attachments
from preproc.packs.pack import Pack
from preproc.packs.table import Table
from preproc.packs.tagset import tag_pattern
from preproc.stages.terms import Split, SplitWord, cased_like

_LONGEST_WORD = 50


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
    infix_ending: str = ""
    infix_tags: str = "*"


class Enclitics:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._dictionary = pack.dictionary
        self._rules = rules = pack.rules["clitics"]
        self._table = Table(pack.folder / "clusters")
        self._tails = Memo(self._read_clusters)
        self._is_host = tag_pattern(rules["hosts"])
        self._is_any_host = tag_pattern(f"{rules['hosts']}/{rules['rare_hosts']}")
        self._guesses = [(regex.compile(rule["pattern"]), rule) for rule in rules["guesses"]]
        self._infixes = [(e, rule["tags"]) for rule in rules["infixes"] for e in rule["endings"]]
        self._accent = re.compile(f"[{re.escape(''.join(pack.rules['letters']['accents']))}\0]")
        self._stress = pack.rules["stress"]
        if self._stress:
            self._nucleus = regex.compile(self._stress["nucleus"])
            self._stresses_last = regex.compile(self._stress["last"])
            self._keeps_accent = regex.compile(self._stress["kept"] or "(?!)")

    def splits(self, form: str, is_explained: bool) -> tuple[list[Split], bool]:
        """The token's splits, fewest pronouns first, and whether they are sure."""
        key = self._dictionary.key_of(form)
        if len(key) > _LONGEST_WORD or not (cuts := self._cuts(key)) or len(key) != len(form):
            return [], True
        word = form.lower()
        entries = self._dictionary.entries
        hosts = [(cut, found) for cut in cuts if (found := entries(cut.key))]
        if hosts and (splits := self._verified(form, hosts, self._is_host, self._spells)):
            return splits, True
        known = entries(key)
        if is_explained or any(entry.form.lower() == word for entry in known):
            return [], True
        splits = self._verified(form, hosts, self._is_any_host, self._spells)
        if not splits and word == key:  # written without its accent
            splits = self._verified(form, hosts, self._is_host, lambda *_: True)
        if not splits and not known:
            hosts = [(cut, found) for cut in cuts if (found := self._unlisted_verbs(cut, word))]
            splits = self._verified(form, hosts, self._is_any_host, self._spells)
        return splits, False

    def _cuts(self, key: str) -> list[_Cut]:
        cuts = self._cuts_before(key, "", "*")
        joiner = self._rules["joiner"]
        if self._infixes and joiner in key:
            for ending, tags in self._infixes:
                rest = key.removesuffix(joiner + self._dictionary.key_of(ending))
                if rest != key:
                    cuts += self._cuts_before(rest, ending, tags)
        return cuts

    def _cuts_before(self, key: str, infix: str, tags: str) -> list[_Cut]:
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
        self,
        form: str,
        hosts: list[tuple[_Cut, list[Entry]]],
        is_host: Callable[[str], bool],
        spells: Callable[[str, _Cut, str, str], bool],
    ) -> list[Split]:
        word = form.lower()
        found: dict[tuple[str, str, tuple[SplitWord, ...]], list[Entry]] = {}
        for cut, entries in hosts:
            fits = tag_pattern(cut.infix_tags) if cut.infix_ending else is_host
            for entry in entries:
                if fits(entry.tag) and entry.form.endswith(cut.infix_ending):
                    for piece, cluster in self._attach(entry, cut):
                        if spells(word, cut, entry.form, piece):
                            key = entry.form, word[: cut.length], cluster.words
                            found.setdefault(key, []).append(entry)
        splits = [
            Split("enclitics", cased_like(form, [(verb, piece, readings_of(entries)), *pronouns]))
            for (verb, piece, pronouns), entries in found.items()
        ]
        return sorted(splits, key=lambda split: len(split.words))

    def _attach(self, verb: Entry, cut: _Cut) -> Iterator[tuple[str, _Cluster]]:
        """Each of the cut's clusters that this verb takes, with what is left of the verb."""
        host = verb.form.removesuffix(cut.infix_ending)
        for cluster in cut.clusters:
            attachment, pronoun, bound, _ = cluster
            if attachment in attachments(self._rules["junctions"], host, verb.tag, pronoun, bound):
                yield host.removesuffix(attachment.ending) + attachment.becomes, cluster

    def _spells(self, word: str, cut: _Cut, verb: str, piece: str) -> bool:
        if not self._stress:
            return word[: cut.length] == piece and word.endswith(cut.infix_ending)
        if self._keeps_accent.search(verb) and word[: cut.length] != piece:
            return False
        return self._stressed(word) == self._stressed(verb)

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
            for pattern, rule in self._guesses
            if (match := pattern.search(spelling))
        ]

    def _accented(self, piece: str, word: str) -> str:
        at = self._stressed(word)
        if at != len(piece) - 1:
            return piece
        accents = self._pack.rules["letters"]["accents"]
        return piece[:at] + next(
            (a for a, plain in accents.items() if plain == piece[at]), piece[at]
        )
