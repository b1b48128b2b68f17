"""`preproc.train`, `evaluate` and `compare`. Each imports its machinery only when it is called."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from preproc.api import Analyser, StrPath, load
from preproc.errors import UsageError
from preproc.extractor import Supplied
from preproc.packs.store import load_pack

if TYPE_CHECKING:
    from preproc.tagging.training.config import Config
    from preproc.tagging.training.material import Corpora

NO_LANGUAGE = "xx"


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
    from preproc.tagging.training import course
    from preproc.tagging.training.config import read_recipe
    from preproc.tagging.training.material import Material, listed, names_of

    old = None if base is None else course.base_model(base, language)
    if old:
        language, own = old.manifest["language"], old.levels["terms"]["learner"]
        if learner not in (None, own):
            raise UsageError(f"the base model's learner is {own}, so it cannot go on as {learner}")
        learner = own
    recipe = read_recipe(config, learner, seed, extractors)
    layers, given = [Path(place) for place in data], listed(corpora)
    material = Material(load_pack(language or NO_LANGUAGE, layers), format, tags, encoding)
    sentences, held_out = material.read(given), material.read(dev)
    with course.showing(recipe.learner, progress) as shown:
        pack = material.pack
        model = course.learn(sentences, pack, recipe, names_of(given), held_out, old, shown)
    model.save(Path(output))
    return load(pack.language, data=layers, model=output, extractors=extractors)
