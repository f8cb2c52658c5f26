"""Rules, limits and the shapes in which arguments may come."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypeAlias, TypedDict, cast

from twentyfour import _core

Value: TypeAlias = SupportsIndex | SupportsFloat | str
Hand: TypeAlias = Iterable[Value] | str
Span: TypeAlias = range | tuple[int, int] | int | str


class Limits(TypedDict, total=False):
    """The keywords that bound a search."""

    time_limit: float
    memory_limit: float
    threads: int


def native_limits(
    time_limit: float = 10.0, memory_limit: float = 2048, threads: int = 0
) -> _core.Options:
    return _core.options(time_limit, memory_limit, threads)


@dataclass(frozen=True)
class Rules:
    """A preset with some of its rules overridden, as the command line's flags do.

    The presets are ccc, classic, countdown, krypto and make10. Wherever a function takes `rules`,
    a preset's bare name will do.

    >>> Rules("countdown", use="all", ops="+-*").use
    'all'
    """

    preset: str = "classic"
    _: KW_ONLY
    arithmetic: Literal["fractions", "integers", "non-negative", "positive"] | None = None
    use: Literal["all", "any"] | None = None
    ops: str | None = None
    order: Literal["any", "given"] | None = None
    goal: Literal["exact", "at-most", "closest"] | None = None

    def __post_init__(self) -> None:
        native_rules(self)


@lru_cache(maxsize=256)
def native_rules(rules: str | Rules) -> _core.Rules:
    if isinstance(rules, str):
        return _core.rules(rules, None, None, None, None, None)
    return _core.rules(
        rules.preset, rules.arithmetic, rules.use, rules.ops, rules.order, rules.goal
    )


def preset_of(rules: str | Rules) -> str:
    return rules if isinstance(rules, str) else rules.preset


def target_or_default(target: Value | None, rules: str | Rules) -> Value:
    if target is None:
        target = _core.preset_target(preset_of(rules))
    if target is None:
        raise ValueError(f"{preset_of(rules)} has no fixed target: give one")
    return target


def columns(
    hands: Iterable[Hand], targets: Iterable[Value] | Value | None, rules: str | Rules
) -> tuple[list[Any], list[Any]]:
    """The hands and their targets as lists. One target, or none, stands for every row."""
    rows = list(hands)
    # A NumPy array of no dimensions looks iterable but is one number.
    is_scalar = isinstance(targets, str) or getattr(targets, "ndim", None) == 0
    if isinstance(targets, Iterable) and not is_scalar:
        return rows, list(targets)
    return rows, [target_or_default(cast("Value | None", targets), rules)] * len(rows)


def span_text(span: Span | None) -> str | None:
    """As the library reads it: "100..999". A pair includes both ends."""
    if isinstance(span, range):
        if span.step != 1 or not span:
            raise ValueError(f"{span} is not a run of whole numbers")
        return f"{span[0]}..{span[-1]}"
    if isinstance(span, tuple | list):
        return "..".join(map(str, span))
    return None if span is None else str(span)
