"""Puts the packs' sources, their compiled form and the models into the wheel."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompilePacks(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._compiled = TemporaryDirectory()
        if version == "editable":  # a checkout compiles on first use
            return
        sys.path.insert(0, self.root)
        from preproc.packs.store import languages, load_pack

        for language in languages():
            load_pack(language, into=Path(self._compiled.name))
        included = build_data["force_include"]
        included[self._compiled.name] = "preproc/data/compiled"
        for folder in ("lexicons", "rules", "models"):
            included[str(Path(self.root, folder))] = f"preproc/data/{folder}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._compiled.cleanup()
