"""The tags that a term may take, and its lemma under each."""

from collections.abc import Iterable, Sequence
from itertools import repeat
from operator import itemgetter
from typing import Any, NamedTuple
from unicodedata import category

from preproc.lattice import Arc, Reading
from preproc.memo import Memo
from preproc.packs.dictionary import readings_of
from preproc.pipeline import Pipeline
from preproc.tagging.knowledge import Seen, guess_lemma, suffix_keys
from preproc.tagging.rivals import labels_of
from preproc.tagging.tags import TagInventory
from preproc.tagging.terms import Profile, Term

# A candidate's origin is a sum of these flags, and of two small numbers times their units: how
# usual its lemma is in that word class, and its share of the spelling's training counts.
_LISTED, _DERIVED, _FIRST_GUESS, _GUESS, _NAME, _UNSEEN_WORD = 1, 2, 4, 8, 16, 32
_USE, _SHARE = 64, 512
_tag, _lemma = itemgetter(0), itemgetter(1)
_OPEN_STAGES = ("tokenizer", "expressions")


class _Evidence(NamedTuple):
    listed: tuple[str, ...]  # the pack's tags
    listed_as: int
    is_fixed: bool
    lemma_uses: tuple[str, ...]  # for each of the pack's tags
    shares: tuple[tuple[str, int], ...]  # the corpus's tags
    frequency: int  # the binary logarithm of their count
    guess: str
    may_be_name: bool


def ambiguity(readings: Iterable[Reading]) -> str:
    return "\t".join(sorted({reading.tag for reading in readings}))


class Candidates:
    """Joins the pack's dictionary, the training corpus's readings and guesses from suffixes.

    `knowledge` holds the tables of `knowledge.py`. Where the corpus has another tagset than the
    pack, the dictionary's readings are evidence, but not candidates.
    """

    def __init__(self, pipeline: Pipeline, tags: TagInventory, knowledge: dict[str, Any]) -> None:
        self.pipeline = pipeline
        self._pack = pipeline.pack
        self._tags = tags
        self._knowledge = knowledge
        self._seen: Seen = knowledge["seen"]
        self._guesses: dict[str, str] = knowledge["guesses"]
        self._lemma_uses: dict[str, str] = knowledge["lemma_uses"]
        self._pack_tags: bool = knowledge["pack_tags"]
        self._frequent: int = knowledge["frequent"]
        self._refine: dict[str, list[str]] = self._pack.rules["tags"]["refine"]
        self.labels = labels_of(knowledge.get("rivals", ()))
        self._rivals = {label: Reading(*reading) for reading, label in self.labels.items()}
        self._profiles = Memo(self._profile)

    def describe(self, arc: Arc) -> Term:
        _, _, form, _, _, stage, _, words, _, _ = arc
        lower = form.lower()
        listed, is_fixed, origin = self.listed(arc)
        rows: Sequence[list[Any]] = self._seen.get(form, ())
        others: Sequence[list[Any]] = ()
        if form == lower:
            lower = form  # one string to keep, not two
        else:
            others = self._seen.get(lower, ())
            if not rows or (others and stage != "proper_nouns" and form.istitle()):
                rows, others = others, rows
        if rows and not listed and self._pack.dictionary.is_users(form):
            rows = others = ()  # the user removed it
        count = 0
        for row in rows:
            count += row[2]
        shares = []
        label = self.labels.get
        for tag, lemma, times in rows:
            shares.append((label((tag, lemma), tag), 2 + 4 * times // count + (times > 2)))
        for tag, lemma, _ in others:
            shares.append((label((tag, lemma), tag), 1))
        guess = ""
        uses: tuple[str, ...] = ()
        if count < 4 * self._frequent and not is_fixed:
            if len(listed) > 1:
                uses = tuple(map(self._lemma_uses.get, map(_lemma, listed), repeat("")))
            if count < self._frequent and (origin != _LISTED or not self._pack_tags):
                guess = next(filter(None, map(self._guesses.get, suffix_keys(form))), "")
        may_be_name = form[0].isupper() and not is_fixed and count < 10 * self._frequent
        tags, frequency = tuple(map(label, listed, map(_tag, listed))), min(count.bit_length(), 6)
        facts = tags, origin, is_fixed, uses, tuple(shares), frequency, guess, may_be_name
        profile = self._profiles[tuple.__new__(_Evidence, facts)]
        kind = f"{stage} {min(len(words), 5)} {words[0].cut}" if words else stage
        lemma = (rows[0][1] or lower) if rows else listed[0].lemma if listed else ""
        return tuple.__new__(Term, (form, lower, kind, lemma, profile, listed, is_fixed))

    def listed(self, arc: Arc) -> tuple[tuple[Reading, ...], bool, int]:
        """The pack's readings, whether no others are allowed, and how they were found.

        Readings that differ from what the pack gives were edited by the user, so they are fixed.
        """
        form, given, dictionary = arc.form, arc.readings, self._pack.dictionary
        if given and arc.stage == "proper_nouns":
            if len(arc.words) > 1:
                return given, self._pack_tags and dictionary.is_users(given[0].lemma), _LISTED
            if given == self.pipeline.proper_nouns.readings(form):
                found = dictionary.readings(form)
                if found and dictionary.is_users(form):
                    return found, self._pack_tags, _LISTED
                return (*given, *found), False, _LISTED if found else _NAME
        elif not given or arc.stage in _OPEN_STAGES:
            found, origin = dictionary.readings(form), _LISTED
            if not found:
                found = readings_of(self._pack.unlisted(form))
                # Nothing is guessed from the ending of a mark, a hashtag or a word of another
                # script that a token rule knows.
                has_ending = form[0].isalnum() and category(form[0]) != "Lo"
                origin = _DERIVED if has_ending or not found else _LISTED
            if not given or given == found:
                is_users = origin == _LISTED and dictionary.is_users(form)
                return found, self._pack_tags and is_users, origin
            return given, True, _LISTED
        return given, self._pack_tags, _LISTED

    def _profile(self, evidence: _Evidence) -> Profile:
        listed, listed_as, is_fixed, uses, shares, frequency, guess, may_be_name = evidence
        origins: dict[str, int] = {}
        if is_fixed or self._pack_tags:
            origins = {fine: listed_as for tag in listed for fine in self._refine.get(tag, [tag])}
            for tag in listed:  # a name that the dictionary knows better than its refinements
                if tag in origins and listed.count(tag) == 1 and tag not in self._refine:
                    origins[tag] |= _NAME * self._pack.is_name_tag(tag)
            for tag, use in zip(listed, uses, strict=False):
                if tag in origins:
                    upos = self._tags.info(tag).upos
                    level = next((int(u[0]) for u in use.split() if u[1:] == upos), 0)
                    origins[tag] = origins[tag] % _USE + _USE * max(level + 1, origins[tag] // _USE)
        for tag, share in reversed(shares):
            if tag in origins or not is_fixed:
                origins[tag] = origins.get(tag, 0) % _SHARE + share * _SHARE
        known = sorted(origins, key=lambda tag: -(origins[tag] // _USE))
        if not is_fixed:
            if (1 << frequency) <= 4 * self._frequent:
                for tag in self._knowledge["extensions"].get("\t".join(sorted(set(listed))), ()):
                    origins.setdefault(tag, 0)
            for rank, tag in enumerate(guess.split("\t") if guess else ()):
                origins[tag] = origins.get(tag, 0) | (_GUESS if rank else _FIRST_GUESS)
            if may_be_name and self._pack_tags:
                for tag in self._refine.get(self._pack.name_tag, [self._pack.name_tag]):
                    origins.setdefault(tag, _NAME | _DERIVED)
        origins = origins or {self._guesses[""].partition("\t")[0]: 0}
        infos = [self._tags.info(tag) for tag in known]
        likeliest = known[0] if known else guess.partition("\t")[0]
        info = self._tags.info(likeliest)
        fields = " ".join(info.parts) or info.word_class
        foreign = () if self._pack_tags else sorted(set(listed))
        return Profile(
            tags=tuple(origins),
            origins=tuple(origin + _UNSEEN_WORD * (not shares) for origin in origins.values()),
            ambiguity=" ".join([*sorted(known), *foreign]) or "?",
            classes=" ".join(sorted({own.word_class for own in infos})) or "?",
            likeliest=likeliest,
            likeliest_class=info.word_class,
            noun=fields if info.upos in ("NOUN", "PROPN") else "",
            verb=fields if info.upos in ("VERB", "AUX") else "",
            frequency=f"{frequency} {listed_as if listed else 0}",
        )

    def reading(self, term: Term, candidate: int) -> Reading:
        label = term.profile.tags[candidate]
        return self._rivals.get(label) or tuple.__new__(Reading, (label, self.lemma(term, label)))

    def lemma(self, term: Term, tag: str) -> str:
        """The lemma that goes with a tag: the corpus's, the pack's, or a guess."""
        form, lower, _, _, _, listed, is_fixed = term
        pack = self._pack
        own = []
        for listed_tag, lemma in listed:
            is_fitting = listed_tag == tag or tag in self._refine.get(listed_tag, ())
            if is_fitting and (tag, lemma) not in self.labels:
                own.append(lemma)
        if self._pack_tags and pack.is_name_tag(tag):
            return own[0] if own else form
        for spelling in (form, lower):
            for seen_tag, lemma, _ in self._seen.get(spelling, ()):
                is_fitting = seen_tag == tag and (tag, lemma) not in self.labels
                if is_fitting and (not is_fixed or (lemma or spelling) in own):
                    return str(lemma or spelling)
        if len(own) == 1:
            return own[0]
        if not own:
            word_class = self._tags.info(tag).upos
            own = [r.lemma for r in listed if pack.tagset.info(r.tag).upos == word_class != "X"]
        if own:
            return max(own, key=lambda lemma: max(self._lemma_uses.get(lemma, "0").split()))
        if tag in self._knowledge["capitalised_tags"] or not term.form[0].isalpha():
            return term.form
        return guess_lemma(self._knowledge["lemma_rules"], term.lower, tag)
