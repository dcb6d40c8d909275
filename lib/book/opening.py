"""The interactive on the welcome page, which is Markdown and so has no stored outputs."""

from .. import datasets, show
from ..locale import _
from ..show.toolkit.interactive import Interactive


def opening_picture() -> Interactive:
    loans, first = datasets.loans(), slice(72, 96)
    return show.threshold(
        loans.bad[first],
        loans.scores["logistic"][first].round(2),
        caption=_(
            "Two dozen real loans, sorted by a model's estimate of their risk. Finding more "
            "of the bad ones, the positives, means predicting more good ones positive too."
        ),
    )
