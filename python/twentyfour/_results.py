"""What the functions return: plain frozen values that can be compared and pickled."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypeVar, overload

from twentyfour import _core

Exact: TypeAlias = int | Fraction
Status: TypeAlias = Literal["exact", "best", "impossible", "unknown"]
Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]
Limit: TypeAlias = Literal["time", "memory", "cancelled", "overflow"]
Reason: TypeAlias = Literal[
    "correct",
    "unknown",
    "false-equation",
    "false-claim",
    "not-best",
    "wrong-value",
    "illegal-step",
    "division-by-zero",
    "shape",
    "order",
    "unused-number",
    "unavailable-number",
    "operator",
    "syntax",
    "no-answer",
    "too-long",
]
Item = TypeVar("Item")


@dataclass(frozen=True)
class Answer:
    """`status` is exact, best (proven, short of the target), impossible (proven) or unknown (a
    limit stopped the search). `value` and `expression` are None where nothing was found.
    It is true just when the status is exact or best."""

    status: Status
    value: Exact | None = None
    expression: str | None = None
    #: Why the status is unknown.
    stopped_by: Limit | None = field(default=None, repr=False)
    #: If the proof covers only steps up to some size, that size.
    max_value: int | None = field(default=None, repr=False)
    #: From `solve` of one Tchisla digit: how many it took, and whether that is proven the fewest.
    copies: int | None = field(default=None, repr=False)
    proven_least: bool = field(default=False, repr=False)

    def __bool__(self) -> bool:
        return self.status in ("exact", "best")

    @cached_property
    def steps(self) -> tuple[str, ...]:
        """The working, such as ("8 / 3 = 8/3", ...)."""
        return _core.steps(self.expression) if self.expression else ()


@dataclass(frozen=True)
class _Found(Sequence[Item]):
    values: tuple[Item, ...]
    complete: bool = True
    stopped_by: Limit | None = field(default=None, repr=False)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Item, ...]: ...
    def __getitem__(self, index: int | slice) -> Item | tuple[Item, ...]:
        return self.values[index]

    def __len__(self) -> int:
        return len(self.values)


@dataclass(frozen=True)
class Solutions(_Found[str]):
    """A sequence of expressions, simplest first. If not `complete`, there may be more."""

    max_value: int | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Targets(_Found[int]):
    """An ascending sequence of values. If not `complete`, there may be more."""

    #: With `show`, the simplest way to make each.
    expressions: tuple[str, ...] = field(default=(), repr=False)
    max_value: int | None = field(default=None, repr=False)


class Hints(list[str]):
    """A list of sentences, from least to most revealing."""

    def __init__(
        self,
        sentences: Iterable[str] = (),
        expression: str | None = None,
        key_step: str | None = None,
    ) -> None:
        super().__init__(sentences)
        #: The answer that they lead to.
        self.expression = expression
        #: The step of it that makes the target, such as "3 * 8 = 24".
        self.key_step = key_step


@dataclass(frozen=True)
class Census:
    """Counts over a whole deck. If not `complete`, those of solvable puzzles are lower bounds."""

    hands: int
    puzzles: int
    solvable: int
    complete: bool
    #: How many targets each hand makes.
    per_hand: dict[tuple[Exact, ...], int] = field(repr=False)
    #: How many hands make each target.
    per_target: dict[Exact, int] = field(repr=False)
    stopped_by: Limit | None = field(default=None, repr=False)
    max_value: int | None = field(default=None, repr=False)
    #: How often a real deal from the shuffled deck is solvable. None unless `complete`.
    chance: float | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Rating:
    """`difficulty` runs from 0 to 1. It, `level` and `effort` are None unless `status` is exact."""

    status: Status
    difficulty: float | None
    level: Level | None
    traits: tuple[str, ...]
    explanation: str
    #: From 0 with no upper end, on one scale for all puzzles.
    effort: float | None = None
    #: What the explanation says, as names.
    reasons: tuple[str, ...] = ()
    stopped_by: Limit | None = field(default=None, repr=False)
    max_value: int | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Verdict:
    """The grade of one answer. It is true just when the answer is correct."""

    correct: bool
    reason: Reason
    message: str
    #: What a legal answer makes, whether or not that is the target. A root is text: "sqrt(2)".
    value: Exact | str | None = None
    #: The fault is in text[start:end].
    span: tuple[int, int] | None = None
    #: Why the reason is "unknown".
    stopped_by: Limit | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return self.correct


@dataclass(frozen=True)
class Review:
    """The review of working. Lines count from 1. It is true just when its verdict is."""

    #: On the first faulty step or, if there is none, on where the working ends.
    verdict: Verdict
    faulty_line: int | None
    #: After this line the target is proven out of reach. 0 if it always was.
    dead_end_line: int | None
    #: The values on the table after the last sound step.
    left: tuple[Exact | str, ...]
    #: False if a limit stopped the search for a dead end.
    complete: bool
    remarks: tuple[Literal["run-on", "rounded"], ...] = ()
    #: One for each step.
    labels: tuple[Literal["winning", "losing", "miscalculated", "illegal", "unknown"], ...] = ()
    stopped_by: Limit | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return self.verdict.correct


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A generated puzzle. `expression` solves it, or is None where it is proven impossible."""

    numbers: tuple[Exact, ...]
    target: Exact
    expression: str | None = None


@dataclass(frozen=True, repr=False)
class Audit:
    """Each tuple holds the rows that have that fault, counting from 0."""

    rows: int
    unsolvable: tuple[int, ...]
    #: An earlier row has the same target and the same numbers in any order.
    duplicates: tuple[int, ...]
    wrong_answers: tuple[int, ...]
    #: The hand is in the second set too.
    overlap: tuple[int, ...]
    #: A limit stopped the search, so the row may be unsolvable.
    unknown: tuple[int, ...]
    #: The solvable rows that were rated, by level.
    levels: dict[Level, tuple[int, ...]]
    #: How many rows had an answer to check.
    answers_checked: int = 0
    #: With `allow_unsolvable`, those rows are listed but are no fault.
    has_faults: bool = False
    #: The limit behind the first unknown row.
    stopped_by: Limit | None = None
    #: The rows of `overlap` that have the same target in the second set.
    same_puzzle: tuple[int, ...] = ()

    def __repr__(self) -> str:
        faults = ("unsolvable", "duplicates", "wrong_answers", "overlap", "same_puzzle", "unknown")
        counts = ", ".join(f"{len(getattr(self, name))} {name}" for name in faults)
        return f"<Audit of {self.rows} rows: {counts}>"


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
class Comparison:
    """A group against the baseline, on the puzzles that both have."""

    puzzles: int
    #: The mean of the puzzles' differences in accuracy, or None if they share none.
    difference: float | None
    #: 95%, paired.
    interval: tuple[float, float]
    #: The puzzles on which the group did better, and worse.
    gained: int
    lost: int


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
    reasons: dict[Reason, int]
    #: Failed responses that hold a right expression.
    abandoned: int
    #: How many are wrong with a score of 1 or more, and how many are right with less.
    overcredited: int
    undercredited: int
    #: The rows behind those two, counting from 0.
    lines: dict[str, tuple[int, ...]] = field(repr=False)
    #: Responses that ran out of tokens, or end inside a reasoning block.
    cut_off: int = 0
    #: None for the baseline itself, and where there is none.
    versus: Comparison | None = None
