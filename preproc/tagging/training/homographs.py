"""Examples for nouns that are spelled like a contraction.

A corpus may hold thousands of the contraction and none of the noun, and a learner would then never
choose it. Putting the spelling in other nouns' places shows it the contexts that call for one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from preproc.corpora.gold import GoldTerm
from preproc.pipeline import Pipeline
from preproc.tagging.training.examples import Example

_EXAMPLES_A_NOUN = 6
_STRIDE = 37  # a prime, to spread each noun's examples over the fold


def homograph_examples(examples: Sequence[Example], pipeline: Pipeline) -> Iterator[Example]:
    pack = pipeline.pack
    nouns = [
        GoldTerm(spelling, tag, lemma)
        for spelling in pack.compiled["contractions"]
        for tag, lemma in pack.dictionary.readings(spelling)
        if pack.tagset.info(tag).upos == "NOUN"
    ]
    for number, noun in enumerate(nouns):
        hosts = examples[number % _STRIDE :: _STRIDE]
        made = filter(None, (_with_noun(example, noun, pipeline) for example in hosts))
        yield from list(made)[:_EXAMPLES_A_NOUN]


def _with_noun(example: Example, noun: GoldTerm, pipeline: Pipeline) -> Example | None:
    gold, stretches = example
    forms = [term.form for term in gold.terms]
    tokens = [stretch.tokens for stretch in stretches]
    for at, term in enumerate(gold.terms):
        is_unique = forms.count(term.form) == 1 == tokens.count((term.form,))
        if term.tag == noun.tag and term.form.islower() and is_unique:
            terms, changed = gold.terms.copy(), stretches.copy()
            terms[at] = noun
            changed[tokens.index((term.form,))] = pipeline.analyse_token(noun.form)
            return Example(replace(gold, terms=terms), changed)
    return None
