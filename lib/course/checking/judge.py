"""Decide whether an answer is right and, if it is not, which misconception it behaves like."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ...locale import _, join
from .attempt import Attempt, attempt
from .question import Arguments, Puzzle, Question, Slips, explanations, inputs, parameters
from .values import same, shown
from .versions import Numbers, Version, is_near

_MOST_FAILURES = 0.9  # A misconception is named when it accounts for this share of them.

Trial = tuple[Arguments, Attempt]


@dataclass(frozen=True)
class Verdict:
    state: str  # passed, failed or unanswered
    message: str = ""
    mistakes: tuple[str, ...] = ()
    student: str = ""  # the id whose data a calculation was judged on
    note: str = ""  # for the instructor, and so in English: see grading/notes.py


def judge(question: Question | Puzzle, answer: Callable[..., Any], seed: int | None) -> Verdict:
    cases, trials = inputs(question, seed), []
    # Watching would slow an import inside the answer, so get that done first.
    first = attempt(answer, cases[0], watch=False)
    for arguments in cases:
        tried = first if first.stopped_after else attempt(answer, arguments)
        if verdict := _cut_short(parameters(question), arguments, tried):
            return verdict
        trials.append((arguments, tried))
    if verdict := _no_result(trials):
        return verdict
    if isinstance(question, Puzzle):
        return _judge_puzzle(question, trials)
    return _judge_function(question, trials)


def _cut_short(names: tuple[str, ...], arguments: Arguments, tried: Attempt) -> Verdict | None:
    if seconds := tried.stopped_after:
        said = _(
            "It was still running after {seconds:g} seconds. Does every loop end?", seconds=seconds
        )
        return _failure(names, arguments, said)
    if tried.borrowed:
        said = _(
            "It calls a metric of {package}. The task is to work this out yourself.",
            package=tried.borrowed,
        )
        return Verdict("failed", said)
    return None


def _no_result(trials: list[Trial]) -> Verdict | None:
    if all(isinstance(tried.error, NotImplementedError) for __, tried in trials):
        return Verdict("unanswered")
    if all(tried.error is None and tried.value is None for __, tried in trials):
        return Verdict("failed", _("It returns None. Does it lack a return statement?"))
    return None


def _judge_puzzle(puzzle: Puzzle, trials: list[Trial]) -> Verdict:
    names = parameters(puzzle)
    for arguments, tried in trials:
        if tried.error:
            return _failure(names, arguments, _outcome(tried))
        if fault := puzzle.fault(tried.value, *arguments):
            return _failure(names, arguments, _contrast(fault, tried))
    return Verdict("passed")


def _judge_function(question: Question, trials: list[Trial]) -> Verdict:
    wrong = [(a, t) for a, t in trials if t.error or not same(t.value, question.solve(*a))]
    if not wrong:
        return Verdict("passed")
    returned = [(arguments, tried) for arguments, tried in wrong if not tried.error]
    slips = _recognise(question, trials, returned)
    explained = (trial for trial in returned if slips and _agrees(question, slips, trial))
    arguments, tried = next(explained, wrong[0])
    if len(wrong) < len(trials) and all(_divides_zero_by_zero(question, trial) for trial in wrong):
        slips = ("zero-over-zero",)
    said = _contrast(shown(question.solve(*arguments)), tried)
    return _failure(parameters(question), arguments, said, slips)


def _recognise(question: Question, trials: list[Trial], wrong: list[Trial]) -> tuple[str, ...]:
    """The one slip, or else two, that would give the answer's results, right and wrong alike."""
    returned = [trial for trial in trials if not trial[1].error]
    best: tuple[str, ...] = ()
    fewest = len(wrong) * (1 - _MOST_FAILURES) + 1e-9
    for slips in explanations(question.slips) if wrong else ():
        disagreements = sum(not _agrees(question, slips, trial) for trial in returned)
        if disagreements < fewest:
            best, fewest = slips, disagreements
        if fewest == 0:
            break
    return best


def _agrees(question: Question, slips: tuple[str, ...], trial: Trial) -> bool:
    try:
        return same(trial[1].value, question.solve(*trial[0], slips=slips))
    except ArithmeticError:  # Whatever the answer does here, it says nothing about this slip.
        return same(trial[1].value, question.solve(*trial[0]))


def _divides_zero_by_zero(question: Question, trial: Trial) -> bool:
    undefined = "nan" in repr(question.solve(*trial[0]))
    return isinstance(trial[1].error, ZeroDivisionError) and undefined


def judge_numbers(version: Version, answer: Callable[..., Any], *, reveal: bool) -> Verdict:
    """Judge a calculation. The right numbers are the whole answer, so only feedback has them."""
    tried, right = attempt(answer, ()), version.right
    if verdict := _cut_short((), (), tried) or _no_result([((), tried)]):
        return verdict
    given = tried.value
    if tried.error:
        return Verdict("failed", _outcome(tried))
    if not isinstance(given, dict) or given.keys() != right.keys():
        said = _("It must return a dict with the keys {keys}.", keys=", ".join(right))
        return Verdict("failed", said)
    filled = [key for key in right if given[key] is not ...]
    if not filled:
        return Verdict("unanswered")
    wrong = [key for key in right if not is_near(given[key], right[key])]
    if not wrong:
        return Verdict("passed")

    def line(key: str) -> str:
        if key not in wrong:
            return _("{key}: right", key=key)
        return _wrong_number(key, given[key], round(right[key], 3) if reveal else None)

    def fits(numbers: Numbers) -> bool:
        return all(is_near(given[key], numbers[key]) for key in filled)

    candidates = {(): right, **version.slipped}
    fitting = (slips for slips, numbers in candidates.items() if fits(numbers))
    return _failure((), (), "\n".join(map(line, right)), next(fitting, ()))


def _wrong_number(key: str, given: Any, right: float | None) -> str:
    if given is ...:
        said = _("{key}: still blank", key=key)
    else:
        said = _("{key}: {given} is wrong", key=key, given=shown(given))
    return said if right is None else join(", ", [said, _("expected {right:.12g}", right=right)])


def _contrast(expected: str, tried: Attempt) -> str:
    return "\n".join([_("expected  {result}", result=expected), _outcome(tried)])


def _outcome(tried: Attempt) -> str:
    if tried.error is None:
        return _("returned  {result}", result=shown(tried.value))
    error = f"{type(tried.error).__name__}: {str(tried.error)[:300]}"
    raised = _("raised    {error}", error=error)
    return "\n".join([raised, _("at        {code}", code=tried.line)]) if tried.line else raised


def _failure(names: tuple[str, ...], arguments: Arguments, said: str, slips: Slips = ()) -> Verdict:
    named = zip(names, arguments, strict=False)
    given = "".join(f"  {name} = {shown(value)}\n" for name, value in named)
    mistakes = tuple(dict.fromkeys(slip.partition("/")[0] for slip in slips))
    inputs_given = _("With\n{arguments}", arguments=given) if given else ""
    return Verdict("failed", inputs_given + said, mistakes)
