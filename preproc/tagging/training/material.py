"""Reading a user's corpora for training or scoring."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from preproc.corpora import GoldSentence, format_of, read_corpus
from preproc.corpora.gold import only_reviewed
from preproc.packs.pack import Pack

StrPath = str | os.PathLike[str]
Corpora = StrPath | Iterable[StrPath | GoldSentence]
"""A file, several files, or sentences."""


def listed(corpora: Corpora) -> list[StrPath | GoldSentence]:
    return [corpora] if isinstance(corpora, str | os.PathLike) else list(corpora)


def names_of(corpora: Sequence[StrPath | GoldSentence]) -> list[str]:
    """Without their folders, which a model that is passed on should not reveal."""
    return [Path(item).name for item in corpora if not isinstance(item, GoldSentence)]


@dataclass
class Material:
    """Reads corpora alike: what `tags="auto"` means is settled by the first CoNLL-U file."""

    pack: Pack
    format: str | None = None
    tags: str = "auto"
    encoding: str | None = None
    reviewed_only: bool = True  # in our jsonl, if some sentences are marked as reviewed

    def read(self, corpora: Corpora) -> list[GoldSentence]:
        sentences = []
        for item in listed(corpora):
            sentences += [item] if isinstance(item, GoldSentence) else self._file(Path(item))
        return [sentence for sentence in sentences if sentence.terms]

    def _file(self, path: Path) -> list[GoldSentence]:
        format = self.format or format_of(path)
        if format == "conllu" and self.tags == "auto":
            sentences = read_corpus(path, format, tags="upos+feats", encoding=self.encoding)
            self.tags = "xpos" if self._is_better_in_xpos(sentences) else "upos+feats"
            if self.tags != "xpos":
                return sentences
        sentences = read_corpus(path, format, tags=self.tags, encoding=self.encoding)
        return only_reviewed(sentences) if self.reviewed_only else sentences

    def _is_better_in_xpos(self, sentences: list[GoldSentence]) -> bool:
        """UPOS and features can be given back only if the tag holds them, or the pack knows it."""
        words = [word for s in sentences for token in s.tokens for word in token.words]
        tagset = self.pack.tagset
        known = sum(bool(word.xpos and tagset.classes) and word.xpos in tagset for word in words)
        return 2 * known > len(words) or not any(word.upos for word in words)
