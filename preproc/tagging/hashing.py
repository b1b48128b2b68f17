"""Stable hashes of strings and of their affixes, many at a time."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from preproc.tagging.jit import kernel

Hashes = NDArray[np.uint32]
WHOLE = np.zeros(1, np.int32)


def hashed(strings: list[str]) -> Hashes:
    """A hash of each string, which is 0 for an empty one."""
    return hashed_affixes(strings, len(strings), WHOLE).ravel()


def hashed_affixes(strings: Iterable[str], count: int, lengths: NDArray[np.int32]) -> Hashes:
    """By string and length: the hash of a prefix, a suffix if negative, or the whole if 0."""
    data = np.frombuffer("\0".join(strings).encode(errors="replace"), np.uint8)
    return _hash_all(data, count, lengths)


@kernel
def _hash_all(data: NDArray[np.uint8], count: int, lengths: NDArray[np.int32]) -> Hashes:
    hashes = np.zeros((count, len(lengths)), np.uint32)
    stop = -1
    for row in range(count):
        start = stop = stop + 1
        while stop < len(data) and data[stop]:
            stop += 1
        for column, length in enumerate(lengths):
            first, end = (start, start) if length > 0 else (stop if length else start, stop)
            while length > 0 and end < stop:
                end += 1
                length -= end == stop or not _continues(data[end])
            while length < 0 and first > start:
                first -= 1
                length += not _continues(data[first])
            value = 0
            for byte in data[first:end]:
                value = (value ^ (byte + 0x811C9DC5)) * 0x01000193 & 0xFFFFFFFF
            hashes[row, column] = value
    return hashes


@kernel
def _continues(byte: int) -> bool:
    """Whether this byte of UTF-8 is not a character's first."""
    return byte & 0xC0 == 0x80
