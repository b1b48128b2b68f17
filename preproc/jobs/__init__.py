"""What `segment`, `tag` and `convert` share: a job, and the ways to run it."""

from pathlib import Path
from typing import NamedTuple

from preproc.api import Settings
from preproc.formats import WRITERS
from preproc.inputs import InputOptions

INLINE = "inline"
"""The one output format that is not a `Writer`, as it needs the source of the input."""


class Job(NamedTuple):
    """All that decides an output, given its input. It travels to other processes."""

    settings: Settings
    format: str | None
    """With none, nothing is written: the job only learns names."""

    inputs: InputOptions = InputOptions()
    tags: bool = False
    confidence: bool = False
    nbest: int | None = None
    tagmap: Path | None = None
    names: tuple[Path, ...] = ()
    learns_names: bool = False

    @property
    def extension(self) -> str:
        return WRITERS[self.format].extension if self.format in WRITERS else ".xml"

    @property
    def files(self) -> list[Path]:
        """What it reads besides its input."""
        named = [self.tagmap, self.settings.model, *self.names, *self.settings.data]
        return [path for path in named if path]

    def learning(self) -> "Job":
        """The job that learns the names of the same input."""
        inputs = self.inputs._replace(in_place=False)
        if self.inputs.in_place:
            inputs = inputs._replace(format="xml")
        return Job(self.settings, None, inputs, names=self.names, learns_names=True)

    def absolute(self) -> "Job":
        """The same job, for a process with another working folder."""
        settings = self.settings._replace(
            data=tuple(path.absolute() for path in self.settings.data),
            model=self.settings.model and self.settings.model.absolute(),
        )
        names = tuple(path.absolute() for path in self.names)
        return self._replace(
            settings=settings, tagmap=self.tagmap and self.tagmap.absolute(), names=names
        )
