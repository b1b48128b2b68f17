"""Model files: a zip of JSON and NumPy arrays, so that loading one runs no code from it."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from preproc.errors import PreprocError
from preproc.files import replacing, reporting
from preproc.packs.store import DATA

FORMAT = "preproc-model"
VERSION = 2  # version 1 has no rival lemmas
SHIPPED = "shipped"
"""Names the language's own model where a path is expected."""
_MANIFEST = "manifest.json"
_LARGEST_MEMBER = 1 << 30


@dataclass
class Model:
    """`manifest` says what the model is. `levels` has the values of `terms`, and maybe `words`."""

    manifest: dict[str, Any]
    levels: dict[str, dict[str, Any]]

    def save(self, path: str | Path) -> None:
        """Write the file whole or not at all. Equal models give equal bytes."""
        import numpy as np

        members = {}
        for level, values in self.levels.items():
            for name, value in sorted(values.items()):
                if isinstance(value, np.ndarray):
                    np.save(buffer := io.BytesIO(), value, allow_pickle=False)
                    members[f"{level}/{name}.npy"] = buffer.getvalue()
                else:
                    members[f"{level}/{name}.json"] = _json(value)
        checksums = {name: zlib.crc32(content) for name, content in members.items()}
        manifest = self.manifest | {"format": FORMAT, "version": VERSION, "members": checksums}
        members = {_MANIFEST: _json(manifest)} | members
        with replacing(Path(path)) as stream, zipfile.ZipFile(stream, "w") as archive:
            for name, content in members.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def shipped_model(language: str) -> Path:
    path = DATA / "models" / f"{language}.model"
    if not path.exists():
        raise PreprocError(f"no model ships for {language!r}: train one, and name it with --model")
    return path


@contextmanager
def refusing_damage(path: object) -> Iterator[None]:
    try:
        yield
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
    ):
        raise PreprocError(f"{path}: not a preproc model, or truncated or damaged") from None


def read_manifest(path: Path) -> dict[str, Any]:
    with reporting(path), refusing_damage(path), zipfile.ZipFile(path) as archive:
        manifest: dict[str, Any] = json.loads(_member(archive, _MANIFEST))
        if manifest["format"] != FORMAT:
            raise ValueError
        if manifest["version"] not in range(1, VERSION + 1):
            version = manifest["version"]
            raise PreprocError(
                f"{path}: model format {version}, but this preproc reads up to {VERSION}"
            )
        found = {member.filename: member.CRC for member in archive.infolist()}
        if found != manifest["members"] | {_MANIFEST: found[_MANIFEST]}:
            raise ValueError
        manifest["language"], manifest["skip"] = str(manifest["language"]), list(manifest["skip"])
        return manifest


def language_of(path: Path) -> str:
    return str(read_manifest(path)["language"])


def read_level(path: Path, level: str) -> dict[str, Any]:
    import numpy as np

    values = {}
    with reporting(path), refusing_damage(path), zipfile.ZipFile(path) as archive:
        for member in map(Path, archive.namelist()):
            if member.parent.name == level:
                content = _member(archive, member.as_posix())
                is_array = member.suffix == ".npy"
                values[member.stem] = (
                    np.load(io.BytesIO(content), allow_pickle=False)
                    if is_array
                    else json.loads(content)
                )
    return values


def read_model(path: Path) -> Model:
    manifest = read_manifest(path)
    levels = {level: read_level(path, level) for level in ("terms", "words")}
    return Model(manifest, {level: values for level, values in levels.items() if values})


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    if archive.getinfo(name).file_size > _LARGEST_MEMBER:
        raise ValueError
    return archive.read(name)
