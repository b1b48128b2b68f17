"""How a word changes where a pronoun attaches to it."""

from typing import Any, NamedTuple

import regex

from preproc.packs.tagset import tag_pattern


class Attachment(NamedTuple):
    """The word's `ending` `becomes` something else, and the pronoun takes a joiner and a prefix."""

    ending: str
    becomes: str
    joiner: str | None
    prefix: str


PLAIN = Attachment("", "", None, "")


def attachments(
    junctions: list[dict[str, Any]], word: str, tag: str | None, pronoun: str, bound: bool
) -> list[Attachment]:
    """The ways to attach a pronoun to a word: a verb with its tag, or a pronoun with None."""
    found = []
    for rule in junctions:
        if pronoun not in rule["before"]:
            continue
        if not (rule["tags"] == "*" or (tag is not None and tag_pattern(rule["tags"])(tag))):
            continue
        ending = max(filter(word.endswith, rule["ends"]), key=len, default=None)
        if ending is None or (rule["after"] and not regex.search(rule["after"], word)):
            continue
        if not rule["refuse"]:
            found.append(Attachment(ending, rule["ends"][ending], rule["joiner"], rule["prefix"]))
        if not rule["optional"]:
            return found
    return found if bound else [*found, PLAIN]
