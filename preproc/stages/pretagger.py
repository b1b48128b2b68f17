"""Module 4: tag the tokens whose spelling settles it, such as figures and numeric dates.

Spelled-out dates are this stage's rules in `Patterns`.
"""

from preproc.lattice import Reading, Stretch
from preproc.packs.pack import Pack
from preproc.stages.terms import whole
from preproc.stages.values import Values


def pretag(form: str, pack: Pack, values: Values) -> Stretch | None:
    if not (found := pack.tokens.rule_of(form)) or not found[1]["tags"]:
        return None
    _, rule = found
    readings = tuple([Reading(tag, form) for tag in rule["tags"]])
    return whole(form, "pretagger", readings, values.of(rule["value"], [form]))
