"""Numbers for matplotlib, which lays every chart out in English."""

from ...locale import speaking
from ..toolkit import markup


def number(value: object, digits: int = 3) -> str:
    """As the book prints it, but 0/0 is named in English until the finished chart is reworded."""
    with speaking("en"):
        return markup.number(value, digits)
