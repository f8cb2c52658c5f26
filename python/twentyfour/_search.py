"""The questions that take a search. All release the GIL and answer Ctrl-C."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from twentyfour import _core
from twentyfour._results import Answer, Census, Rating, Solutions, Targets
from twentyfour._settings import (
    Hand,
    Limits,
    Rules,
    Span,
    Value,
    native_limits,
    native_rules,
    preset_of,
    question,
    questions,
    span_text,
)

if TYPE_CHECKING:
    from typing import Unpack


def solve(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    **limits: "Unpack[Limits]",
) -> Answer:
    """The simplest answer: fewest numbers, then whole steps that are not negative.

    The target defaults to the preset's. Here and everywhere, the limits are `time_limit` (10
    seconds for each puzzle), `memory_limit` (2048 MiB) and `threads` (one for each core).
    None lifts a limit.
    """
    return Answer(*_core.solve(*question(numbers, target, rules, limits)))


def solve_many(
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: str | Rules = "classic",
    **limits: "Unpack[Limits]",
) -> list[Answer]:
    """`solve` for each hand, on threads. Give a target for each, or one for all."""
    return [Answer(*row) for row in _core.solve_many(*questions(hands, targets, rules, limits))]


def solutions(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    **limits: "Unpack[Limits]",
) -> Solutions:
    """Every distinct way to make the target, simplest first."""
    return Solutions(*_core.solutions(*question(numbers, target, rules, limits)))


def solutions_many(
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: str | Rules = "classic",
    **limits: "Unpack[Limits]",
) -> list[Solutions]:
    """`solutions` for each hand, on threads. Give a target for each, or one for all."""
    return [
        Solutions(*row) for row in _core.solutions_many(*questions(hands, targets, rules, limits))
    ]


def rate(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    **limits: "Unpack[Limits]",
) -> Rating:
    """How hard a person finds the puzzle. Only four cards to 24 is validated."""
    return Rating(*_core.rate(*question(numbers, target, rules, limits)))


def rate_many(
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: str | Rules = "classic",
    **limits: "Unpack[Limits]",
) -> list[Rating]:
    """`rate` for each hand, on threads. Give a target for each, or one for all."""
    return [Rating(*row) for row in _core.rate_many(*questions(hands, targets, rules, limits))]


def hints(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    **limits: "Unpack[Limits]",
) -> list[str]:
    """Whether it can be done, the last operation, a first step, and the answer."""
    return list(_core.hints(*question(numbers, target, rules, limits)))


def hints_from(
    left: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    **limits: "Unpack[Limits]",
) -> list[str]:
    """`hints` part-way through: `left` may hold fractions and negative values."""
    return list(_core.hints_from(*question(left, target, rules, limits)))


def targets(
    numbers: Hand, targets: Span, *, rules: str | Rules = "classic", **limits: "Unpack[Limits]"
) -> Targets:
    """The whole values that can be made, among range(100, 1000), (100, 999) or "100..999"."""
    return Targets(
        *_core.targets(numbers, span_text(targets), native_rules(rules), native_limits(limits))
    )


def census(
    targets: Span | None = None,
    *,
    deck: Hand | None = None,
    hand_size: int | None = None,
    rules: str | Rules = "classic",
    **limits: "Unpack[Limits]",
) -> Census:
    """Every hand of a deck against every target. What is not given comes from the preset."""
    limits.setdefault("time_limit", None)
    span = span_text(targets)
    return Census(
        *_core.census(
            preset_of(rules), deck, hand_size, span, native_rules(rules), native_limits(limits)
        )
    )
