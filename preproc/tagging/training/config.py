"""A recipe from a TOML file, or from a dict of the same shape."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from preproc.errors import PreprocError, UsageError
from preproc.extractor import Supplied, name_of, plug_in
from preproc.files import read_text
from preproc.packs.sources import RuleFiles
from preproc.tagging.extractors import Record
from preproc.tagging.extractors.ready import READY
from preproc.tagging.features import Templates
from preproc.tagging.learners import FEATURE_LEARNERS, learner_named
from preproc.tagging.training.material import StrPath
from preproc.tagging.training.recipe import FEATURE_SETS, Recipe

Config = StrPath | Mapping[str, Any] | None
_Keys = Sequence[str | int]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Extractor(_Table):
    name: str
    file: str | Path | None = None
    places: list[Annotated[int, Field(ge=-3, le=3)]] | None = None


class _Features(_Table):
    set: str = "default"
    templates: list[str] = []
    extractors: list[
        Annotated[_Extractor, BeforeValidator(lambda v: {"name": v} if isinstance(v, str) else v)]
    ] = []


class _Config(_Table):
    learner: str = Recipe.learner
    seed: int = Field(Recipe.seed, ge=0)
    guesses: int = Field(Recipe.guesses, ge=1)
    frequent: int = Field(Recipe.frequent, ge=1)
    lattice: bool = Recipe.lattice
    parameters: dict[str, Any] = {}
    features: _Features = _Features()


class _Source(RuleFiles):
    """One table, which blames a fault on its line if it came from a file."""

    def __init__(self, config: Config) -> None:
        self._files = []
        self.folder = Path()
        if config is None or isinstance(config, Mapping):
            self.table = dict(config or {})
            return
        path, text = Path(config), read_text(config)
        try:
            self.table = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            line = re.search(r"at line (\d+)", str(error))
            last = text.count("\n") + 1
            raise PreprocError(f"{path}:{line[1] if line else last}: {error}") from None
        self._files, self.folder = [(path, text, self.table)], path.parent

    def fail(self, keys: _Keys, cause: str) -> NoReturn:
        if self._files:
            super().fail(keys, cause)
        raise UsageError(f"{'.'.join(map(str, keys))}: {cause}")

    @contextmanager
    def blaming(self, *keys: str | int) -> Iterator[None]:
        try:
            yield
        except PreprocError as error:
            self.fail(keys, str(error))


def read_recipe(
    config: Config = None,
    learner: str | None = None,
    seed: int | None = None,
    supplied: Sequence[Supplied] = (),
    is_optional: bool = False,
) -> Recipe:
    """`learner` and `seed` override the config's. Every supplied extractor is used; if
    `is_optional`, a learner without features may ignore them."""
    source = _Source(config)
    try:
        given = _Config.model_validate(source.table)
    except ValidationError as error:
        source.fail(error.errors()[0]["loc"], error.errors()[0]["msg"])
    with source.blaming("learner"):
        learner_named(given.learner)
    learner_named(learner := learner or given.learner)
    for name, value in given.parameters.items():
        with source.blaming("parameters", name):
            Recipe(learner, parameters={name: value}).options()
    if seed is not None and seed < 0:
        raise UsageError(f"the seed must not be negative, as {seed} is")
    templates, records = _features(given.features, source, list(map(name_of, supplied)))
    if learner not in FEATURE_LEARNERS:
        if (supplied and not is_optional) or "features" in given.model_fields_set:
            raise UsageError(f"{learner} takes no features; {', '.join(FEATURE_LEARNERS)} do")
        templates, records = [], []
    return Recipe(
        learner,
        templates,
        given.parameters,
        given.seed if seed is None else seed,
        given.guesses,
        given.frequent,
        given.lattice,
        records,
        tuple(supplied),
    )


def _features(given: _Features, source: _Source, own: list[str]) -> tuple[list[str], list[Record]]:
    if given.set not in FEATURE_SETS:
        source.fail(("features", "set"), f"choose from {', '.join(FEATURE_SETS)}")
    templates, names = FEATURE_SETS[given.set]
    with source.blaming("features", "templates"):
        Templates(given.templates)
    extractors = [*(_Extractor(name=name) for name in names), *given.extractors]
    with source.blaming("features", "extractors"):
        records = [_record(item, source.folder) for item in extractors if item.name not in own]
    return [*templates, *given.templates], records + [{"name": name, "own": True} for name in own]


def _record(given: _Extractor, folder: Path) -> Record:
    name = given.name
    if name not in READY:
        if not plug_in(name):
            raise PreprocError(
                f"unknown extractor {name!r}: choose from {', '.join(READY)}, "
                f"or give yours with --extractor FILE.py:{name}"
            )
        return {"name": name, "own": True}
    ready = READY[name]
    record: Record = {"name": name, "places": given.places or list(ready.places)}
    if bool(ready.read) != bool(given.file):
        raise PreprocError(f"{name} takes {'a' if ready.read else 'no'} file")
    if ready.read and given.file:
        record["resource"] = ready.read(folder / given.file)
        if not record["resource"]:
            raise PreprocError(f"{folder / given.file}: the file lists no words")
    return record
