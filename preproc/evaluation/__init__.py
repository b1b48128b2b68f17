"""Scores of one annotation against another. Both are lists of `preproc.corpora.GoldSentence`."""
