"""The public corpora, split, and in each pack's tagset.

They are looked for in PREPROC_CORPORA, by default `../shared/corpora` beside the checkout.
"""

import os
import tomllib
from pathlib import Path

from preproc.corpora import GoldSentence, read_corpus
from preproc.errors import PreprocError, UsageError
from tools import corpora_ancora, corpora_bosque, corpora_xiada

CHECKOUT = Path(__file__).resolve().parent.parent
LABELLED = CHECKOUT / "labelled"
SPLITS = ("train", "dev", "test")
FACTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def root() -> Path:
    return Path(os.environ.get("PREPROC_CORPORA") or CHECKOUT.parent / "shared" / "corpora")


def treebank(name: str, split: str) -> Path:
    """The CoNLL-U file of treegal, ctg, ancora, gsd, bosque or porttinari."""
    return _existing(f"{FACTS['treebanks'][name]}-ud-{split}.conllu")


def terms(lang: str, split: str) -> list[GoldSentence]:
    """A split of the corpus that the language's model learns from, in document order."""
    if split not in SPLITS:
        raise UsageError(f"unknown split {split!r}; give one of {', '.join(SPLITS)}")
    match lang:
        case "gl":
            return corpora_xiada.read(_existing("gl/xiada"), split, FACTS["xiada"])
        case "es":
            return corpora_ancora.read(_existing("es/ancora"), split, FACTS["ancora"])
        case "pt":
            return corpora_bosque.read(treebank("bosque", split), FACTS["bosque"])
    raise UsageError(f"there is no corpus for the language {lang!r}")


def everyday(lang: str, split: str) -> list[GoldSentence]:
    """Our own model-labelled sentences, in the registers that news lacks: train or dev."""
    paths = sorted((LABELLED / lang).glob("*.vert"))
    wanted = [path for path in paths if split == ("dev" if path.name[:4] == "dev-" else "train")]
    return [sentence for path in wanted for sentence in read_corpus(path)]


def _existing(name: str) -> Path:
    path = root() / name
    if not path.exists():
        raise PreprocError(f"{path}: no such corpus; PREPROC_CORPORA names the folder of corpora")
    return path
