"""Fuzz one of our readers with Atheris. Only PreprocError may escape from it.

    python -m tools.fuzz TARGET [--seconds 600] [--corpus FOLDER]
    python -m tools.fuzz TARGET --replay crash-FILE

The corpus folder keeps the inputs that reached new code. One that crashes is named on exit.
"""

import argparse
import sys
import tempfile
import warnings
from contextlib import suppress
from functools import partial
from pathlib import Path

import atheris

_ROOT = Path(__file__).parent.parent
# Numba compiles these modules from their bytecode, which instrumenting would spoil.
_COMPILED = [
    ".".join(path.relative_to(_ROOT).with_suffix("").parts)
    for path in _ROOT.glob("preproc/**/*.py")
    if b"@kernel" in path.read_bytes()
]

with atheris.instrument_imports(include=["preproc"], exclude=_COMPILED):
    from preproc import PreprocError
    from tools.fuzz_targets import TARGETS, Target


def attempt(target: Target, scratch: Path, data: bytes) -> None:
    with suppress(PreprocError):
        target.read(scratch, data)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--corpus", type=Path, help="default: preproc-fuzz/TARGET in $TMPDIR")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="run this input alone")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    target = TARGETS[options.target]
    corpus = options.corpus or Path(tempfile.gettempdir(), "preproc-fuzz", options.target)
    scratch = corpus.with_name(f"{corpus.name}-scratch")
    for folder in corpus, scratch:
        folder.mkdir(parents=True, exist_ok=True)
    if options.replay:
        attempt(target, scratch, options.replay.read_bytes())
        return
    with atheris.instrument_imports(include=["preproc"], exclude=_COMPILED):  # the lazy imports
        for number, seed in enumerate(target.seeds(scratch)):
            (corpus / f"seed-{number}").write_bytes(seed)
            attempt(target, scratch, seed)
    limits = [f"-max_total_time={options.seconds}", "-timeout=30", "-seed=1"]
    arguments = [sys.argv[0], str(corpus), *limits, f"-artifact_prefix={scratch}/"]
    atheris.Setup(arguments, partial(attempt, target, scratch))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
