"""The second level: a treebank's tags and lemma for each word, also inside joined terms.

A label is a universal tag, a space and one of the pack's tags. What a treebank teaches is edits:
a universal tag with another tag, or with none for "keep the tag".
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from preproc.lattice import NOTHING, Arc, Reading, Stretch, Window
from preproc.memo import Memo
from preproc.packs.letters import letter_pattern
from preproc.packs.pack import Pack
from preproc.packs.tagset import tag_pattern
from preproc.tagging.candidates import Candidates
from preproc.tagging.level import Level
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


class UniversalWord(NamedTuple):
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str
    token: int
    misc: str


def word_chain(tagged: Stretch) -> Stretch:
    """A stretch with an arc for each word, which holds its term's reading and its place in it."""
    return _chain_of(_word_arcs(tagged))


def _chain_of(arcs: tuple[Arc, ...]) -> Stretch:
    return Stretch(tuple([arc.form for arc in arcs]), arcs, len(arcs)) if arcs else NOTHING


def _word_arcs(tagged: Stretch) -> tuple[Arc, ...]:
    arcs: list[Arc] = []
    for arc in tagged.arcs:
        forms = [word.form for word in arc.words] or [arc.form]
        for at, form in enumerate(forms):
            place = (
                ALONE
                if len(forms) == 1
                else "last"
                if at + 1 == len(forms)
                else "inner"
                if at
                else "first"
            )
            node = len(arcs)
            arcs.append(Arc(node, node + 1, form, node, node, place, arc.readings[:1]))
    return tuple(arcs)


class WordCandidates:
    def __init__(self, pack: Pack, terms: Candidates, knowledge: dict[str, Any]) -> None:
        self._pack = pack
        self._terms = terms
        self._edits: dict[str, list[str]] = knowledge.get("edits", {})
        self._lemmas: dict[str, str] = knowledge.get("lemmas", {})
        self._profiles = Memo(self._profile)
        self._bare = Memo(self._describe_bare)

    def keys(self, arc: Arc) -> tuple[str, str, str]:
        """Where a word's edits are filed: under its term's class, its term's tag, and itself."""
        tag = arc.readings[0].tag if arc.readings else "X"
        scope = ALONE if arc.stage == ALONE else "capital" if arc.form[0].isupper() else "joined"
        word_class = self._pack.tagset.info(tag).word_class
        return f"{scope} {word_class}", f"{scope} tag {tag}", f"{scope} word {arc.form.lower()}"

    def own_profile(self, arc: Arc) -> Profile:
        """What the first level would make of the word by itself."""
        return self._bare[arc.form].profile

    def describe(self, arc: Arc) -> Term:
        readings = arc.readings or (Reading("X", arc.form),)
        edits = tuple([tuple(self._edits.get(key, ())) for key in self.keys(arc)])
        needs_own = arc.stage != ALONE or arc.form[0].isupper()
        own = self.own_profile(arc) if needs_own else None
        profile = self._profiles[readings[0].tag, arc.stage == ALONE, own, edits]
        return Term(
            arc.form, arc.form.lower(), arc.stage, readings[0].lemma, profile, readings, False
        )

    def _describe_bare(self, form: str) -> Term:
        token = self._terms.pipeline.tokens[form].arcs[0]
        is_whole = not token.words
        return self._terms.describe(token if is_whole else Arc(0, 1, form, 0, 0, "tokenizer", ()))

    def _profile(
        self, key: tuple[str, bool, Profile | None, tuple[tuple[str, ...], ...]]
    ) -> Profile:
        tag, is_alone, own, edits = key
        info = self._pack.tagset.info
        origins = {f"{info(tag).upos} {tag}": 1} if is_alone or not self._edits else {}
        bases = [tag]
        if own and (not is_alone or (self._edits and self._pack.is_name_tag(tag))):
            ranked = sorted(
                zip(own.tags, own.origins, strict=True), key=lambda pair: pair[0] != own.likeliest
            )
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
        for rule in self._pack.rules["treebank"]["lemmas"]:
            if tag_pattern(rule["tags"])(tag):
                lemma = letter_pattern(rule["pattern"]).sub(rule["replace"], lemma)
        return lemma

    def lemma(self, term: Term, label: str) -> str:
        lemma = self.proposed_lemma(term, label)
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
            self._level = Level(values, labels, self._candidates)
        # Equal chains are one stretch, whatever confidence or token their terms came with.
        self._shared: Memo[tuple[Arc, ...], Stretch] = Memo(_chain_of)
        self._chains: Memo[Stretch, Stretch] = Memo(lambda s: self._shared[_word_arcs(s)])
        self._words: Memo[tuple[Stretch, Stretch], tuple[UniversalWord, ...]] = Memo(
            lambda pair: tuple(self._universal(*pair))
        )

    def words(self, tagged: Window) -> list[tuple[UniversalWord, ...]]:
        chains = list(map(self._chains.__getitem__, tagged.stretches))
        labelled = self._level.best(chains, tagged.bounds) if self._level else chains
        return list(map(self._words.__getitem__, zip(tagged.stretches, labelled, strict=True)))

    def _universal(self, tagged: Stretch, labelled: Stretch) -> Iterator[UniversalWord]:
        arcs = iter(labelled.arcs)
        for term in tagged.arcs:
            misc = ""
            if len(term.words) > 1:
                upos = self._tagset.info(term.readings[0].tag if term.readings else "X").upos
                misc = f"MWE={'_'.join([word.form for word in term.words])}\tMWEPOS={upos}"
            for token in [word.token for word in term.words] or [term.first]:
                arc = next(arcs)
                label, lemma = arc.readings[0] if self._level else self._default(arc)
                upos, _, tag = label.partition(" ")
                yield UniversalWord(
                    arc.form, lemma, upos, tag, self._tagset.info(tag).feats, token, misc
                )
                misc = ""

    def _default(self, arc: Arc) -> Reading:
        term = self._candidates.describe(arc)
        return Reading(term.profile.tags[0], self._candidates.lemma(term, term.profile.tags[0]))
