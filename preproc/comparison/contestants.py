"""What can be compared. This file imports nothing heavy, as `preproc` exports it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from preproc.api import Analyser, StrPath


class Output(NamedTuple):
    """Another tool's output. Its extension implies the format, and the format the tagset."""

    path: StrPath
    format: str | None = None
    tagset: str | None = None


System = StrPath | Mapping[str, Any] | Analyser | Output
"""A learner's name, a config (a .toml file or a dict), a loaded model, or a file of output."""
