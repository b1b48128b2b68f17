"""Every accuracy figure, from raw text: `python -m tools.accuracy [--split test]`.

TreeGal has no dev split. Its training split stands in for the lattice and sentence figures, and
it has no tagger figures on dev. CTG, Porttinari and our everyday sentences have only dev, which is
reported either way.
UD AnCora dev trains the Spanish word level, so its tagger figures are too high, and are marked.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import preproc
from preproc.api import Analyser
from preproc.corpora import GoldSentence, read_corpus
from preproc.errors import PreprocError
from preproc.evaluation.confusions import confusions
from preproc.evaluation.conll import aligned_words, conll_scores, span_score
from preproc.evaluation.recall import Recall, lattice_recall
from preproc.evaluation.report import commonest, percent, sections, table
from preproc.evaluation.running import tagged
from preproc.evaluation.terms import TermAlignment
from preproc.evaluation.text import raw_text, solid, spans
from tools import corpora
from tools.sentence_peers import PEERS

# The first treebank of each language is the one whose conventions the pack follows.
TREEBANKS = {"gl": ("treegal", "ctg"), "es": ("ancora", "gsd"), "pt": ("bosque", "porttinari")}
TERM_CORPORA = {"gl": "XIADA", "es": "AnCora", "pt": "Bosque"}
PARTS = ("lattice", "sentences", "tagger")
_ONLY_DEV = ("ctg", "porttinari")
_COLUMNS = ("Tokens", "Sentences", "Words", "UPOS", "XPOS", "UFeats", "AllTags", "Lemmas")
_XIADA_UNJOINED = ("Data",)
_SAME_XPOS = ("treegal",)  # the other treebanks' XPOS is empty or in another tagset

Row = list[str]


@cache
def _treebank(name: str, split: str) -> list[GoldSentence]:
    return read_corpus(corpora.treebank(name, split))


@cache
def _paired_terms(lang: str, split: str) -> tuple[list[GoldSentence], int]:
    """The sentences that have raw text, and how many there are in all."""
    sentences = corpora.terms(lang, split)
    return [sentence for sentence in sentences if sentence.text], len(sentences)


class Measurer:
    def __init__(self, analysers: dict[str, Analyser], split: str) -> None:
        self._analysers, self._split = analysers, split
        self.errors: dict[str, Counter[str]] = {}

    def lattice(self) -> str:
        header = ["Lattice", "Gold splits", "Unsplit tokens", "Multiword terms", "Edges a word"]
        return table([header, *self._lattice_rows()])

    def sentences(self) -> str:
        rows = [["Sentence F1, natural layout", "preproc", *PEERS]]
        for lang, label, gold in self._main_treebanks():
            text = raw_text(gold, "natural")
            ours = [sentence.text for sentence in self._analysers[lang].segment(text)]
            splits = [ours, *(peer(text, lang) for peer in PEERS.values())]
            rows.append([label, *(_sentence_f1(gold, found) for found in splits)])
            expected = [sentence.text for sentence in gold]
            self.errors[f"{label}: sentence ends missed"] = _lone_ends(expected, ours)
            self.errors[f"{label}: sentence ends added"] = _lone_ends(ours, expected)
        return table(rows)

    def tagger(self) -> str:
        words = table([["F1, plain layout", *_COLUMNS], *self._word_rows()])
        return sections(words, self._xiada() if "gl" in self._analysers else "", self._everyday())

    def _main_treebanks(self) -> Iterator[tuple[str, str, list[GoldSentence]]]:
        for lang in self._analysers:
            name = TREEBANKS[lang][0]
            split = "train" if (name, self._split) == ("treegal", "dev") else self._split
            yield lang, f"UD {name} {split}", _treebank(name, split)

    def _lattice_rows(self) -> Iterator[Row]:
        for lang, label, gold in self._main_treebanks():
            text = raw_text(gold)
            lattices = self._analysers[lang].segment(text)
            recall = lattice_recall(gold, text, lattices, hyphenated=lang == "pt")
            shares = map(_share, (recall.splits, recall.unsplit))
            yield [label, *shares, "", f"{recall.edges_per_word:.3f}"]
            self.errors[f"{label}: splits missing"] = recall.splits.missed
            self.errors[f"{label}: whole tokens missing"] = recall.unsplit.missed
        for lang, analyser in self._analysers.items():
            gold, label = _paired_terms(lang, self._split)[0], f"{TERM_CORPORA[lang]} {self._split}"
            text = raw_text(gold, "natural")
            recall = lattice_recall(gold, text, analyser.segment(text))
            yield [label, "", "", _share(recall.joins), f"{recall.edges_per_word:.3f}"]
            self.errors[f"{label}: multiword terms missing"] = recall.joins.missed

    def _word_rows(self) -> Iterator[Row]:
        for lang, analyser in self._analysers.items():
            for name in TREEBANKS[lang]:
                split = "dev" if name in _ONLY_DEV else self._split
                if (name, split) == ("treegal", "dev"):
                    continue
                gold, label = _treebank(name, split), f"UD {name} {split}"
                label += " (trained on)" * ((name, split) == ("ancora", "dev"))
                system = tagged(analyser, raw_text(gold))
                scores = conll_scores(gold, system)
                hidden = () if name in _SAME_XPOS else ("XPOS", "AllTags")
                yield [label, *("-" if c in hidden else percent(scores[c].f1) for c in _COLUMNS)]
                pairs = aligned_words(gold, system)
                self.errors[f"{label}: UPOS"] = confusions(pairs, "upos")
                self.errors[f"{label}: UPOS by form"] = confusions(pairs, "upos", by_form=True)
                matched = [pair for pair in pairs if pair[1]]
                self.errors[f"{label}: lemmas"] = confusions(matched, "lemma", by_form=True)

    def _xiada(self) -> str:
        label, (gold, total) = f"XIADA {self._split}", _paired_terms("gl", self._split)
        shares = self._term_shares("gl", label, gold, _XIADA_UNJOINED)
        header = ["Gold terms right", "Sentences with text", "Extent", "And tag", "And lemma"]
        return table([header, [label, f"{len(gold)}/{total}", *shares]])

    def _everyday(self) -> str:
        rows = [["Model-labelled terms right", "Terms", "Extent", "And tag", "And lemma"]]
        for lang in self._analysers:
            gold, label = corpora.everyday(lang, "dev"), f"{lang} everyday dev"
            terms = sum(len(sentence.terms) for sentence in gold)
            rows.append([label, str(terms), *self._term_shares(lang, label, gold)])
        return table(rows)

    def _term_shares(
        self, lang: str, label: str, gold: list[GoldSentence], unjoin: tuple[str, ...] = ()
    ) -> Row:
        system = tagged(self._analysers[lang], raw_text(gold, "natural"), unjoin)
        alignment = TermAlignment(gold, system)
        self.errors[f"{label}: tags"] = confusions(alignment.pairs, "tag")
        self.errors[f"{label}: tags by form"] = confusions(alignment.pairs, "tag", by_form=True)
        return [percent(score.recall) for score in alignment.scores().values()]


def _share(recall: Recall) -> str:
    return f"{percent(recall.share)} ({recall.held}/{recall.total})"


def _sentence_f1(gold: list[GoldSentence], found: list[str]) -> str:
    """A tool may drop or rewrite characters, so its sentence ends are placed by searching."""
    text, place, pieces = solid(raw_text(gold)), 0, []
    for sentence in filter(None, map(solid, found)):
        start = text.find(sentence, place, place + len(sentence) + 1000)
        end = max(start, place) + len(sentence)
        pieces.append(text[place:end])
        place = end
    return percent(span_score((sentence.text for sentence in gold), pieces).f1)


def _lone_ends(ours: list[str], theirs: list[str]) -> Counter[str]:
    """The words around each sentence end of the first that the second lacks."""
    ends = {end for _, end in spans(theirs)}
    return Counter(
        f"{before.split()[-1]} | {after.split()[0]}"
        for before, after, (_, end) in zip(ours, ours[1:], spans(ours), strict=False)
        if end not in ends
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("-l", "--lang", choices=TREEBANKS, action="append", help="default: all")
    parser.add_argument("--only", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--model", type=Path, help="instead of the shipped one; needs one --lang")
    parser.add_argument(
        "--errors", type=int, nargs="?", const=15, default=0, metavar="N", help="list the commonest"
    )
    options = parser.parse_args()
    if options.errors and options.split == "test":
        parser.error("a test split is scored, never read: --errors needs --split dev")
    languages = options.lang or TREEBANKS
    if options.model and len(languages) != 1:
        parser.error("--model needs one --lang")
    analysers = {lang: preproc.load(lang, model=options.model) for lang in languages}
    measurer = Measurer(analysers, options.split)
    for part in options.only or PARTS:
        print(getattr(measurer, part)(), end="\n\n", flush=True)
    print(sections(*(commonest(*item, options.errors) for item in measurer.errors.items())))


if __name__ == "__main__":
    try:
        main()
    except PreprocError as error:
        sys.exit(str(error))
