"""Scoring systems on one test corpus, or on its folds."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from preproc.api import Analyser
from preproc.comparison.result import Result
from preproc.comparison.systems import Run, sentence_pipeline, size_of, timed
from preproc.corpora import GoldSentence
from preproc.errors import UsageError
from preproc.evaluation.overlap import overlap_metrics
from preproc.evaluation.resampling import k_fold
from preproc.evaluation.terms import vocabulary
from preproc.evaluation.universal import to_universal
from preproc.packs.pack import Pack
from preproc.tagging.model import Model, read_manifest, shipped_model
from preproc.tagging.tagger import Tagger, load_tagger
from preproc.tagging.training import Progress
from preproc.tagging.training.course import Course, learn, showing
from preproc.tagging.training.recipe import Recipe

_WARM_UP_SENTENCES = 3


@dataclass
class Trial:
    """With `tagset`, the gold's, tags are compared as universal ones, and overlap is measured."""

    pack: Pack
    gold: Sequence[GoldSentence]
    training: Sequence[GoldSentence] = ()
    folds: int | None = None
    gold_terms: bool = False
    tagset: str | None = None
    wordnet: Container[tuple[str, str]] | None = None
    timing: Sequence[GoldSentence] = field(default=(), repr=False)  # for time against input size
    progress: bool = False

    def of_recipe(self, name: str, recipe: Recipe, base: Model | None = None) -> Result:
        if not self.training and not self.folds and recipe.learner != "dictionary":
            raise UsageError(f"{name} must learn: give a training corpus, or a number of folds")
        splits = list(k_fold(self.gold, self.folds)) if self.folds else [([], list(self.gold))]
        result, output = Result(name, order=recipe.options().get("order")), []
        costs = []
        # The kernels load on first use, which is no part of a learner's cost.
        sample = [*self.training, *self.gold][:_WARM_UP_SENTENCES]
        self._trained(recipe, sample, base)[1](sample)
        for number, (rest, gold) in enumerate(splits, 1):
            training = [*self.training, *rest]
            label = f"{name}, fold {number}/{len(splits)}" if self.folds else name
            with showing(label, self.progress) as progress:
                model, run, learning = self._trained(recipe, training, base, progress)
            system, tagging = timed(lambda: run(gold))  # noqa: B023
            self._add(result, gold, system, training)
            output += system
            costs.append((learning, tagging))
        result.training_time, result.size = fmean(cost for cost, _ in costs), size_of(model)
        return self._finished(result, output, run, sum(cost for _, cost in costs))

    def _trained(
        self,
        recipe: Recipe,
        training: Sequence[GoldSentence],
        base: Model | None,
        progress: Progress | None = None,
    ) -> tuple[Model, Run, float]:
        model, seconds = timed(
            lambda: learn(training, Course(self.pack, recipe, base), progress=progress, words=False)
        )
        pipeline = sentence_pipeline(self.pack, model.manifest["skip"])
        tagger = Tagger(pipeline, model.levels["terms"], supplied=recipe.supplied)
        return model, self._run(tagger, recipe.lattice), seconds

    def of_model(self, name: str, analyser: Analyser) -> Result:
        settings = analyser.settings
        path = settings.model or shipped_model(settings.language)
        pipeline = sentence_pipeline(analyser.pack, [*settings.skip, *read_manifest(path)["skip"]])
        run = self._run(load_tagger(pipeline, path, settings.extractors), True)
        run(self.gold[:_WARM_UP_SENTENCES])
        system, seconds = timed(lambda: run(self.gold))
        result = Result(name, size=Path(path).stat().st_size)
        self._add(result, self.gold, system, self.training)
        return self._finished(result, system, run, seconds)

    def of_output(
        self, name: str, system: Sequence[GoldSentence], tagset: str | None = None
    ) -> Result:
        result = Result(name)
        self._add(result, self.gold, system, self.training, tagset)
        result.overlap = self._overlap(system, tagset)
        return result

    def _run(self, tagger: Tagger, lattice: bool) -> Run:
        has_lattice = lattice and bool(tagger.pipeline.pack.compiled["counts"])
        return Run(tagger, has_lattice and not self.gold_terms)

    def _finished(
        self, result: Result, system: Sequence[GoldSentence], run: Run, seconds: float
    ) -> Result:
        result.speed = result.tags.gold / seconds if seconds else None
        result.times = run.times(self.timing) if self.timing else []
        result.overlap = self._overlap(system)
        return result

    def _add(
        self,
        result: Result,
        gold: Sequence[GoldSentence],
        system: Sequence[GoldSentence],
        training: Sequence[GoldSentence],
        tagset: str | None = None,
    ) -> None:
        result.add(self._mapped(gold), self._mapped(system, tagset), vocabulary(training))

    def _overlap(
        self, system: Sequence[GoldSentence], tagset: str | None = None
    ) -> dict[str, float]:
        if not self.tagset:
            return {}
        return overlap_metrics(self._mapped(self.gold), self._mapped(system, tagset), self.wordnet)

    def _mapped(
        self, sentences: Sequence[GoldSentence], tagset: str | None = None
    ) -> Sequence[GoldSentence]:
        return to_universal(sentences, tagset or self.tagset) if self.tagset else sentences
