"""Grading answers and working."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from twentyfour import _core
from twentyfour._results import Review, Verdict
from twentyfour._settings import (
    AnyRules,
    Hand,
    Limits,
    Value,
    column,
    native_game,
    native_limits,
    native_reading,
    question,
    questions,
    target_or_default,
)

if TYPE_CHECKING:
    from typing import Unpack


def check(
    answer: str | None,
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    extract: bool = False,
    allow_negation: bool = False,
    lenient: bool = False,
    thinking_opened: bool = False,
    best: bool = False,
    **limits: "Unpack[Limits]",
) -> Verdict:
    """Grades any text exactly, in linear time.

    With `extract` the text is a whole response, in which the final answer is found first, as
    `extract_answer` finds it. `allow_negation` admits a sign before a number, as in -3+27.

    `best` grades against the rules' goal, which takes a search: an answer as good as the best is
    correct, and so is a true claim that there is none.
    """
    reading = native_reading(extract, allow_negation, lenient, thinking_opened)
    if best:
        puzzle = questions([numbers], [target_or_default(target, rules)], rules, limits)
        return Verdict(*_core.check_many([answer], reading, True, *puzzle)[0])
    if limits:
        native_limits(limits)
    return Verdict(
        *_core.check(answer, reading, numbers, target_or_default(target, rules), native_game(rules))
    )


def check_many(
    answers: Iterable[str | None],
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: AnyRules = "classic",
    extract: bool = False,
    allow_negation: bool = False,
    threads: int | None = 0,
    lenient: bool = False,
    thinking_opened: bool = False,
    best: bool = False,
    **limits: float | None,
) -> list[Verdict]:
    """`check` for each answer and its hand, on threads. Give a target for each, or one for all."""
    reading = native_reading(extract, allow_negation, lenient, thinking_opened)
    puzzles = questions(hands, targets, rules, cast(Limits, limits | {"threads": threads}))
    rows = _core.check_many(column(answers, "answers"), reading, bool(best), *puzzles)
    return [Verdict(*row) for row in rows]


def extract_answer(
    response: str | None, *, lenient: bool = False, thinking_opened: bool = False
) -> str | None:
    r"""The last <answer> tag, else the last \boxed{}, else the last labelled answer, or None.

    `lenient` also takes a last line that is only an expression. `thinking_opened` says that the
    prompt opened a reasoning block, so a response that never closes it has no answer.
    """
    reading = native_reading(True, False, lenient, thinking_opened)
    return _core.answer_in(response, _core.RESPONSE, reading) or None


def review_steps(
    working: str,
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    allow_negation: bool = False,
    allow_rounding: bool = False,
    best: bool = False,
    **limits: "Unpack[Limits]",
) -> Review:
    """Finds the first faulty step and the first dead end in working such as "4 + 8 = 12".

    `allow_rounding` lets a rounded decimal stand for the exact value. `best` is as for `check`.
    """
    reading = native_reading(allow_negation=allow_negation, allow_rounding=allow_rounding)
    found = _core.review_steps(
        working, reading, bool(best), *question(numbers, target, rules, limits)
    )
    return Review(Verdict(*found[0]), *found[1:])


def same_solution(first: str, second: str) -> bool:
    """Whether one is a rearrangement of the other. Raises ValueError if either cannot be read."""
    return _core.same_solution(first, second)
