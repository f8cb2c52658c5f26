"""Making puzzle sets, and finding the faults in anybody's."""

from collections.abc import Iterable, Sized
from typing import TYPE_CHECKING, Literal, TypeAlias

from twentyfour import _core
from twentyfour._results import Audit, Level, Puzzle
from twentyfour._rollouts import Response, replies_in
from twentyfour._settings import (
    AnyRules,
    Hand,
    Limits,
    Span,
    Value,
    column,
    is_column,
    native_game,
    questions,
)

if TYPE_CHECKING:
    from typing import Unpack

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
    exclude = column(exclude, "exclude")
    keywords = dict(locals())
    if (numbers is not None and deck is not None) or (targets is not None and target is not None):
        raise ValueError("give numbers or deck, and targets or target, but not both")
    if not isinstance(shard, Sized) or len(shard) != 2:
        raise ValueError("shard must be a pair (i, n), for part i of n")
    puzzles: list[Puzzle] = []
    if limit := _core.generate(
        keywords,
        lambda *row: puzzles.append(Puzzle(*row)),
        native_game(rules),
        _core.options(limits),
    ):
        raise TimeoutError(f"the search for a puzzle was stopped by the {limit} limit")
    return puzzles


def split_of(numbers: Hand) -> Split:
    """The split that a hand belongs to for good, whatever its order or target."""
    return _core.split_of(numbers)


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
    puzzles = questions(hands, targets, rules, limits)
    texts = [None] * len(puzzles[0]) if answers is None else replies_in(answers, "answers")
    reading = _core.reading(extract, allow_negation, lenient, thinking_opened)
    if against_targets is None and not is_column(targets):
        against_targets = targets
    others, goals, *_ = questions(column(against, "against"), against_targets, rules, limits)
    if len(goals) != len(others):
        raise ValueError(f"against has {len(others)} rows, but against_targets has {len(goals)}")
    found = _core.audit(texts, others, goals, reading, allow_unsolvable, rated_rows, *puzzles)
    return Audit(*found)
