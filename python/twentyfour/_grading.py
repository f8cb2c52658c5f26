"""Grading answers and working."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from twentyfour import _core
from twentyfour._results import Review, Verdict
from twentyfour._settings import (
    Hand,
    Limits,
    Rules,
    Value,
    column,
    native_rules,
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
    rules: str | Rules = "classic",
    extract: bool = False,
    allow_negation: bool = False,
) -> Verdict:
    """Grades any text exactly, in linear time.

    With `extract` the text is a whole response, in which the final answer is found first.
    `allow_negation` admits a sign before a number, as in -3+27.
    """
    target = target_or_default(target, rules)
    return Verdict(
        *_core.check(
            answer, numbers, target, native_rules(rules), bool(extract), bool(allow_negation)
        )
    )


def check_many(
    answers: Iterable[str | None],
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: str | Rules = "classic",
    extract: bool = False,
    allow_negation: bool = False,
    threads: int = 0,
) -> list[Verdict]:
    """`check` for each answer and its hand, on threads. Give a target for each, or one for all."""
    puzzles = questions(hands, targets, rules, {"threads": threads})
    texts = column(answers, "answers")
    rows = _core.check_many(texts, bool(extract), bool(allow_negation), *puzzles)
    return [Verdict(*row) for row in rows]


def extract_answer(response: str | None) -> str | None:
    r"""The last <answer> tag, else the last \boxed{}, else the last "Answer:" line, or None."""
    return _core.answer_in(response, _core.RESPONSE) or None


def review_steps(
    working: str,
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    **limits: "Unpack[Limits]",
) -> Review:
    """Finds the first faulty step and the first dead end in lines such as "4 + 8 = 12"."""
    found = _core.review_steps(working, *question(numbers, target, rules, limits))
    return Review(Verdict(*found[0]), *found[1:])


def same_solution(first: str, second: str) -> bool:
    """Whether one is a rearrangement of the other. Raises ValueError if either cannot be read."""
    return _core.same_solution(first, second)
