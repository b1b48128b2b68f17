"""Finding a pack's sources, and its compiled form: in the wheel, in the cache, or made now."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from preproc.errors import PreprocError, UsageError
from preproc.files import replacing, reporting
from preproc.packs.kinds import LEMMA_KINDS
from preproc.packs.pack import Pack

GENERIC = "xx"
_COMPILED_VERSION = 8
_LARGE_FILE = 8_000_000
_PACKAGE = Path(__file__).parent.parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
"""Holds lexicons/, rules/ and models/: inside an installed package, or beside it in a checkout."""


class Sources(NamedTuple):
    rules: list[Path]
    lexicons: list[Path]


def languages() -> list[str]:
    return sorted(folder.name for folder in (DATA / "rules").glob("??"))


def load_pack(language: str, data: Iterable[Path] = (), into: Path | None = None) -> Pack:
    """The pack of a language, under users' folders or files. `into` is for building a wheel."""
    if language not in languages():
        raise UsageError(f"unknown language {language!r}: choose from {', '.join(languages())}")
    own = _sources([DATA / "rules" / GENERIC] * (language != GENERIC), required=False)
    more = _sources([DATA / "rules" / language, DATA / "lexicons" / language], required=False)
    own = Sources(own.rules + more.rules, more.lexicons)
    users = _sources(data, required=True)
    lemmas = Sources(
        own.rules, [path for path in own.lexicons if path.name.lower().startswith(LEMMA_KINDS)]
    )

    def inflect(folder: Path) -> None:
        from preproc.packs.compiler import compile_inflected

        compile_inflected(lemmas, folder)

    def compile_rest(folder: Path) -> None:
        from preproc.packs.compiler import compile_pack

        compile_pack(own, users, inflected, folder)

    # Inflection takes most of the time, so it is kept while only other files change.
    inflected = _compiled(f"{language}-inflected-{_digest(lemmas)}", inflect, into)
    folder = _compiled(f"{language}-{_digest(own, users)}", compile_rest, into)
    with reporting(folder):
        return Pack(language, folder, inflected)


def _sources(places: Iterable[Path], required: bool) -> Sources:
    files = []
    for place in places:
        if required and not place.exists():
            raise PreprocError(f"{place}: no such file or folder")
        inside = [place] if place.is_file() else sorted(place.rglob("*"))
        found = [path for path in inside if _is_source(path)]
        if required and not found:
            raise PreprocError(f"{place}: holds no .tsv, .csv or .toml file")
        files += found
    rules = [path for path in files if path.suffix.lower() == ".toml"]
    return Sources(rules, [path for path in files if path not in rules])


def _is_source(path: Path) -> bool:
    is_editors = path.name.startswith((".", "~$"))
    return path.suffix.lower() in (".toml", ".tsv", ".csv") and not is_editors


def _digest(*layers: Sources) -> str:
    digest = hashlib.sha1(str(_COMPILED_VERSION).encode())
    for layer in layers:
        for path in layer.rules + layer.lexicons:
            with reporting(path):
                digest.update(os.fsencode(path.name) + _content_digest(path))
        digest.update(b"\0")
    return digest.hexdigest()[:20]


def _content_digest(path: Path) -> bytes:
    """A file's hash. That of a large one is kept until the file is touched."""
    stat = path.stat()
    if stat.st_size < _LARGE_FILE:
        return hashlib.sha1(path.read_bytes()).digest()
    identity = f"{path.resolve()} {stat.st_ino} {stat.st_size} {stat.st_ctime_ns}"
    stamp = cache_folder() / f"{hashlib.sha1(os.fsencode(identity)).hexdigest()}.digest"
    if not stamp.exists():
        with replacing(stamp) as stream:
            stream.write(hashlib.sha1(path.read_bytes()).digest())
    return stamp.read_bytes()


def _compiled(name: str, build: Callable[[Path], None], into: Path | None) -> Path:
    shipped = DATA / "compiled" / name
    if into is None and shipped.is_dir():
        return shipped
    folder = (into or cache_folder()) / name
    if not folder.is_dir():
        from tempfile import TemporaryDirectory

        with reporting(folder), TemporaryDirectory(dir=folder.parent, prefix=".") as draft:
            (Path(draft) / name).mkdir()
            build(Path(draft) / name)
            with suppress(OSError):  # another process was first, with the same content
                (Path(draft) / name).rename(folder)
    return folder


@cache
def cache_folder() -> Path:
    """The user's cache or, with nowhere to write, a folder that lasts as long as the process."""
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("PREPROC_CACHE") or user_cache_path("preproc"))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    import atexit
    import shutil
    import tempfile

    folder = Path(tempfile.mkdtemp(prefix="preproc-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
