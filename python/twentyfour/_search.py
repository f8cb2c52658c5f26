"""The questions that take a search. All release the GIL and answer Ctrl-C."""

import math
from collections.abc import Iterable

from twentyfour import _core
from twentyfour._results import Answer, Census, Rating, Solutions, Targets
from twentyfour._settings import (
    MEMORY_LIMIT,
    TIME_LIMIT,
    Hand,
    Rules,
    Span,
    Value,
    columns,
    native_rules,
    preset_of,
    span_text,
    target_or_default,
)


def solve(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    threads: int = 0,
) -> Answer:
    """The simplest answer: fewest numbers, then whole steps that are not negative.

    The target defaults to the preset's. Here and everywhere, `time_limit` is in seconds for each
    puzzle, `memory_limit` is in MiB, and 0 `threads` means one for each core.
    """
    limits = _core.options(time_limit, memory_limit, threads)
    found = _core.solve(numbers, target_or_default(target, rules), native_rules(rules), limits)
    return Answer(*found)


def solve_many(
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: str | Rules = "classic",
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    threads: int = 0,
) -> list[Answer]:
    """`solve` for each hand, on threads. Give a target for each, or one for all."""
    limits = _core.options(time_limit, memory_limit, threads)
    rows = _core.solve_many(*columns(hands, targets, rules), native_rules(rules), limits)
    return [Answer(*row) for row in rows]


def solutions(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    threads: int = 0,
) -> Solutions:
    """Every distinct way to make the target, simplest first."""
    limits = _core.options(time_limit, memory_limit, threads)
    found = _core.solutions(numbers, target_or_default(target, rules), native_rules(rules), limits)
    return Solutions(*found)


def solutions_many(
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: str | Rules = "classic",
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    threads: int = 0,
) -> list[Solutions]:
    """`solutions` for each hand, on threads. Give a target for each, or one for all."""
    limits = _core.options(time_limit, memory_limit, threads)
    rows = _core.solutions_many(*columns(hands, targets, rules), native_rules(rules), limits)
    return [Solutions(*row) for row in rows]


def rate(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    threads: int = 0,
) -> Rating:
    """How hard a person finds the puzzle. Only four cards to 24 is validated."""
    limits = _core.options(time_limit, memory_limit, threads)
    found = _core.rate(numbers, target_or_default(target, rules), native_rules(rules), limits)
    return Rating(*found)


def rate_many(
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: str | Rules = "classic",
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    threads: int = 0,
) -> list[Rating]:
    """`rate` for each hand, on threads. Give a target for each, or one for all."""
    limits = _core.options(time_limit, memory_limit, threads)
    rows = _core.rate_many(*columns(hands, targets, rules), native_rules(rules), limits)
    return [Rating(*row) for row in rows]


def hints(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    threads: int = 0,
) -> list[str]:
    """Whether it can be done, the last operation, a first step, and the answer."""
    limits = _core.options(time_limit, memory_limit, threads)
    found = _core.hints(numbers, target_or_default(target, rules), native_rules(rules), limits)
    return list(found)


def hints_from(
    left: Hand,
    target: Value | None = None,
    *,
    rules: str | Rules = "classic",
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    threads: int = 0,
) -> list[str]:
    """`hints` part-way through: `left` may hold fractions and negative values."""
    limits = _core.options(time_limit, memory_limit, threads)
    found = _core.hints_from(left, target_or_default(target, rules), native_rules(rules), limits)
    return list(found)


def targets(
    numbers: Hand,
    targets: Span,
    *,
    rules: str | Rules = "classic",
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    threads: int = 0,
) -> Targets:
    """The whole values that can be made, among range(100, 1000), (100, 999) or "100..999"."""
    limits = _core.options(time_limit, memory_limit, threads)
    return Targets(*_core.targets(numbers, span_text(targets), native_rules(rules), limits))


def census(
    targets: Span | None = None,
    *,
    deck: Hand | None = None,
    hand_size: int | None = None,
    rules: str | Rules = "classic",
    time_limit: float = math.inf,
    memory_limit: float = MEMORY_LIMIT,
    threads: int = 0,
) -> Census:
    """Every hand of a deck against every target. What is not given comes from the preset."""
    limits = _core.options(time_limit, memory_limit, threads)
    span = span_text(targets)
    return Census(
        *_core.census(preset_of(rules), deck, hand_size, span, native_rules(rules), limits)
    )
