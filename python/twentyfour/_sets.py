"""Making puzzle sets, and finding the faults in anybody's."""

from collections.abc import Iterable, Sized
from typing import Literal, TypeAlias

from twentyfour import _core, _settings
from twentyfour._results import Audit, Level, Puzzle
from twentyfour._settings import AnyRules, Hand, Limits, Response, Span, Unpack, Value

Split: TypeAlias = Literal["train", "validation", "test"]


def generate(
    count: int = 10,
    *,
    seed: int = 0,
    hand_size: Span | None = None,
    numbers: Span | None = None,
    deck: Hand | None = None,
    targets: Span | list[Value] | None = None,
    target: Value | None = None,
    level: Level | None = None,
    needs_fractions: bool = False,
    needs_ops: str | None = None,
    unsolvable: float = 0.0,
    split: Split | None = None,
    shard: tuple[int, int] = (0, 1),
    rules: AnyRules = "classic",
    percentile: Span | None = None,
    large: int | None = None,
    exclude: Iterable[Hand] = (),
    needs_card: Value | None = None,
    rising: bool = False,
    **limits: "Unpack[Limits]",
) -> list[Puzzle]:
    """Distinct puzzles, the same for a seed as `twentyfour generate` deals with the same flags.

    `targets` is a list such as [14, 21, 28], or a range such as the tuple (10, 100).
    `needs_card` is a card, "fraction" or "negative". `rising` puts the easiest first.
    `shard=(i, n)` gives part i of the `count` puzzles. No hand in `exclude` is dealt. Raises
    ValueError if fewer than `count` exist, and TimeoutError if a puzzle reaches a limit, so that a
    set is never quietly short.
    """
    exclude = _settings.column(exclude, "exclude")
    if (numbers is not None and deck is not None) or (targets is not None and target is not None):
        raise ValueError("give numbers or deck, and targets or target, but not both")
    if not isinstance(shard, Sized) or len(shard) != 2:
        raise ValueError("shard must be a pair (i, n), for part i of n")
    return _core.generate(locals())


def split_of(numbers: Hand) -> Split:
    """The split that a hand belongs to for good, whatever its order or target."""
    return _core.split_of(locals())


def audit(
    hands: Iterable[Hand],
    targets: Iterable[Value] | Value | None = None,
    answers: Iterable[Response] | None = None,
    *,
    against: Iterable[Hand] = (),
    extract: bool = False,
    allow_negation: bool = False,
    rated_rows: int = 100_000,
    rules: AnyRules = "classic",
    lenient: bool = True,
    thinking_opened: bool = False,
    allow_unsolvable: bool = False,
    against_targets: Iterable[Value] | Value | None = None,
    **limits: "Unpack[Limits]",
) -> Audit:
    """The faults in a set, given as columns. `against` holds the hands of a second set.

    `against_targets` is to those as `targets` is to `hands`, and one target serves both sets.
    A missing answer is not a wrong one. Rating is slow, so only the first `rated_rows` get it.
    """
    if against_targets is None and not _settings.is_column(targets):
        against_targets = targets
    against = _settings.column(against, "against")
    against_targets = _settings.targets_for(against, against_targets, "against_targets")
    return _core.audit(locals())
