"""The questions that take a search. All release the GIL and answer Ctrl-C."""

from collections.abc import Iterable

from twentyfour import _core
from twentyfour._results import Answer, Census, Hints, Rating, Solutions, Targets
from twentyfour._settings import AnyRules, Hand, Limits, Span, Unpack, Value


def solve(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    **limits: "Unpack[Limits]",
) -> Answer:
    """The simplest answer: fewest numbers, then whole steps that are not negative.

    The target defaults to the preset's. Here and everywhere, the limits are `time_limit` (10
    seconds for each puzzle), `memory_limit` (2048 MiB) and `threads` (one for each core).
    None lifts a limit.
    """
    return _core.solve(locals())


def solve_many(
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: AnyRules = "classic",
    **limits: "Unpack[Limits]",
) -> list[Answer]:
    """`solve` for each hand, on threads. Give a target for each, or one for all."""
    return _core.solve_many(locals())


def solutions(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    **limits: "Unpack[Limits]",
) -> Solutions:
    """Every distinct way to make the target, simplest first."""
    return _core.solutions(locals())


def solutions_many(
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: AnyRules = "classic",
    **limits: "Unpack[Limits]",
) -> list[Solutions]:
    """`solutions` for each hand, on threads. Give a target for each, or one for all."""
    return _core.solutions_many(locals())


def rate(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    **limits: "Unpack[Limits]",
) -> Rating:
    """How hard a person finds the puzzle. Only four cards to 24 is validated."""
    return _core.rate(locals())


def rate_many(
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    *,
    rules: AnyRules = "classic",
    **limits: "Unpack[Limits]",
) -> list[Rating]:
    """`rate` for each hand, on threads. Give a target for each, or one for all."""
    return _core.rate_many(locals())


def hints(
    numbers: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    after: str | None = None,
    **limits: "Unpack[Limits]",
) -> Hints:
    """Whether it can be done, what to aim for, a first step, and the answer that is easiest to see.

    `after` is the working so far. If that has lost the game, the one hint says which step to undo.
    """
    return _core.hints(locals())


def hints_from(
    left: Hand,
    target: Value | None = None,
    *,
    rules: AnyRules = "classic",
    **limits: "Unpack[Limits]",
) -> Hints:
    """`hints` part-way through: `left` may hold fractions and negative values."""
    return _core.hints_from(locals())


def targets(
    numbers: Hand,
    targets: Span | None = None,
    *,
    rules: AnyRules = "classic",
    show: bool = False,
    **limits: "Unpack[Limits]",
) -> Targets:
    """The whole values that can be made, among range(100, 1000), (100, 999) or "100..999".

    The range defaults to the preset's, or else 1 to 100. `show` adds `expressions`, the simplest
    for each value.
    """
    return _core.targets(locals())


def census(
    targets: Span | None = None,
    *,
    deck: Hand | None = None,
    hand_size: int | None = None,
    rules: AnyRules = "classic",
    target: Value | None = None,
    large: int | None = None,
    **limits: "Unpack[Limits]",
) -> Census:
    """Every hand of a deck against every target. What is not given comes from the preset.

    `target` may be a fraction. `large` keeps the hands with that many of 25, 50, 75 and 100.
    """
    if targets is not None and target is not None:
        raise ValueError("give targets or target, but not both")
    limits.setdefault("time_limit", None)
    return _core.census(locals())
