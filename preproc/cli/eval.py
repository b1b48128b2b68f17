"""Score the tagger, from raw text, against an annotated corpus; or score a file against it.

examples:
  preproc eval -l gl gold.conllu
  preproc eval --model mine.model held-out.vert
  preproc eval gold.conllu --system other-tagger.conllu
  preproc eval first-annotator.jsonl --system second-annotator.jsonl
"""

import argparse
from pathlib import Path

from preproc.api import Analyser
from preproc.cli import report
from preproc.cli.options import add_chain_options, add_model_option, add_pack_options, settings_from
from preproc.corpora import READERS, GoldSentence, read_corpus
from preproc.corpora.conllu import TAG_CHOICES
from preproc.corpora.gold import only_reviewed
from preproc.errors import UsageError
from preproc.evaluation.confusions import confusions
from preproc.evaluation.conll import aligned_words, conll_scores
from preproc.evaluation.recall import lattice_recall
from preproc.evaluation.report import commonest, percent, recall_table, score_table, sections, table
from preproc.evaluation.running import tagged
from preproc.evaluation.score import ratio
from preproc.evaluation.terms import TermAlignment
from preproc.evaluation.text import raw_text, reviewed_by_both


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD", help="an annotated corpus")
    add_pack_options(parser)
    add_chain_options(parser)
    add_model_option(parser)
    parser.add_argument("--system", type=Path, metavar="FILE", help="score this file instead")
    parser.add_argument("--from", dest="format", choices=READERS, help="the format of GOLD")
    parser.add_argument("--system-from", choices=READERS, help="the format of --system")
    parser.add_argument("--encoding", help="of both files (default: UTF-8, UTF-16 or Windows)")
    parser.add_argument(
        "--tags",
        choices=TAG_CHOICES,
        default="auto",
        help="a term's tag, where one file is CoNLL-U",
    )
    parser.add_argument(
        "--layout",
        choices=("plain", "natural"),
        default="plain",
        help="natural: a sentence with no final punctuation ends its line of the raw text",
    )
    parser.add_argument(
        "--confusions", type=int, default=10, metavar="N", help="how many to list (default: 10)"
    )


def run(options: argparse.Namespace) -> None:
    if options.system and options.model:
        raise UsageError("give --system or --model, not both")

    def read(path: Path, format: str | None) -> list[GoldSentence]:
        return read_corpus(path, format, tags=options.tags, encoding=options.encoding)

    gold = read(options.gold, options.format)
    if options.system:
        gold, system = reviewed_by_both(gold, read(options.system, options.system_from))
        last = _agreement(TermAlignment(gold, system))
    else:
        gold = only_reviewed(gold)
        analyser = Analyser(settings_from(options))
        if not all(sentence.text for sentence in gold):
            report(f"{options.gold} has no raw text, so its terms are joined with spaces")
        text = raw_text(gold, options.layout)
        system = tagged(analyser, text)
        last = recall_table(lattice_recall(gold, text, analyser.segment(text)))
    if gold[0].tokens and system[0].tokens:
        scores, errors = conll_scores(gold, system), confusions(aligned_words(gold, system), "upos")
    else:
        alignment = TermAlignment(gold, system)
        scores, errors = alignment.scores(), confusions(alignment.pairs, "tag")
    listed = commonest("Gold -> system", errors, options.confusions)
    print(sections(score_table(scores), last, listed))


def _agreement(alignment: TermAlignment) -> str:
    scores = alignment.scores()
    shared = scores["Terms"].correct
    return table(
        [
            ["Agreement on shared terms", str(shared)],
            ["Same tag", percent(ratio(scores["Tags"].correct, shared))],
            ["Cohen's kappa", f"{alignment.kappa():.3f}"],
        ]
    )
