"""Grading answers, working, chains of thought and whole logs."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from twentyfour import _core
from twentyfour._results import Equation, Evaluation, Passage, Review, Scan, Verdict
from twentyfour._rollouts import Response, prompt_in, replies_in, reply_in
from twentyfour._settings import (
    AnyRules,
    Hand,
    Limits,
    Value,
    column,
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


def evaluate(
    responses: Iterable[Response],
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    by: str | Iterable[str] | Mapping[str, Iterable[Any] | None] = (),
    k: int | Iterable[int] = 1,
    score: Iterable[Any] | None = None,
    report: str | PathLike[str] | None = None,
    rules: AnyRules = "classic",
    allow_negation: bool = False,
    lenient: bool = True,
    thinking_opened: bool = False,
    prompts: Iterable[Response] | None = None,
    **limits: "Unpack[Limits]",
) -> list[Evaluation]:
    """Grades a log, given as columns, and sums up each group.

    `by` is some of "size", "level" and "effort", or maps each name to a column of values, or to
    None for one of those three. `score` is the column of logged scores. `report` is where to write
    the HTML page. Raises TimeoutError if the counts pass `memory_limit`.
    """
    puzzles = questions(hands, targets, rules, limits)
    blanks = [None] * len(puzzles[0])
    if not hasattr(by, "items"):
        by = dict.fromkeys(by.split(",") if isinstance(by, str) else by or ())
    groupings = {
        name: None if each is None else column(each, name) for name, each in cast(Any, by).items()
    }
    scores = blanks if score is None else column(score, "score")
    if len(scores) != len(blanks):
        raise ValueError(f"there are {len(blanks)} hands but {len(scores)} values of score")
    log = {
        "responses": replies_in(responses, "responses"),
        "prompts": blanks if prompts is None else list(map(prompt_in, column(prompts, "prompts"))),
        "scores": [None if each is None else float(each) for each in scores],
        "by": {name: values and list(map(str, values)) for name, values in groupings.items()},
    }
    reading = _core.reading(True, allow_negation, lenient, thinking_opened)
    each_k = column(k, "k") if isinstance(k, Iterable) else [k]
    if not (found := _core.evaluate(log, each_k, report is not None, reading, *puzzles)):
        raise TimeoutError("the counts for this log pass memory_limit")
    groups, page = found
    if report is not None:
        Path(report).write_text(page, encoding="utf-8")

    # The library knows each value only as text.
    originals = {
        name: {str(each): each for each in values or ()} for name, values in groupings.items()
    }
    results = []
    for texts, *counts, over, under in groups:
        group = {
            name: originals[name].get(
                text, int(text) if name == "size" and not originals[name] else text
            )
            for name, text in zip(groupings, texts, strict=True)
        }
        lines = {"overcredited": tuple(over), "undercredited": tuple(under)}
        fields: list[Any] = [group, *counts, len(over), len(under), lines]
        results.append(Evaluation(*fields))
    return results
