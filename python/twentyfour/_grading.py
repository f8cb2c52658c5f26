"""Grading answers, working and chains of thought."""

from collections.abc import Iterable

from twentyfour import _core
from twentyfour._results import Review, Scan, Verdict
from twentyfour._settings import AnyRules, Hand, Limits, Response, Unpack, Value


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
    return _core.check(locals())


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
    limits["threads"] = threads
    return _core.check_many(locals())


def extract_answer(
    response: Response, *, lenient: bool = True, thinking_opened: bool = False
) -> str | None:
    r"""The last <answer> tag, else the last \boxed{}, else the last labelled answer, or None.

    `lenient` also takes a last line that is only an expression. `thinking_opened` says that the
    prompt opened a reasoning block, so a response that never closes it must end on </answer>.
    """
    return _core.extract_answer(locals()) or None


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
    return _core.review_steps(locals())


def same_solution(first: str, second: str) -> bool:
    """Whether one is a rearrangement of the other. Raises ValueError if either cannot be read."""
    return _core.same_solution(locals())


def scan(
    text: str | None,
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    allow_negation: bool = False,
) -> Scan:
    """Checks the arithmetic in a chain of thought, in linear time."""
    return _core.scan(locals())
