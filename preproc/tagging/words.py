"""The second level: a treebank's tags and lemma for each word, also inside joined terms.

A label is a universal tag, a space and one of the pack's tags. What a treebank teaches is edits:
a universal tag with another tag, or with none for "keep the tag".
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from preproc.catalog import PerStretch
from preproc.lattice import Arc, Numbered, Stretch, Window
from preproc.memo import Memo
from preproc.packs.letters import letter_pattern
from preproc.packs.pack import Pack
from preproc.packs.tagset import tag_pattern
from preproc.tagging.candidates import Candidates
from preproc.tagging.level import Level
from preproc.tagging.paths import Pick
from preproc.tagging.rivals import tag_and_lemma
from preproc.tagging.tags import TagInventory
from preproc.tagging.terms import Profile, Term

WORD_TEMPLATES = """
kind[0], likeliest[0] kind[0], likeliest_class[0] kind[0], lower[0] kind[0], lemma[0] kind[0],
lower[0] lemma[0], lower[0] likeliest_class[0], ambiguity[0] kind[0], classes[0] kind[0],
shape[0] likeliest_class[0] kind[0], suffix3[0] kind[0], frequency[0] classes[0] kind[0],
likeliest_class[0] likeliest_class[1], likeliest_class[0] likeliest_class[-1],
likeliest_class[0] lower[1], likeliest_class[0] lower[-1], likeliest_class[0] likeliest[1],
lemma[0] likeliest_class[1], lemma[0] likeliest[1], lemma[0] likeliest_class[-1],
lemma[0] lower[1], lemma[0] lower[-1], lemma[0] lower[1] likeliest[2],
lemma[0] likeliest_class[1] likeliest_class[2], lemma[0] verb[>],
lower[0] lower[1], lower[0] lower[-1], kind[0] classes[-1] classes[0], kind[0] classes[0] classes[1]
"""

ALONE = "alone"
_PLACES = ("first", "inner", "last")


class UniversalWord(NamedTuple):
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str
    token: int
    misc: str


class Words:
    """A stretch's words. It is shared and hashes by identity, as stretches do."""

    __slots__ = ("confidences", "tokens", "words")

    def __init__(
        self,
        tokens: tuple[str, ...],
        words: Iterable[UniversalWord],
        confidences: Sequence[float | None] = (),
    ) -> None:
        self.tokens = tokens
        self.words = tuple(words)
        self.confidences = confidences  # of each word's term, if the path has them

    def __iter__(self) -> Iterator[UniversalWord]:
        return iter(self.words)


def word_chain(tagged: Stretch) -> Stretch:
    """A path with an arc for each word. Inside a join, its stage is the word's place there."""
    if len(tagged.tokens) < 2:
        return tagged
    arcs: list[Arc] = []
    for arc in tagged.arcs:
        if len(arc.words) < 2:
            arcs.append(tuple.__new__(Arc, (len(arcs), len(arcs) + 1, *arc[2:])))
            continue
        places = ["first", *["inner"] * (len(arc.words) - 2), "last"]
        for (form, _, token), place in zip(arc.words, places, strict=True):
            joined = arc.words if place == "first" else ()
            own = form, token, token, place, arc.readings, joined, None, None
            arcs.append(tuple.__new__(Arc, (len(arcs), len(arcs) + 1, *own)))
    return Stretch(tagged.tokens, tuple(arcs), len(arcs))


def scope_of(arc: Arc) -> str:
    return ALONE if arc.stage not in _PLACES else "capital" if arc.form[0].isupper() else "joined"


class WordCandidates:
    def __init__(self, pack: Pack, terms: Candidates, knowledge: dict[str, Any]) -> None:
        self._pack = pack
        self._terms = terms
        self._edits: dict[str, list[str]] = knowledge.get("edits", {})
        self._lemmas: dict[str, str] = knowledge.get("lemmas", {})
        self._relemmatized = {key.partition(" ")[0] for key in self._lemmas}
        self._lemma_rules = Memo(self._lemma_rules_of)
        self._profiles = Memo(self._profile)
        self._bare = Memo(self._describe_bare)

    def keys(self, scope: str, tag: str, lower: str) -> tuple[str, str, str]:
        """Where a word's edits are filed: under its term's class, its term's tag, and itself."""
        word_class = self._pack.tagset.info(tag).word_class
        return f"{scope} {word_class}", f"{scope} tag {tag}", f"{scope} word {lower}"

    def describe(self, arc: Arc) -> Term:
        _, _, form, _, _, stage, readings, _, _, _ = arc
        lower, scope = form.lower(), scope_of(arc)
        tag, lemma = readings[0] if readings else ("X", form)
        # In joins and names, it matters what the first level would make of the word by itself.
        own = (
            None if scope == ALONE and not self._pack.is_name_tag(tag) else self._bare[form].profile
        )
        word = lower if f"{scope} word {lower}" in self._edits else ""
        profile = self._profiles[tag, scope, own, word]
        kind = ALONE if scope == ALONE else stage
        return tuple.__new__(Term, (form, lower, kind, lemma, profile, (), False))

    def _describe_bare(self, form: str) -> Term:
        if form.isalpha() or (arc := self._terms.pipeline.tokens[form].arcs[0]).words:
            arc = Arc(0, 1, form, 0, 0, "tokenizer", ())
        return self._terms.describe(arc)

    def _profile(self, key: tuple[str, str, Profile | None, str]) -> Profile:
        tag, scope, own, word = key
        is_alone = scope == ALONE
        edits = [self._edits.get(key, ()) for key in self.keys(scope, tag, word)]
        info = self._pack.tagset.info
        origins = {f"{info(tag).upos} {tag}": 1} if is_alone or not self._edits else {}
        bases = [tag]
        if own and (self._edits or not is_alone):
            pairs = sorted(
                zip(own.tags, own.origins, strict=True), key=lambda pair: pair[0] != own.likeliest
            )
            ranked = [(tag_and_lemma(label)[0], origin) for label, origin in pairs]
            own_origins = {f"{info(t).upos} {t}": 16 * (origin + 1) for t, origin in ranked}
            origins = (
                own_origins | origins
                if self._edits or is_alone
                else self._untaught(tag, own_origins)
            )
            bases += [t for t, _ in ranked]
        for source, group in enumerate(edits):
            for edit in group:
                upos, _, other = edit.partition(" ")
                kept = (
                    tag if is_alone else next((t for t in bases[1:] if info(t).upos == upos), tag)
                )
                label = f"{upos} {other or kept}"
                origins[label] = origins.get(label, 0) | 2 << source
        return Profile(
            tags=tuple(origins),
            origins=tuple(origins.values()),
            ambiguity=own.ambiguity if own else "",
            classes=own.classes if own else info(tag).word_class,
            likeliest=tag,
            likeliest_class=info(tag).word_class,
            noun="",
            verb=" ".join(info(tag).parts) if info(tag).upos in ("VERB", "AUX") else "",
            frequency=own.frequency if own else "",
        )

    def _untaught(self, tag: str, labels: dict[str, int]) -> dict[str, int]:
        """With no treebank to learn from: the term's own tag if the word can have it."""
        label = f"{self._pack.tagset.info(tag).upos} {tag}"
        return {label if label in labels else next(iter(labels)): 1}

    def proposed_lemma(self, term: Term, label: str) -> str:
        upos, _, tag = label.partition(" ")
        if upos == "PROPN" and not term.form.islower():
            return term.form
        is_own = term.kind == ALONE and tag == term.profile.likeliest
        lemma = term.lemma if is_own else self._terms.lemma(self._bare[term.form], tag)
        for rule in self._lemma_rules[tag]:
            lemma = letter_pattern(rule["pattern"]).sub(rule["replace"], lemma)
        return lemma

    def _lemma_rules_of(self, tag: str) -> list[dict[str, str]]:
        return [r for r in self._pack.rules["treebank"]["lemmas"] if tag_pattern(r["tags"])(tag)]

    def lemma(self, term: Term, label: str) -> str:
        lemma = self.proposed_lemma(term, label)
        if term.lower not in self._relemmatized:
            return lemma
        return self._lemmas.get(lemma_key(term, label, lemma), lemma)


def lemma_key(term: Term, label: str, lemma: str) -> str:
    return f"{term.lower} {label.partition(' ')[0]} {lemma.lower()}"


class WordLevel:
    def __init__(self, pack: Pack, terms: Candidates, values: dict[str, Any]) -> None:
        self._tagset = pack.tagset
        self._candidates = WordCandidates(pack, terms, values)
        self._level = None
        if values:
            labels = TagInventory(pack.tagset, values["tags"], values["parts"])
            self._level = Level(values, labels, self._candidates.describe, self._picked)
        self._chains = PerStretch(self._chain)
        self._shared: Memo[tuple[tuple[str, ...], tuple[Arc, ...]], Stretch] = Memo(
            lambda key: word_chain(Stretch(*key, len(key[1])))
        )
        self._untaught = PerStretch(self._first_choices)
        self._confident = Memo(_with_confidences)
        self._columns = Memo(self._label_columns)

    def words(self, tagged: Window) -> list[Words] | Numbered[Words]:
        chains = self._chains(tagged.terms)
        words = self._level.best(chains, tagged.bounds) if self._level else self._untaught(chains)
        if isinstance(tagged.terms, Numbered):  # the tagger's shared paths have no confidences
            return words
        return list(map(self._confident.__getitem__, zip(tagged.terms, words, strict=True)))

    def _chain(self, tagged: Stretch) -> Stretch:
        if not tagged.arcs or tagged.arcs[0].confidence is None:
            return word_chain(tagged)
        # Paths that differ only in their confidences share one chain.
        return self._shared[tagged.tokens, tuple([Arc(*arc[:-1]) for arc in tagged.arcs])]

    def _first_choices(self, chain: Stretch) -> Words:
        terms = map(self._candidates.describe, chain.arcs)
        return self._picked(chain, [(at, term, 0) for at, term in enumerate(terms)])

    def _label_columns(self, label: str) -> tuple[str, str, str]:
        upos, _, tag = label.partition(" ")
        return upos, tag, self._tagset.info(tag).feats

    def _picked(self, chain: Stretch, picks: list[Pick]) -> Words:
        words = []
        for at, term, candidate in picks:
            arc, label = chain.arcs[at], term.profile.tags[candidate]
            misc = ""
            if len(arc.words) > 1:
                upos = self._tagset.info(term.profile.likeliest).upos
                misc = f"MWE={'_'.join([word.form for word in arc.words])}\tMWEPOS={upos}"
            lemma = self._candidates.lemma(term, label)
            columns = arc.form, lemma, *self._columns[label], arc.first, misc
            words.append(tuple.__new__(UniversalWord, columns))
        return Words(chain.tokens, words)


def _with_confidences(key: tuple[Stretch, Words]) -> Words:
    tagged, words = key
    chances = [arc.confidence for arc in tagged.arcs for _ in arc.words or [arc]]
    return words if set(chances) <= {None} else Words(words.tokens, words, chances)
