"""`preproc.train`, `evaluate` and `compare`. Each imports its machinery only when it is called."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from preproc.api import Analyser, StrPath, load
from preproc.comparison.contestants import System
from preproc.errors import UsageError
from preproc.extractor import Supplied
from preproc.packs.store import GENERIC, load_pack

if TYPE_CHECKING:
    from preproc.comparison.result import Comparison, Result
    from preproc.tagging.training.config import Config
    from preproc.tagging.training.material import Corpora


def train(
    corpora: Corpora,
    output: StrPath,
    *,
    language: str | None = None,
    learner: str | None = None,
    config: Config = None,
    extractors: Sequence[Supplied] = (),
    seed: int | None = None,
    dev: Corpora = (),
    base: StrPath | None = None,
    data: Iterable[StrPath] = (),
    format: str | None = None,
    tags: str = "auto",
    encoding: str | None = None,
    progress: bool = False,
) -> Analyser:
    """Learn a model, write it to `output`, and give an analyser that uses it.

    `config` is a TOML file, or a dict like one, that picks learner, features and parameters.
    `extractors` are feature functions of your own. `dev` is scored after each epoch, and calibrates
    the confidences. `base` is a model, or "shipped", to which the corpora are added.
    """
    from preproc.tagging.training.course import learn, prepare, showing
    from preproc.tagging.training.material import Material, listed, names_of

    given, layers = listed(corpora), [Path(place) for place in data]
    course = prepare(language, layers, learner, config, extractors, seed, base)
    if bool(given) == (course.recipe.learner == "dictionary"):
        wanted = "no" if given else "a tagged"
        raise UsageError(f"{course.recipe.learner} learns from {wanted} corpus")
    material = Material(course.pack, format, tags, encoding)
    sentences, held_out = material.read(given), material.read(dev)
    with showing(course.recipe.learner, progress) as shown:
        model = learn(sentences, course, names_of(given), held_out, shown)
    model.save(Path(output))
    return load(course.pack.language, data=layers, model=output, extractors=extractors)


def compare(
    gold: Corpora,
    systems: Iterable[System] | Mapping[str, System],
    *,
    training: Corpora = (),
    folds: int | None = None,
    language: str | None = None,
    gold_terms: bool = False,
    tagset: str | None = None,
    wordnet: StrPath | None = None,
    extractors: Sequence[Supplied] = (),
    seed: int | None = None,
    data: Iterable[StrPath] = (),
    format: str | None = None,
    tags: str = "auto",
    encoding: str | None = None,
    timing: bool = True,
    progress: bool = False,
) -> Comparison:
    """Score systems on `gold`. Print the result for a table, or call its `write_html`.

    Learners learn from `training`, and with `folds` from the rest of `gold` too. With a language,
    each sentence is segmented from its text, unless `gold_terms`. `tagset` names the gold's: tags
    are then compared as the 12 universal ones, and overlap is measured, also in a `wordnet` file.
    `timing` measures time against input size.
    """
    from preproc.comparison.entrants import named, results_of
    from preproc.comparison.result import Comparison
    from preproc.comparison.trial import Trial
    from preproc.evaluation.overlap import read_wordnet
    from preproc.tagging.training.material import Material

    if wordnet and not tagset:
        raise UsageError("wordnet counts need universal tags, so name the gold's tagset")
    entrants = named(systems)
    packs = (system.pack for system in entrants.values() if isinstance(system, Analyser))
    pack = None if language else next(packs, None)
    pack = pack or load_pack(language or GENERIC, [Path(place) for place in data])
    material = Material(pack, format, tags, encoding)
    if not (sentences := material.read(gold)):
        raise UsageError("there is no gold sentence to score")
    trial = Trial(
        pack,
        sentences,
        material.read(training),
        folds,
        gold_terms,
        tagset,
        read_wordnet(Path(wordnet)) if wordnet else None,
        sentences if timing else (),
        progress,
    )
    return Comparison(results_of(entrants, trial, material, seed, extractors))


def evaluate(gold: Corpora, system: System, **options: Any) -> Result:
    """One system's accuracy, confusions and more. The options are those of `compare`."""
    return compare(gold, [system], **{"timing": False, **options}).results[0]
