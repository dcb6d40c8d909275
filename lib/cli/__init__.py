"""The `metricbook` command.

Every command's module is imported here, so each imports what is heavy only when it runs.
"""

from typing import Any

import click

from ..locale import speaking
from . import agree, book, classify, course, diagnose, probabilities, rank, score, spans, tries
from .errors import plain_messages

_COMMANDS = [
    book.read,
    book.lab,
    book.build,
    score.score,
    classify.classify,
    probabilities.probabilities,
    spans.spans,
    tries.tries,
    agree.agree,
    rank.rank,
    diagnose.diagnose,
    course.course,
]


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in the order of use, not of the alphabet

    def invoke(self, ctx: click.Context) -> Any:
        # Reports, sheets and stored notes are English, whatever a shell or a notebook has set.
        with plain_messages(), speaking("en"):
            return super().invoke(ctx)


@click.group(
    cls=_Commands, commands=_COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="metricbook", prog_name="metricbook")
def main() -> None:
    """Read the book on how models are scored, or score your own.

    \b
    Examples:
      metricbook read
      metricbook score -r reference.txt baseline.txt new.txt
      metricbook classify loans.csv --truth defaulted --score risk
      metricbook diagnose -r reference.txt system.txt -m bleu --reported 27.3

    Each command has its own --help.
    """
