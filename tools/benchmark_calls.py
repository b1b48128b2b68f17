"""One library call, ours or a peer's, in a fresh process: prints the seconds that it took.

python -m tools.benchmark_calls CALL LANGUAGE FILE [lines]
"""

import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Call = Callable[[list[str]], object]


def _read_terms(results: Iterable[Any]) -> int:
    return sum(
        len([(edge.form, edge.start, edge.end, edge.readings) for edge in sentence])
        for sentences in results
        for sentence in sentences
    )


def ours(name: str, language: str) -> Call:
    import preproc

    analyser = preproc.load(language)
    calls: dict[str, Call] = {
        "segment, tokens": lambda texts: sum(
            len([(token.form, token.start, token.end) for token in sentence.tokens])
            for text in texts
            for sentence in analyser.segment(text)
        ),
        "segment, edges": lambda texts: _read_terms(map(analyser.segment, texts)),
        "tag, terms": lambda texts: _read_terms(map(analyser.tag, texts)),
        "tag_many, terms": lambda texts: _read_terms(analyser.tag_many(texts)),
    }
    return calls[name]


def spacy_call(name: str, language: str) -> Call:
    import spacy

    nlp = spacy.blank("es" if language == "gl" else language)  # it has no Galician
    nlp.max_length = sys.maxsize
    if name == "spacy tokenizer":
        return lambda texts: sum(len(nlp(text)) for text in texts)
    nlp.add_pipe("sentencizer")
    return lambda texts: sum(
        len([(token.text, token.idx, token.idx + len(token)) for token in sentence])
        for text in texts
        for sentence in nlp(text).sents
    )


def blingfire_call() -> Call:
    from blingfire import text_to_sentences, text_to_words

    return lambda texts: sum(
        len(text_to_words(sentence))
        for text in texts
        for sentence in text_to_sentences(text).split("\n")
    )


def main() -> None:
    name, language, path, *by_line = sys.argv[1:]
    text = Path(path).read_text("utf-8")
    if name == "blingfire":
        call = blingfire_call()
    else:
        call = (spacy_call if name.startswith("spacy") else ours)(name, language)
    call(["A b, 1."])  # loading is timed by the commands
    texts = [line for line in text.splitlines() if line] if by_line else [text]
    start = time.perf_counter()
    call(texts)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main()
