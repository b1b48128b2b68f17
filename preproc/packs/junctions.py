"""How a word changes where a pronoun attaches to it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from preproc.packs.letters import letter_pattern
from preproc.packs.tagset import tag_pattern


class Attachment(NamedTuple):
    """The word's `ending` `becomes` something else, and the pronoun takes a joiner and a prefix."""

    ending: str
    becomes: str
    joiner: str | None
    prefix: str


PLAIN = Attachment("", "", None, "")


def ways_of(rule: dict[str, Any]) -> list[Attachment]:
    """A junction's attachments, longest ending first."""
    endings = sorted(rule["ends"], key=len, reverse=True)
    return [Attachment(end, rule["ends"][end], rule["joiner"], rule["prefix"]) for end in endings]


def attacher(
    junctions: list[dict[str, Any]], pronoun: str, bound: bool, tag: str | None
) -> Callable[[str], list[Attachment]]:
    """Gives the ways to attach a pronoun to a verb with this tag or, with None, to a pronoun."""
    rules = [
        (tuple(rule["ends"]), letter_pattern(rule["after"]).search, ways_of(rule), rule)
        for rule in junctions
        if pronoun in rule["before"]
        and (
            rule["tags"] == "*" if tag is None else rule["verbs"] and tag_pattern(rule["tags"])(tag)
        )
    ]

    def attachments(word: str) -> list[Attachment]:
        found: list[Attachment] = []
        for endings, search, ways, rule in rules:
            if word.endswith(endings) and search(word):
                if not rule["refuse"]:
                    found += [way for way in ways if word.endswith(way.ending)][:1]
                if not rule["optional"]:
                    return found
        return found if bound else [*found, PLAIN]

    return attachments
