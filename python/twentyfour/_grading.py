"""Grading answers, working and chains of thought."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from twentyfour import _core
from twentyfour._results import Equation, Passage, Review, Scan, Verdict
from twentyfour._rollouts import Response, prompt_in, replies_in, reply_in
from twentyfour._settings import (
    AnyRules,
    Hand,
    Limits,
    Value,
    native_game,
    question,
    questions,
)

if TYPE_CHECKING:
    from typing import Unpack


def check(
    answer: Response,
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    extract: bool = False,
    allow_negation: bool = False,
    lenient: bool = True,
    thinking_opened: bool = False,
    best: bool = False,
    prompt: Response = None,
    **limits: "Unpack[Limits]",
) -> Verdict:
    """Grades an expression, working, or a claim that there is no answer, which takes a search.

    With `extract` the text is a whole response to `prompt`, in which the final answer is found
    first, as `extract_answer` finds it. `allow_negation` admits a sign before a number, as in
    -3+27. `best` grades against the rules' goal: an answer as good as the best is correct.
    """
    reading = _core.reading(extract, allow_negation, lenient, thinking_opened)
    asked = question(numbers, target, rules, limits)
    return Verdict(*_core.check(reply_in(answer), prompt_in(prompt), reading, best, *asked))


def check_many(
    answers: Iterable[Response],
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: AnyRules = "classic",
    extract: bool = False,
    allow_negation: bool = False,
    threads: int | None = 0,
    lenient: bool = True,
    thinking_opened: bool = False,
    best: bool = False,
    **limits: float | None,
) -> list[Verdict]:
    """`check` for each answer and its hand, on threads. Give a target for each, or one for all."""
    reading = _core.reading(extract, allow_negation, lenient, thinking_opened)
    puzzles = questions(hands, targets, rules, cast(Limits, limits | {"threads": threads}))
    rows = _core.check_many(replies_in(answers, "answers"), reading, best, *puzzles)
    return [Verdict(*row) for row in rows]


def extract_answer(
    response: Response, *, lenient: bool = True, thinking_opened: bool = False
) -> str | None:
    r"""The last <answer> tag, else the last \boxed{}, else the last labelled answer, or None.

    `lenient` also takes a last line that is only an expression. `thinking_opened` says that the
    prompt opened a reasoning block, so a response that never closes it must end on </answer>.
    """
    reading = _core.reading(True, False, lenient, thinking_opened)
    return _core.extract_answer(reply_in(response), reading) or None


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
    reading = _core.reading(allow_negation=allow_negation, allow_rounding=allow_rounding)
    found = _core.review_steps(working, reading, best, *question(numbers, target, rules, limits))
    return Review(Verdict(*found[0]), *found[1:])


def same_solution(first: str, second: str) -> bool:
    """Whether one is a rearrangement of the other. Raises ValueError if either cannot be read."""
    return _core.same_solution(first, second)


def scan(
    text: str | None,
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    allow_negation: bool = False,
) -> Scan:
    """Checks the arithmetic in a chain of thought, in linear time."""
    reading = _core.reading(allow_negation=allow_negation)
    equations, first = _core.scan(text, reading, numbers, target, native_game(rules))
    return Scan(tuple(Equation(*each) for each in equations), first and Passage(*first))
