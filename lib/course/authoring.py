"""An instructor's own assignments, questions and misconceptions: a course's questions.py."""

import inspect
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from .checking.misconceptions import MISCONCEPTIONS, Misconception
from .checking.question import Arguments, Draw
from .checking.sections import PAGES, Section

Function = Callable[..., Any]
DRAFTS: list["Draft"] = []  # those of the file that is being read


@dataclass
class Task:
    """A question that is being written. It can still be called, as the function that it was."""

    solution: Function
    points: float
    draw: Draw
    examples: tuple[Arguments, ...] | None  # None for a calculation
    mistakes: dict[str, Function] = field(default_factory=dict)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self.solution(*arguments, **options)

    @property
    def name(self) -> str:
        return self.solution.__name__.replace("_", "-")

    def misconception(
        self, title: str, advice: str, *, chapter: int | None = None, section: str = ""
    ) -> Callable[[Function], Function]:
        """Decorate a function that gives what a student with this misconception would."""
        if not isinstance(title, str) or not isinstance(advice, str):
            raise TypeError("A misconception's title and advice are both text.")
        if chapter is not None and chapter not in PAGES:
            raise ValueError(f"chapter must be from 1 to {max(PAGES)}, not {chapter!r}.")

        def add(wrong: Function) -> Function:
            name = f"own: {title}".replace("/", " ")
            place = Section(chapter, section) if chapter else None
            MISCONCEPTIONS[name] = Misconception(title.rstrip(".。"), advice, place)
            self.mistakes[name] = wrong
            return wrong

        return add


@dataclass(frozen=True)
class Written:
    name: str
    text: str
    points: float


@dataclass
class Draft:
    """What `assignment` returns."""

    name: str
    introduction: str
    parts: list[Task | Written] = field(default_factory=list)

    def function(
        self, *, points: float, draw: Draw, examples: Iterable[Arguments] = ()
    ) -> Callable[[Function], Task]:
        """Decorate the solution of a function that students write. Its docstring is the task."""
        return lambda solution: self._add(Task(solution, points, draw, tuple(examples)))

    def calculation(self, *, points: float, draw: Draw) -> Callable[[Function], Task]:
        """Decorate a function from one student's data to the dict of numbers that they owe."""
        return lambda solution: self._add(Task(solution, points, draw, None))

    def written(self, name: str, text: str, *, points: float) -> None:
        """Add a question that you mark yourself. The first line of `text` is its heading."""
        _check_name(name)
        _check_points(points)
        self.parts.append(Written(name, inspect.cleandoc(text), points))

    def _add(self, task: Task) -> Task:
        if not inspect.isfunction(task.solution) or not task.solution.__doc__:
            raise ValueError("A question is a function whose docstring is a heading and a task.")
        _check_name(task.name)
        _check_points(task.points)
        self.parts.append(task)
        return task


def assignment(name: str, introduction: str = "") -> Draft:
    """Begin an assignment of your own, or add questions to the end of one in ``source/``.

    Call it in ``questions.py`` in a course folder. The teaching guide has a whole example.

    Parameters
    ----------
    name : str
        Letters, digits, hyphens and underscores. It names the notebook.
    introduction : str, optional
        Markdown that goes before the questions.

    Returns
    -------
    Draft
        Its decorators ``function(points=, draw=, examples=)`` and ``calculation(points=, draw=)``
        and its method ``written(name, text, points=)`` add questions, in order. A decorated
        function has the decorator ``misconception(title, advice, chapter=, section=)``.

    Examples
    --------
    >>> from lib.course import assignment
    >>> homework = assignment("screening", "# Screening")
    >>> @homework.function(points=2, draw=lambda random: (random.randint(1, 99), 100))
    ... def specificity(tn, negatives):
    ...     '''Specificity'''
    ...     return tn / negatives
    >>> specificity(90, 100)
    0.9
    """
    _check_name(name)
    DRAFTS.append(Draft(name, inspect.cleandoc(introduction)))
    return DRAFTS[-1]


def _check_name(name: str) -> None:
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z0-9][\w-]{0,49}", name, re.ASCII):
        raise ValueError(
            f"{name!r} cannot be a name. Use up to 50 English letters, digits, hyphens and "
            "underscores, and start with a letter or a digit."
        )


def _check_points(points: float) -> None:
    if not isinstance(points, int | float) or not 0 < points < 10_000:
        raise ValueError(f"points must be a number above 0, not {points!r}.")
