"""Module 7: split a verb from its pronouns.

A split is right when attaching those pronouns to that verb form spells the token, and leaves the
stress on the verb's own vowel.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from preproc.lattice import Reading
from preproc.memo import Memo
from preproc.packs.dictionary import Edits
from preproc.packs.junctions import Attachment, attacher
from preproc.packs.letters import letter_pattern
from preproc.packs.pack import Pack
from preproc.packs.table import Table
from preproc.packs.tagset import tag_pattern
from preproc.stages.terms import Split, SplitWord, cased_like

_LONGEST_WORD = 50
_HYPHENS = str.maketrans("\u2010\u2011", "--")


class _Cluster(NamedTuple):
    attachment: Attachment
    first_pronoun: str
    bound: bool
    words: tuple[SplitWord, ...]


_Cut = tuple[str, int, list[_Cluster], str, str]
"""The verb's key, where its piece ends, what may follow, and any infix's ending and tags."""

_Hosts = list[tuple[_Cut, Sequence[Edits]]]


class Enclitics:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._dictionary = pack.dictionary
        self._rules = rules = pack.rules["clitics"]
        self._table = Table(pack.folder / "clusters")
        self._endings = self._table.keys.prefixes
        self._unguessed = {ending[::-1] for ending in rules["unguessed"]}
        self._attachers: Memo[tuple[str, bool, str], Callable[[str], list[Attachment]]] = Memo(
            lambda key: attacher(rules["junctions"], *key)
        )
        self._tails = Memo(self._read_clusters)
        self._is_host = tag_pattern(rules["hosts"])
        self._joiner: str = rules["joiner"]
        self._infixes = [
            (self._joiner + pack.dictionary.key_of(ending), ending, rule["tags"])
            for rule in rules["infixes"]
            for ending in rule["endings"]
        ]
        patterns = [rules["hosts"], rules["rare_hosts"], *(r["tags"] for r in rules["infixes"])]
        self._is_any_host = tag_pattern("/".join(patterns))
        self._verbs = pack.dictionary.finder(self._is_any_host)
        self._accent = re.compile(f"[{re.escape(''.join(pack.rules['letters']['accents']))}\0]")
        self._stress = pack.rules["stress"]
        if self._stress:
            self._nucleus = letter_pattern(self._stress["nucleus"])
            self._stresses_last = letter_pattern(self._stress["last"])
            self._keeps_accent = letter_pattern(self._stress["kept"] or "(?!)")

    def splits(self, form: str, word: str, is_explained: bool) -> tuple[list[Split], bool] | None:
        """Any splits of a token (`word` in lower case), and whether they are sure."""
        key = word
        if not word.isascii():
            if not word.isalpha():
                form, word = form.translate(_HYPHENS), word.translate(_HYPHENS)
            key = self._dictionary.key_of(word)
        tails = self._endings(key[:0:-1])
        may_have_infix = self._infixes and self._joiner in key
        if not (tails or may_have_infix) or len(key) > _LONGEST_WORD or len(key) != len(form):
            return None
        hosts: _Hosts = []
        guessable: list[_Cut] = []
        self._cut(key, tails, "", "", hosts, guessable)
        if may_have_infix:
            for written, ending, tags in self._infixes:
                if key.endswith(written):
                    rest = key.removesuffix(written)
                    self._cut(rest, self._endings(rest[:0:-1]), ending, tags, hosts, guessable)
        if hosts and (splits := self._verified(form, hosts, self._is_host)):
            return splits, True
        if is_explained or not (hosts or guessable):
            return None
        if not (splits := self._doubtful(form, key, guessable, hosts)):
            return None
        # A known verb with two pronouns is no accident, unless the token is some word after all.
        is_sure = bool(hosts) and len(splits[0].words) > 2 and form == word
        return splits, is_sure and not self._pack.variation.entries(form)

    def _cut(
        self,
        key: str,
        tails: list[str],
        infix: str,
        tags: str,
        hosts: _Hosts,
        guessable: list[_Cut],
    ) -> None:
        """Add each way to end the key in pronouns: to `hosts` if a known verb is left."""
        verb_ending = infix and self._dictionary.key_of(infix)
        for tail in tails:
            stem = key[: -len(tail)]
            for becomes, ending, clusters in self._tails[tail]:
                if stem.endswith(becomes):
                    verb = stem.removesuffix(becomes) + ending + verb_ending
                    if verbs := self._verbs(verb):
                        hosts.append(((verb, len(stem), clusters, infix, tags), verbs))
                    elif tail not in self._unguessed:
                        guessable.append((verb, len(stem), clusters, infix, tags))

    def _doubtful(self, form: str, key: str, cuts: list[_Cut], hosts: _Hosts) -> list[Split]:
        """Rare hosts, missing accents and unlisted verbs, if no dictionary word is the token."""
        word = form.lower()
        known = self._dictionary.edits(key)
        for edit in known:
            if (key[: edit[0]] + edit[1]).lower() == word:
                return []
        splits = (
            self._verified(form, hosts, self._is_any_host)
            if hosts and self._rules["rare_hosts"]
            else []
        )
        if hosts and not splits and word == key:
            splits = self._verified(form, hosts, self._is_host, any_accent=True)
        if not splits and not known:
            hosts = [(cut, found) for cut in cuts if (found := self._unlisted_verbs(cut, word))]
            splits = self._verified(form, hosts, self._is_any_host) if hosts else []
        return splits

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
        stress = self._stressed(word) if self._stress and not any_accent else None
        found: dict[tuple[str, str, tuple[SplitWord, ...]], dict[Reading, None]] = {}
        for (key, length, clusters, infix, infix_tags), verbs in hosts:
            fits = tag_pattern(infix_tags) if infix else is_host
            piece = word[:length]
            checked = ""
            for end, tail, tag, lemma_end, lemma_tail, _ in verbs:
                verb = key[:end] + tail
                if verb != checked:
                    checked, host = verb, verb.removesuffix(infix)
                    is_stressed_alike = stress is None or self._stressed(verb) == stress
                    is_exact = not any_accent and (
                        not self._stress or self._keeps_accent.search(verb)
                    )
                if not (is_stressed_alike and fits(tag) and verb.endswith(infix)):
                    continue
                for attachment, pronoun, bound, pronouns in clusters:
                    left = host.removesuffix(attachment.ending) + attachment.becomes
                    if is_exact and (left != piece or not word.endswith(infix)):
                        continue
                    if attachment in self._attachers[pronoun, bound, tag](host):
                        reading = tuple.__new__(Reading, (tag, key[:lemma_end] + lemma_tail))
                        found.setdefault((verb, piece, pronouns), {})[reading] = None
        if not found:
            return []
        splits: dict[object, Split] = {}  # two spellings of one verb form make one split
        for (verb, piece, pronouns), readings in found.items():
            words = cased_like(form, [(verb, piece, tuple(readings)), *pronouns])
            splits.setdefault((piece, *readings, pronouns), Split("enclitics", words))
        return sorted(splits.values(), key=lambda split: len(split.words))

    def _stressed(self, word: str) -> int:
        """The place of the stressed vowel."""
        if not word.isascii() and (accent := self._accent.search(word)):
            return accent.start()
        nuclei = list(self._nucleus.finditer(word))
        if not nuclei:
            return -1
        stressed = nuclei[-1 if len(nuclei) == 1 or self._stresses_last.search(word) else -2]
        return stressed.start(stressed.lastindex or 0)

    def _unlisted_verbs(self, cut: _Cut, word: str) -> list[Edits]:
        """Variant spellings of known verbs or, failing that, guesses at unknown ones."""
        key, length, clusters, _, _ = cut
        piece = word[:length]
        spellings = [key]
        if self._stress and not clusters[0].attachment.ending:  # alone it may need this accent
            spellings = list(dict.fromkeys([key, piece, self._accented(piece, word)]))
        verbs = [
            entry[:3]
            for spelling in spellings
            for entry in self._pack.variation.entries(spelling, most_rules=1)
            if entry.form == spelling and self._is_any_host(entry.tag)
        ] or [
            (spelling, rule["tag"], match.expand(rule["lemma"]))
            for spelling in spellings
            for rule in self._rules["guesses"]
            if (match := letter_pattern(rule["pattern"]).search(spelling))
        ]
        return [(0, verb, tag, 0, lemma, "") for verb, tag, lemma in verbs]

    def _accented(self, piece: str, word: str) -> str:
        at = self._stressed(word)
        if at != len(piece) - 1:
            return piece
        accents = self._pack.rules["letters"]["accents"]
        return piece[:at] + next(
            (a for a, plain in accents.items() if plain == piece[at]), piece[at]
        )
