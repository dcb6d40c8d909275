"""Draw each template's variants, and write them as Moodle XML or as a QTI 1.2 zip for Canvas."""

import io
import math
import warnings
import zipfile
from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from ..._templates import environment
from ...locale import language
from ..checking.misconceptions import MISCONCEPTIONS, Misconception, read_misconceptions
from . import answers, classifiers, probabilities, ranking, raters, spans, texts, transcripts, trust
from .problem import Problem, Template

_PARTS = classifiers, texts, trust, probabilities, ranking, spans, transcripts, answers, raters
TEMPLATES = sorted(
    (t for part in _PARTS for t in part.TEMPLATES),
    key=lambda t: t.chapter,
)
QUIZ_MISCONCEPTIONS = read_misconceptions(str(__package__))
_APART = 0.005  # Rounding along the way must not turn the right option into a wrong one.
_MOST_TRIES = 20_000


@dataclass(frozen=True)
class Option:
    text: str
    mistake: Misconception | None  # None for the right one


@dataclass(frozen=True)
class Variant:
    problem: Problem
    options: list[Option]


Bank = dict[Template, list[Variant]]


def draw_bank(variants: int, seed: int, chapters: Collection[int] = ()) -> Bank:
    if unknown := set(chapters) - {template.chapter for template in TEMPLATES}:
        known = sorted({template.chapter for template in TEMPLATES})
        raise ValueError(
            f"There are no quiz questions on chapter {min(unknown)}. "
            f"Choose from {known[0]} to {known[-1]}."
        )
    chosen = [template for template in TEMPLATES if not chapters or template.chapter in chapters]
    with warnings.catch_warnings(action="ignore"):  # A wrong option is a metric misused.
        return {t: _variants(t, variants, Random(f"{seed}/{t.title}")) for t in chosen}


def _variants(template: Template, count: int, random: Random) -> list[Variant]:
    """Different problems, in which the right option takes each rank about equally often.

    Most misconceptions err in one direction, so left alone the rank would give the answer away.
    """
    ranks = random.sample(template.ranks, len(template.ranks))
    found: dict[str, Variant] = {}
    for _ in range(_MOST_TRIES):
        problem = template.pose(*template.draw(random))
        if names := _three_wrong(problem, ranks[len(found) % len(ranks)], random):
            variant = Variant(problem, _options(problem, names, random))
            found.setdefault(repr((problem.text, problem.table)), variant)
        if len(found) == count:
            return random.sample(list(found.values()), count)
    raise ValueError(f"“{template.title}” has only {len(found)} variants. Ask for no more.")


def _three_wrong(problem: Problem, rank: int, random: Random) -> list[str]:
    """Misconceptions of which `rank` give less than the right answer, or none if there are few."""
    right, wrong = problem.right, problem.wrong
    # No misconception may earn the point, whether it is shown or not.
    if not all(math.isfinite(v - right) and abs(v - right) >= _APART for v in wrong.values()):
        return []
    # Feedback can name the mistake only if no other gives the same number.
    clear = [n for n in wrong if sum(abs(wrong[n] - v) < _APART for v in wrong.values()) == 1]
    below, above = [n for n in clear if wrong[n] < right], [n for n in clear if wrong[n] > right]
    if len(below) < rank or len(above) < 3 - rank:
        return []
    return random.sample(below, rank) + random.sample(above, 3 - rank)


def _options(problem: Problem, names: list[str], random: Random) -> list[Option]:
    known = MISCONCEPTIONS | QUIZ_MISCONCEPTIONS
    values = [problem.right, *(problem.wrong[name] for name in names)]
    mistakes = [None, *(known[name.partition("/")[0]] for name in names)]
    # The same decimals for all, so that no option stands out.
    decimals = next((d for d in (0, 1, 2) if all(round(v, d) == v for v in values)), 3)
    shown = (f"{round(value, decimals) + 0:.{decimals}f}" for value in values)
    return random.sample(list(map(Option, shown, mistakes)), len(values))


def moodle_xml(bank: Bank, book: str) -> bytes:
    return _render("moodle.xml", bank=bank, book=book)


def canvas_zip(bank: Bank, book: str, seed: int) -> bytes:
    """A quiz for each chapter, in which each template is a group that shows one variant."""
    chapters = sorted({template.chapter for template in bank})
    # With the seed and the language in them, the identifiers of two banks never meet in one course.
    prefix = f"metricbook_{seed}" if language() == "en" else f"metricbook_{language()}_{seed}"
    quizzes = {f"{prefix}_{chapter}": chapter for chapter in chapters}
    files = {"imsmanifest.xml": _render("manifest.xml", quizzes=quizzes, prefix=prefix)}
    for name, chapter in quizzes.items():
        groups = {t: variants for t, variants in bank.items() if t.chapter == chapter}
        quiz = {"name": name, "chapter": chapter, "groups": groups, "book": book}
        files[f"{name}/{name}.xml"] = _render("qti.xml", **quiz)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _render(template: str, **values: object) -> bytes:
    return environment(str(__package__)).get_template(template).render(values).encode()
