"""Module 10: numerals written as words.

Compound numerals are this stage's rules in `Patterns`; a lone one only needs its value.
"""

from preproc.packs.pack import Pack


def lone_values(pack: Pack) -> dict[str, int]:
    """The value of each numeral that is not also an article or the like."""
    values: dict[str, int] = pack.compiled["grammar"]["values"]
    words = (
        w for name in pack.rules["numbers"]["alone"] for w in pack.rules["classes"].get(name, ())
    )
    return {
        word: values[word] for word in words if word in values and word not in pack.function_words
    }
