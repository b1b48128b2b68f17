"""Ready-made extractors. Each sees one spelling, and perhaps a resource that the model keeps."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from preproc.errors import PreprocError
from preproc.files import read_text
from preproc.packs.cells import read_cells

_PATH_LENGTHS = (2, 4, 6, 8, 10, 12, 16, 20)
_COMMONEST_NGRAMS = 1000
_LONGEST_WORD = 30
_MOST_CLASSES = 16


class ReadyMade(NamedTuple):
    extract: Callable[[str, Any], list[str]]  # from a spelling and the resource
    read: Callable[[Path], Any] | None = None  # the resource, from the user's file
    learn: Callable[[Sequence[str]], Any] | None = None  # or from the corpus's forms
    places: tuple[int, ...] = (0,)


def _matching(pattern: str) -> ReadyMade:
    matches = re.compile(pattern, re.IGNORECASE).match
    return ReadyMade(lambda form, _: ["yes"] if matches(form) else [])


def _spelling(form: str, _: None) -> list[str]:
    tests = {
        "capitals": form.isupper(),
        "symbols": not any(map(str.isalnum, form)),
        "digits": form.isdigit(),
        "capitalised": form[0].isupper(),
        "digit": any(map(str.isdigit, form)),
        "hyphen": "-" in form,
        "period": "." in form,
    }
    return [f"length {min(len(form), _LONGEST_WORD)}", *filter(tests.get, tests)]


def _ngrams(form: str) -> list[str]:
    word = form[:_LONGEST_WORD].lower()
    return sorted({word[at : at + n] for n in (2, 3, 4) for at in range(len(word) - n + 1)})


def _commonest_ngrams(forms: Sequence[str]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for form, count in Counter(forms).items():
        counts.update(dict.fromkeys(_ngrams(form), count))
    return dict(counts.most_common(_COMMONEST_NGRAMS))


def _look_up(form: str, table: dict[str, Any]) -> Any:
    """Informal text varies in case and stretches letters, so try without those too."""
    lower = form.lower()
    squeezed = (re.sub(r"(.)\1+", kept, lower) for kept in (r"\1\1", r"\1"))
    return next(filter(None, map(table.get, (form, lower, *squeezed))), None)


def _cluster(form: str, paths: dict[str, str]) -> list[str]:
    path = _look_up(form, paths)
    return [f"{length} {path[:length]}" for length in _PATH_LENGTHS] if path else ["none"]


def _read_clusters(path: Path) -> dict[str, str]:
    """Rows of bits, word and count; or of a word and a number that has the first bit lowest."""
    from preproc.corpora.lines import numbered  # the corpus readers are slow to import

    rows = [(number, line.split()) for number, line in numbered(read_text(path)) if line]
    has_bits = 2 * sum(not cells[0].strip("01") for _, cells in rows) > len(rows)
    paths = {}
    for number, cells in rows:
        if has_bits and len(cells) in (2, 3) and not cells[0].strip("01"):
            paths[cells[1]] = cells[0]
        elif not has_bits and re.fullmatch(r"\d{1,18}", cells[-1]):
            paths[" ".join(cells[:-1])] = f"{int(cells[-1]):0{_PATH_LENGTHS[-1]}b}"[::-1]
        else:
            expected = "bits, a word and its count" if has_bits else "a word and a cluster number"
            raise PreprocError(f"{path}:{number}: expected {expected}")
    return paths


def _read_classes(path: Path) -> dict[str, list[str]]:
    """Rows of a word and its classes or tags. A word may have several rows."""
    classes: dict[str, set[str]] = {}
    for number, cells in read_cells(path, header=("word", "class")):
        word, *own = cells if len(cells) > 1 else cells[0].split()
        if not own:
            raise PreprocError(f"{path}:{number}: expected a word and its classes")
        classes.setdefault(word, set()).update(filter(None, own))
    return {word: sorted(own)[:_MOST_CLASSES] for word, own in classes.items()}


def _tags(form: str, dictionary: dict[str, list[str]]) -> list[str]:
    tags = _look_up(form, dictionary) or []
    return [*tags, f"all {' '.join(tags)}"]


READY = {
    "mention": _matching(r"@\w+"),
    "hashtag": _matching(r"#\d*[^\W\d]\w*"),
    "url": _matching(r"[a-z]+://\S|www\.\S|[\w-]+(\.[\w-]+)*\.([a-z]{2,4}/|(com|org|net)$)"),
    "email": _matching(r"[\w.+-]+@[\w-]+(\.[\w-]+)+$"),
    "spelling": ReadyMade(_spelling),
    "ngrams": ReadyMade(
        lambda form, common: [ngram for ngram in _ngrams(form) if ngram in common],
        learn=_commonest_ngrams,
    ),
    "brown": ReadyMade(_cluster, _read_clusters, places=(-1, 0, 1)),
    "word_classes": ReadyMade(lambda form, table: _look_up(form, table) or [], _read_classes),
    "tag_dictionary": ReadyMade(_tags, _read_classes, places=(-1, 0, 1)),
}
