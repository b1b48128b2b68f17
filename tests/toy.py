"""A made-up corpus in which `can` and `saw` need their context, and suffixes tell new words."""

from itertools import product

from preproc.corpora import GoldSentence, GoldTerm

SUBJECTS = ["we/PRON", "they/PRON", "the/DET farmer/NOUN", "a/DET baker/NOUN", "the/DET miner/NOUN"]
VERBS = ["saw/VERB", "can/AUX see/VERB", "painted/VERB", "lifted/VERB", "wanted/VERB"]
OBJECTS = ["the/DET saw/NOUN", "a/DET can/NOUN", "the/DET ladder/NOUN", "them/PRON"]
LINES = [" ".join([*parts, "./END"]) for parts in product(SUBJECTS, VERBS, OBJECTS)]
# Words that occur once teach a learner what to do with new ones.
STEMS = ["walk", "talk", "jump", "hunt", "mend", "cook", "farm", "sing", "kick", "pull", "push"]
LINES += [f"the/DET re{stem}er/NOUN un{stem}ed/VERB them/PRON ./END" for stem in STEMS]


def sentences(lines=LINES):
    return [GoldSentence([GoldTerm(*t.split("/"), "") for t in line.split()]) for line in lines]


def tagged(analyser, text):
    return " ".join(f"{edge.form}/{edge.tag}" for s in analyser.tag(text) for edge in s)
