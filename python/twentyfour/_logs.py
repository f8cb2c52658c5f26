"""Reading what language models wrote: one chain of thought, or a whole log."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from twentyfour import _core
from twentyfour._settings import (
    AnyRules,
    Hand,
    Limits,
    Value,
    column,
    native_game,
    native_reading,
    questions,
    target_or_default,
)

if TYPE_CHECKING:
    from typing import Unpack


@dataclass(frozen=True)
class Passage:
    """A part of the text that was scanned."""

    text: str
    #: In bytes of UTF-8, as the command line gives it.
    offset: int
    #: In characters: it is text[start:end].
    span: tuple[int, int]


@dataclass(frozen=True)
class Equation(Passage):
    """Two sides and the sign between them."""

    truth: Literal["true", "rounded", "false"]


@dataclass(frozen=True)
class Scan:
    """The equations between plain numbers, and the first expression that answers the puzzle."""

    equations: tuple[Equation, ...]
    first_correct: Passage | None


@dataclass(frozen=True)
class Evaluation:
    """How one group of responses did."""

    group: dict[str, Any]
    responses: int
    puzzles: int
    correct: int
    accuracy: float
    #: 95%, with puzzles as the unit.
    interval: tuple[float, float]
    #: None for a k that no puzzle has as many responses as.
    pass_at: dict[int, float | None]
    reasons: dict[str, int]
    #: Failed responses that hold a right expression.
    abandoned: int
    #: How many are wrong with a score of 1 or more, and how many are right with less.
    overcredited: int
    undercredited: int
    #: The rows behind those two, counting from 0.
    lines: dict[str, tuple[int, ...]] = field(repr=False)


def scan(
    text: str | None,
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    allow_negation: bool = False,
) -> Scan:
    """Checks the arithmetic in a chain of thought, in linear time."""
    reading = native_reading(allow_negation=allow_negation)
    equations, first = _core.scan(
        text, reading, numbers, target_or_default(target, rules), native_game(rules)
    )
    return Scan(tuple(Equation(*each) for each in equations), first and Passage(*first))


def evaluate(
    responses: Iterable[str | None],
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    by: str | Iterable[str] | Mapping[str, Iterable[Any] | None] = (),
    k: int | Iterable[int] = 1,
    score: Iterable[Any] | None = None,
    report: str | PathLike[str] | None = None,
    rules: AnyRules = "classic",
    allow_negation: bool = False,
    lenient: bool = False,
    thinking_opened: bool = False,
    **limits: "Unpack[Limits]",
) -> list[Evaluation]:
    """Grades a log, given as columns, and sums up each group.

    `by` is some of "size", "level" and "effort", or maps each name to a column of values, or to
    None for one of those three. `score` is the column of logged scores. `report` is where to write
    the HTML page.
    """
    puzzles = questions(hands, targets, rules, limits)
    rows = len(puzzles[0])
    groupings = _groupings(by, rows)
    scores = [None] * rows if score is None else _filled(score, "score", rows)
    log = {
        "responses": column(responses, "responses"),
        "scores": [math.nan if each is None else float(each) for each in scores],
        "by": {name: values and list(map(str, values)) for name, values in groupings.items()},
    }
    reading = native_reading(True, allow_negation, lenient, thinking_opened)
    each_k = column(k, "k") if isinstance(k, Iterable) else [k]
    groups, page = _core.evaluate(log, each_k, report is not None, reading, *puzzles)
    if report is not None:
        Path(report).write_text(page, encoding="utf-8")

    # The library knows each value only as text.
    sizes = range(1, 1 + _core.MAX_HAND_SIZE)
    originals = {
        name: {str(each): each for each in values or sizes} for name, values in groupings.items()
    }
    results = []
    for texts, *counts, over, under in groups:
        group = {
            name: originals[name].get(text, text)
            for name, text in zip(groupings, texts, strict=True)
        }
        lines = {"overcredited": tuple(over), "undercredited": tuple(under)}
        fields: list[Any] = [group, *counts, len(over), len(under), lines]
        results.append(Evaluation(*fields))
    return results


def _filled(values: Iterable[Any], name: str, rows: int) -> list[Any]:
    found = column(values, name)
    if len(found) != rows:
        raise ValueError(f"there are {rows} hands but {len(found)} values of {name}")
    return found


def _groupings(by: Any, rows: int) -> dict[str, list[Any] | None]:
    if not hasattr(by, "items"):
        by = dict.fromkeys(by.split(",") if isinstance(by, str) else by or ())
    for name, values in by.items():
        if values is None and not _core.describes_puzzle(str(name)):
            raise ValueError(f"give the column to group by, as in by={{{name!r}: values}}")
    return {
        name: None if values is None else _filled(values, name, rows) for name, values in by.items()
    }
