"""Rules, limits and the shapes in which arguments may come."""

import json
import typing
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, make_dataclass
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING, Any, SupportsFloat, SupportsIndex, TypeAlias, TypedDict

from twentyfour import _core

Value: TypeAlias = SupportsIndex | SupportsFloat | str
Hand: TypeAlias = Iterable[Value] | str | int
Span: TypeAlias = range | tuple[int, int] | int | str
#: Text, or chat messages.
Response: TypeAlias = str | Mapping[str, Any] | Iterable[Mapping[str, Any]] | None


class Limits(TypedDict, total=False):
    """The keywords that bound a search."""

    time_limit: float | None
    memory_limit: float | None
    threads: int | None


if TYPE_CHECKING:
    from typing import Unpack as Unpack

    class _RuleFields:
        preset: str

        def __init__(self, preset: str = "classic", **overrides: object) -> None: ...
        def __getattr__(self, keyword: str) -> Any: ...

else:
    # Python 3.10 lacks it, so the annotations that name it are in quotes.
    Unpack = getattr(typing, "Unpack", None)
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

    `extras` stands for --with. Wherever a function takes `rules`, a preset's bare name will do, and
    so will a mapping of these keywords.

    >>> Rules("countdown", use="all", ops="+-*", extras=["power", "sqrt"]).use
    'all'
    """

    def __post_init__(self) -> None:
        for keyword, value in vars(self).items():
            if isinstance(value, Iterable) and not isinstance(value, str):
                # A list could not be hashed, and a set has no order to compare by.
                object.__setattr__(self, keyword, tuple(sorted(map(str, value))))
        native_game(self)


AnyRules: TypeAlias = str | Rules | Mapping[str, Any]


def as_rules(rules: AnyRules) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str):
        return Rules(rules)
    if not isinstance(rules, Mapping):
        kind = type(rules).__name__
        raise ValueError(f"rules must be a preset's name, a Rules or a mapping, not {kind}")
    known = ("preset", *_core.RULE_KEYWORDS)
    if unknown := [key for key in rules if key not in known]:
        raise ValueError(f"there is no rule {unknown[0]!r}: choose from {', '.join(known)}")
    return Rules(**rules)


def _as_text(value: object) -> object:
    if isinstance(value, tuple):
        return ",".join(value) or "none"
    # As it is printed, 1e30 is a power of ten, though the float is not.
    return f"{Decimal(str(value)).normalize():f}" if isinstance(value, float) else value


@lru_cache(maxsize=256)
def _native_game(rules: str | Rules) -> _core.Game:
    given = {"preset": rules} if isinstance(rules, str) else vars(rules)
    return _core.game(str(given["preset"]), {key: _as_text(given[key]) for key in given})


def native_game(rules: AnyRules) -> _core.Game:
    """The preset, with its rules overridden."""
    return _native_game(rules if isinstance(rules, str) else as_rules(rules))


def is_column(items: object) -> bool:
    """Text, a mapping, a data frame and a NumPy scalar look iterable, but not by rows."""
    misleads = isinstance(items, str | bytes | bytearray | Mapping) or hasattr(items, "columns")
    has_items = isinstance(items, Iterable) or hasattr(items, "__getitem__")
    return has_items and not misleads and getattr(items, "ndim", None) != 0


def column(items: Any, name: str, hands: int | None = None) -> list[Any]:
    if not is_column(items):
        kind = type(items).__name__
        raise ValueError(f"{name} must be a list with an item for each row, not one {kind}")
    values = list(items)
    if hands not in (None, len(values)):
        raise ValueError(f"there are {hands} hands, but {name} has {len(values)} values")
    return values


def targets_for(hands: list[Any], targets: object, name: str = "targets") -> list[Any]:
    """One target, or none, stands for every row."""
    if not is_column(targets):
        return [targets] * len(hands)
    goals = column(targets, name, len(hands))
    if missing := [row for row, goal in enumerate(goals) if goal is None]:
        raise ValueError(f"row {missing[0]}: None is not a target")
    return goals


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, Mapping):
        return dict(value)
    return None if type(value).__name__ == "NAType" else str(value)


to_json = json.JSONEncoder(default=_plain).encode
from_json = json.loads
