"""From what a user names, to the results of those systems."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from preproc.api import Analyser
from preproc.comparison.contestants import Output, System
from preproc.comparison.result import Result
from preproc.comparison.trial import Trial
from preproc.corpora import format_of
from preproc.errors import UsageError
from preproc.extractor import Supplied
from preproc.tagging.training.config import read_recipe
from preproc.tagging.training.material import Material
from preproc.tagging.training.recipe import Recipe

_TAGSETS = {"treetagger": "treetagger", "iula": "iula", "freeling": "eagles", "naf": "eagles"}


def named(systems: Iterable[System] | Mapping[str, System]) -> dict[str, System]:
    if isinstance(systems, Mapping):
        return dict(systems)
    names: dict[str, System] = {}
    for system in [systems] if isinstance(systems, str) else systems:
        name = own = _name(system)
        number = 1
        while name in names:
            name = f"{own} ({(number := number + 1)})"
        names[name] = system
    return names


def _name(system: System) -> str:
    if isinstance(system, Analyser):
        return system.settings.model.name if system.settings.model else "shipped"
    if isinstance(system, Mapping):
        settings = (f"{name}={value}" for name, value in system.get("parameters", {}).items())
        return " ".join([system.get("learner", Recipe.learner), *settings])
    return Path(system.path if isinstance(system, Output) else system).name


def results_of(
    systems: Mapping[str, System],
    trial: Trial,
    material: Material,
    seed: int | None,
    supplied: Sequence[Supplied],
) -> list[Result]:
    """Every file is read before anything is trained, so that a fault shows at once."""
    if not systems:
        raise UsageError("name at least one learner, model or output file")
    ready: dict[str, Any] = {}
    for name, system in systems.items():
        if isinstance(system, Analyser):
            ready[name] = system
        elif isinstance(system, Mapping) or str(system).lower().endswith(".toml"):
            ready[name] = _recipe(system, None, seed, supplied, trial)
        elif isinstance(system, str) and system.isidentifier():
            ready[name] = _recipe(None, system, seed, supplied, trial)
        else:
            output = system if isinstance(system, Output) else Output(system)
            format = output.format or format_of(Path(output.path))
            sentences = replace(material, format=format, reviewed_only=False).read(output.path)
            ready[name] = trial.of_output(name, sentences, output.tagset or _TAGSETS.get(format))
    return [
        trial.of_recipe(name, system)
        if isinstance(system, Recipe)
        else trial.of_model(name, system)
        if isinstance(system, Analyser)
        else system
        for name, system in ready.items()
    ]


def _recipe(
    config: Any, learner: str | None, seed: int | None, supplied: Sequence[Supplied], trial: Trial
) -> Recipe:
    recipe = read_recipe(config, learner, seed, supplied, is_optional=True)
    return replace(recipe, lattice=recipe.lattice and not trial.gold_terms)
