"""A memory-mapped table from strings to strings, which stores equal values once."""

import mmap
from array import array
from collections.abc import Callable, Mapping
from pathlib import Path

import marisa_trie


class Table:
    def __init__(self, stem: Path) -> None:
        self.keys = marisa_trie.Trie().mmap(str(stem.with_suffix(".keys")))
        with stem.with_suffix(".values").open("rb") as stream:
            self._bytes = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
        self.places = memoryview(self._bytes)[: 4 * len(self.keys)].cast("I")
        self.number: Callable[[str], int | None] = self.keys.get

    def value_at(self, place: int) -> str:
        return self._bytes[place : self._bytes.find(b"\0", place)].decode()

    def get(self, key: str) -> str | None:
        number = self.number(key)
        return None if number is None else self.value_at(self.places[number])


def write_table(stem: Path, items: Mapping[str, str]) -> None:
    keys = marisa_trie.Trie(items, num_tries=1, cache_size=marisa_trie.HUGE_CACHE)
    places = array("I", bytes(4 * len(items)))
    values = bytearray(b"\0")
    stored: dict[str, int] = {}
    for key, number in keys.iteritems():
        value = items[key]
        if value not in stored:
            stored[value] = 4 * len(items) + len(values)
            values += value.encode() + b"\0"
        places[number] = stored[value]
    keys.save(str(stem.with_suffix(".keys")))
    stem.with_suffix(".values").write_bytes(places.tobytes() + values)
