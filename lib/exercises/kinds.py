"""The three kinds of exercise: values to find, a function to write, an example to invent."""

import contextlib
import inspect
import io
from collections.abc import Callable, Collection, Mapping, Sequence, Set
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from ..course.checking.values import plain, same, shown
from ..locale import _
from .verdict import PASSED, UNANSWERED, Verdict

Answers = Mapping[str, Any]


@dataclass(frozen=True)
class Values:
    """Numbers, words or lists to find: ``check(name, precision=0.8, higher="F2")``.

    ``mistakes`` maps a piece of advice to the wrong values that the mistake gives. Any one of
    them brings the advice. The right values are never shown.
    """

    right: Answers
    mistakes: Mapping[str, Answers] = field(default_factory=dict)
    tolerance: float = 0.002  # three decimals, and a little for rounding along the way

    def judge(self, /, *unnamed: object, **given: Any) -> Verdict:
        _expect_names(self.right, unnamed, given)
        filled = {name: given[name] for name in self.right if not _is_blank(given[name])}
        if not filled:
            return UNANSWERED
        wrong = [name for name in filled if not self._equal(filled[name], self.right[name])]
        if not wrong and len(filled) == len(given):
            return PASSED
        advice = tuple(
            text
            for text, values in self.mistakes.items()
            if any(name in values and self._equal(given[name], values[name]) for name in wrong)
        )
        lines = (self._finding(name, given[name]) for name in self.right)
        return Verdict("failed", "\n".join(lines), advice)

    def _equal(self, given: Any, wanted: Any) -> bool:
        if isinstance(wanted, set | frozenset):
            return isinstance(given, Collection) and sorted(map(_text, given)) == sorted(
                map(_text, wanted)
            )
        if isinstance(wanted, str):
            return _text(given) == _text(wanted)
        return same(plain(given), plain(wanted), self.tolerance)

    def _finding(self, name: str, given: Any) -> str:
        if _is_blank(given):
            return _("{name}: still blank", name=name)
        if self._equal(given, self.right[name]):
            return _("{name}: right", name=name)
        value, wanted = plain(given), plain(self.right[name])
        fields = {"name": name, "value": shown(value)}
        if isinstance(wanted, int | float) and not isinstance(wanted, bool):
            if not isinstance(value, int | float):
                return _("{name}: it should be a number, not {value!s}", **fields)
            if same(value / 100, wanted, self.tolerance) and value > 1 >= wanted > 0:
                return _("{name}: give {value}% on the scale from 0 to 1", **fields)
        if isinstance(wanted, str) and not isinstance(value, str):
            return _("{name}: it should be one string, in quotes, not {value!s}", **fields)
        if isinstance(wanted, float | list) and same(value, wanted, 3 * self.tolerance):
            return _("{name}: {value} is close; keep more decimals", **fields)
        return _("{name}: {value!s} is not right", **fields)


@dataclass(frozen=True)
class Function:
    """A function to write: ``check(name, lcs_length)``.

    It must agree with ``right`` on each tuple of arguments in ``inputs``; list the smallest
    first. ``mistakes`` maps a piece of advice to a function that makes the mistake. If ``right``
    returns sets, the order of an answer's items does not count.
    """

    right: Callable[..., Any]
    inputs: Sequence[tuple[Any, ...]]
    mistakes: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    tolerance: float = 1e-6

    def judge(self, /, *given: Any, **named: object) -> Verdict:
        if named or len(given) != 1 or not callable(given[0]):
            raise TypeError("Give check the function itself, without brackets, and not its result.")
        results = self._results(given[0])
        if all(result is ... or isinstance(result, NotImplementedError) for result in results):
            return UNANSWERED
        if all(result is None for result in results):
            return Verdict("failed", _("It returns None. Does it lack a return statement?"))
        for arguments, result, expected in zip(
            self.inputs, results, self._results(self.right), strict=True
        ):
            if not self._equal(result, expected):
                findings = self._report(arguments, result, expected)
                return Verdict("failed", findings, self._advice(results))
        return PASSED

    def _results(self, function: Callable[..., Any]) -> list[Any]:
        results = [_outcome(function, arguments) for arguments in self.inputs]
        if isinstance(self.right(*deepcopy(self.inputs[0])), Set):
            return [sorted(r, key=shown) if isinstance(r, list) else r for r in results]
        return results

    def _equal(self, a: Any, b: Any) -> bool:
        if isinstance(a, Exception) or a is None:
            return type(a) is type(b)
        return same(a, b, self.tolerance)

    def _advice(self, results: list[Any]) -> tuple[str, ...]:
        return tuple(
            text
            for text, mistaken in self.mistakes.items()
            if all(map(self._equal, results, self._results(mistaken)))
        )

    def _report(self, arguments: tuple[Any, ...], result: Any, expected: Any) -> str:
        names = inspect.signature(self.right).parameters
        given = ", ".join(f"{n} = {shown(a)}" for n, a in zip(names, arguments, strict=False))
        fields = {"given": given, "expected": shown(expected)}
        if isinstance(result, Exception):
            error = f"{type(result).__name__}: {result}"
            return _(
                "With {given!s}\nit should return {expected!s}\nbut it raised {error!s}",
                error=error,
                **fields,
            )
        return _(
            "With {given!s}\nit should return {expected!s}\nbut it returned {result!s}",
            result=shown(result),
            **fields,
        )


@dataclass(frozen=True)
class Example:
    """An example to invent, with many right answers: ``check(name, candidate="the the")``.

    ``needs`` maps a piece of advice to a condition, which takes the answers by name. The first
    one that fails gives its advice. ``wrong`` holds answers that, between them, fail each.
    """

    needs: Mapping[str, Callable[..., object]]
    wrong: Sequence[Answers]

    def judge(self, /, *unnamed: object, **given: Any) -> Verdict:
        _expect_names(self.wrong[0], unnamed, given)
        if any(map(_is_blank, given.values())):
            return UNANSWERED
        for advice, holds in self.needs.items():
            try:
                if not holds(**given):
                    return Verdict("failed", advice=(advice,))
            except (TypeError, ValueError, AttributeError, LookupError, ArithmeticError) as error:
                return Verdict("failed", _("This answer cannot be scored: {error!s}", error=error))
        return PASSED


Exercise = Values | Function | Example


def _expect_names(names: Collection[str], unnamed: tuple[object, ...], given: Answers) -> None:
    if unnamed or set(given) != set(names):
        wanted = ", ".join(f"{name}=..." for name in names)
        raise TypeError(f"After the exercise's name, this check takes {wanted}")


def _is_blank(value: Any) -> bool:
    if isinstance(value, list | tuple | set):
        return any(map(_is_blank, value))
    if isinstance(value, dict):
        return any(map(_is_blank, value.values()))
    return value is ...


def _text(value: Any) -> str:
    return str(plain(value)).strip().casefold()


def _outcome(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """What a call returns or raises. A print left in the function would repeat for each input."""
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            return plain(function(*deepcopy(arguments)))  # It may sort or empty its input.
    except Exception as error:
        return error
