"""Rules, limits and the shapes in which arguments may come."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, make_dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, SupportsFloat, SupportsIndex, TypeAlias, TypedDict

from twentyfour import _core

Value: TypeAlias = SupportsIndex | SupportsFloat | str
Hand: TypeAlias = Iterable[Value] | str
Span: TypeAlias = range | tuple[int, int] | int | str


class Limits(TypedDict, total=False):
    """The keywords that bound a search."""

    time_limit: float | None
    memory_limit: float | None
    threads: int | None


_USUAL_LIMITS = {"time_limit": 10.0, "memory_limit": 2048, "threads": 0}


def native_limits(limits: Limits) -> _core.Options:
    chosen = _USUAL_LIMITS | limits
    if len(chosen) > len(_USUAL_LIMITS):
        raise TypeError(f"unexpected keyword argument {list(chosen)[-1]!r}")
    return _core.options(*chosen.values())


if TYPE_CHECKING:

    class _RuleFields:
        preset: str

        def __init__(self, preset: str = "classic", **overrides: object) -> None: ...
        def __getattr__(self, keyword: str) -> Any: ...

else:
    # A keyword for each row of the library's table of rules.
    _RuleFields = make_dataclass(
        "Rules",
        [("preset", str, "classic")]
        + [(keyword, Any, field(default=None, kw_only=True)) for keyword in _core.RULE_KEYWORDS],
        namespace={"__post_init__": None},
        frozen=True,
    )


@dataclass(frozen=True, init=False)
class Rules(_RuleFields):
    """A preset with some of its rules overridden, by keywords named as the command line's flags.

    Wherever a function takes `rules`, a preset's bare name will do.

    >>> Rules("countdown", use="all", ops="+-*").use
    'all'
    """

    def __post_init__(self) -> None:
        native_rules(self)


@lru_cache(maxsize=256)
def _native_rules(rules: str | Rules) -> _core.Rules:
    return _core.rules(preset_of(rules), {} if isinstance(rules, str) else vars(rules))


def native_rules(rules: str | Rules) -> _core.Rules:
    try:
        return _native_rules(rules)
    except TypeError:
        raise ValueError(f"each rule must be a name or a number, not as in {rules!r}") from None


def preset_of(rules: str | Rules) -> str:
    name = getattr(rules, "preset", rules)
    if not isinstance(name, str):
        raise ValueError(f"rules must be a preset's name or a Rules, not {type(name).__name__}")
    return name


def target_or_default(target: Value | None, rules: str | Rules) -> Value:
    if target is None:
        target = _core.preset_target(preset_of(rules))
    if target is None:
        raise ValueError(f"{preset_of(rules)} has no fixed target: give one")
    return target


def question(
    numbers: Hand, target: Value | None, rules: str | Rules, limits: Limits
) -> tuple[Hand, Value, _core.Rules, _core.Options]:
    """The arguments of a search for one puzzle."""
    return numbers, target_or_default(target, rules), native_rules(rules), native_limits(limits)


def questions(
    hands: Iterable[Hand], targets: Any, rules: str | Rules, limits: Limits
) -> tuple[list[Any], list[Any], _core.Rules, _core.Options]:
    """The same for many. One target, or none, stands for every row."""
    rows = column(hands, "hands")
    # A NumPy array of no dimensions looks iterable but is one number.
    is_scalar = isinstance(targets, str) or getattr(targets, "ndim", None) == 0
    if isinstance(targets, Iterable) and not is_scalar:
        goals = column(targets, "targets")
    else:
        goals = [target_or_default(targets, rules)] * len(rows)
    return rows, goals, native_rules(rules), native_limits(limits)


def column(items: Iterable[Any], name: str) -> list[Any]:
    """An item for each row. Text, a mapping and a data frame can be iterated, but not by rows."""
    misleads = isinstance(items, str | bytes | bytearray | Mapping) or hasattr(items, "columns")
    if misleads or not (isinstance(items, Iterable) or hasattr(items, "__getitem__")):
        kind = type(items).__name__
        raise ValueError(f"{name} must be a list with an item for each row, not one {kind}")
    return list(items)


def span_text(span: Span | None) -> str | None:
    """As the library reads it: "100..999". A pair includes both ends."""
    if isinstance(span, range):
        if span.step != 1 or not span:
            raise ValueError(f"{span} is not a run of whole numbers")
        return f"{span[0]}..{span[-1]}"
    if isinstance(span, tuple | list):
        return "..".join(map(str, span))
    return None if span is None else str(span)
