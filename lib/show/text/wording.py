"""Wording that the pictures of text share."""

from ...locale import N_, _
from ...text.results.bleu import BleuEvidence
from ..toolkit.markup import token

# The look of a chip, for each thing that can become of an n-gram.
STATES = {"matched": "match", "clipped": "clipped", "absent": "miss"}
_NAMES = {1: N_("unigram"), 2: N_("bigram"), 3: N_("trigram")}
_PLURALS = {1: N_("unigrams"), 2: N_("bigrams"), 3: N_("trigrams")}


def gram_name(n: int) -> str:
    """``unigram``, ``bigram``, ``trigram``, ``4-gram`` and so on."""
    return _(_NAMES[n]) if n in _NAMES else _("{n:d}-gram", n=n)


def grams_name(n: int) -> str:
    """The plural of `gram_name`."""
    return _(_PLURALS[n]) if n in _PLURALS else _("{n:d}-grams", n=n)


def candidate_chips(evidence: BleuEvidence) -> list[str]:
    """The candidate's tokens, each marked with what became of it as a unigram."""
    return [token(gram.tokens[0], STATES[gram.status]) for gram in evidence.ngrams[0]]
