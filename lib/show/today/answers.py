"""An answer beside its best reference, both as they were compared."""

from collections import Counter
from collections.abc import Iterator

from ...locale import _
from ...text.results.answers import AnswerResult
from ...text.tokens import Tokens
from ..toolkit.markup import token, token_row


def answer_chips(result: AnswerResult) -> str:
    found = result.evidence()
    reference, candidate = found.references[found.reference], found.candidate
    wanted = token_row(_("reference"), _chips(reference, candidate))
    return wanted + token_row(_("candidate"), _chips(candidate, reference))


def _chips(words: Tokens, others: Tokens) -> Iterator[str]:
    left = Counter(others)
    for word in words:
        yield token(word, "match" if left[word] > 0 else "miss")
        left[word] -= 1
