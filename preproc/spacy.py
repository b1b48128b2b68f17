"""preproc as the tokenizer of a spaCy pipeline. It needs the `spacy` extra.

A spaCy token is a token of ours, since a `Doc`'s text is that of its tokens. The words of a split
token are in `token._.words`, and the terms are `doc.spans["terms"]`, labelled with their tags.
"""

from collections.abc import Callable, Iterator
from importlib.util import find_spec
from typing import Any, NamedTuple

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Span, Token
from spacy.util import DummyTokenizer, registry
from spacy.vocab import Vocab

from preproc import api
from preproc.lattice import Sentence
from preproc.tagging.words import UniversalWord

_NAME = "preproc.Tokenizer.v1"

Token.set_extension("words", default=(), force=True)


def load(language: str, **options: Any) -> Language:
    """A pipeline that segments, tags and lemmatizes. The options are those of `preproc.load`.

    They go into spaCy's configuration, so paths are given as strings.
    """
    tokenizer = {"@tokenizers": _NAME, "language": language, "options": options}
    known = language if find_spec(f"spacy.lang.{language}") else "xx"
    return spacy.blank(known, config={"nlp": {"tokenizer": tokenizer}})


def create_tokenizer(language: str, options: dict[str, Any]) -> Callable[[Language], "Tokenizer"]:
    return lambda nlp: Tokenizer(nlp.vocab, api.load(language, **options))


registry.tokenizers.register(_NAME, func=create_tokenizer)


class _Row(NamedTuple):
    """One spaCy token. Without words, it is blanks or invisible characters."""

    text: str
    space: bool
    opens_sentence: bool = False
    words: tuple[UniversalWord, ...] = ()


class Tokenizer(DummyTokenizer):
    def __init__(self, vocab: Vocab, analyser: api.Analyser) -> None:
        self.vocab = vocab
        self.analyser = analyser

    def __call__(self, text: str) -> Doc:
        tagged = list(self._tagged(text))
        rows = list(_rows(text, tagged))
        doc = Doc(
            self.vocab,
            words=[row.text for row in rows],
            spaces=[row.space for row in rows],
            sent_starts=[row.opens_sentence for row in rows],
            tags=["+".join([word.xpos for word in row.words]) or "_SP" for row in rows],
            pos=[row.words[0].upos if row.words else "SPACE" for row in rows],
            morphs=[row.words[0].feats if row.words else "" for row in rows],
            lemmas=[" ".join([word.lemma for word in row.words]) or row.text for row in rows],
        )
        for token, row in zip(doc, rows, strict=True):
            if len(row.words) > 1:
                token._.words = [word[:5] for word in row.words]
        starting = {token.idx: token.i for token in doc}
        ending = {token.idx + len(token): token.i + 1 for token in doc}
        doc.spans["terms"] = [
            Span(doc, starting[edge.start], ending[edge.end], edge.tag)
            for sentence, _ in tagged
            for edge in sentence.edges
        ]
        return doc

    def _tagged(self, text: str) -> Iterator[tuple[Sentence, list[list[UniversalWord]]]]:
        """Each sentence, with the words of each of its tokens."""
        tagger = self.analyser.tagger
        for window in map(tagger.tag, self.analyser.windows(text)):
            by_token: list[list[UniversalWord]] = [[] for _ in window.forms]
            for at, words in enumerate(tagger.words(window)):
                for word in words:
                    by_token[at + word.token].append(word)
            for sentence, (first, stop) in zip(window, window.bounds, strict=True):
                yield sentence, by_token[first:stop]


def _rows(text: str, tagged: list[tuple[Sentence, list[list[UniversalWord]]]]) -> Iterator[_Row]:
    """As in spaCy, one space belongs to the token before it, and other blanks are a token."""
    reached = 0
    for sentence, by_token in tagged:
        for (_, start, end), words in zip(sentence.tokens, by_token, strict=True):
            opens = start == sentence.start
            if start > reached:
                yield _Row(text[reached:start], False, opens_sentence=not reached)
                opens = opens and reached > 0
            space = text.startswith(" ", end)
            yield _Row(text[start:end], space, opens, tuple(words))
            reached = end + space
    if reached < len(text):
        yield _Row(text[reached:], False, opens_sentence=not reached)
