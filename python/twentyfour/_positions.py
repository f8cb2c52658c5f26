"""States for tree search, and whole searches written out for supervised training."""

from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal

from twentyfour import _core
from twentyfour._results import Exact, Status
from twentyfour._settings import AnyRules, Hand, Limits, Unpack, Value


@dataclass(frozen=True, slots=True)
class Move:
    """One step. As text it is "8 / (1/3) = 24"."""

    left: Exact
    op: str
    right: Exact
    result: Exact
    #: Where the operands are in `Position.numbers`. If they are not, the first place that fits.
    places: tuple[int, int] | None = None

    def __str__(self) -> str:
        left, right = (
            f"({each})" if each < 0 or each % 1 else each for each in (self.left, self.right)
        )
        return f"{left} {self.op} {right} = {self.result}"


class Position:
    """The numbers on the table, which may be fractions or negative. It never changes.

    `solvable` and `winning_moves` are exact: they raise TimeoutError if a search reaches a limit.

    >>> start = Position([3, 3, 8, 8], 24)
    >>> [str(move) for move in start.winning_moves()]
    ['8 / 3 = 8/3']
    """

    __slots__ = ("_limits", "_native", "_origin", "_played")

    def __init__(
        self,
        numbers: Hand,
        target: Value | None = None,
        *,
        rules: AnyRules = "classic",
        **limits: "Unpack[Limits]",
    ) -> None:
        self._native = _core.position(locals())
        self._limits = limits
        # What a pickle needs. The numbers alone may not say which is the result so far.
        self._origin = self.numbers, self.target, rules
        self._played: tuple[Move | str, ...] = ()

    @property
    def numbers(self) -> tuple[Exact, ...]:
        return self._native.numbers()

    @property
    def target(self) -> Exact:
        return self._native.target()

    @property
    def won(self) -> bool:
        """Whether the target is on the table: alone, unless numbers may be left unused."""
        return self._native.won()

    @property
    def solvable(self) -> bool:
        return self._native.solvable(self._limits)

    def moves(self) -> list[Move]:
        """Each legal step once: a+b and b+a are one."""
        return self._native.moves()

    def winning_moves(self) -> list[Move]:
        """The steps after which the target can still be made."""
        return self._native.winning_moves(self._limits)

    def play(self, move: Move | str) -> "Position":
        """The position after a step, such as "8 / 3". Raises ValueError if it is not legal here."""
        if not isinstance(move, Move | str):
            raise ValueError(f"a move must be a Move or text, not {type(move).__name__}")
        after = object.__new__(type(self))
        after._native = self._native.play(move)
        after._limits, after._origin = self._limits, self._origin
        after._played = (*self._played, move)
        return after

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._native.equals(other._native)

    def __hash__(self) -> int:
        return hash((self.numbers, self.target))

    def __repr__(self) -> str:
        return f"<Position {' '.join(map(str, self.numbers))} = {self.target}>"

    def __getstate__(self) -> tuple[Any, ...]:
        return *self._origin, self._limits, self._played

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        numbers, target, rules, limits, played = state
        Position.__init__(self, numbers, target, rules=rules, **limits)
        self._native = reduce(_core.Position.play, played, self._native)
        self._played = played


@dataclass(frozen=True, slots=True)
class TraceEvent:
    """One line of a trace, and the numbers on the table after it."""

    kind: Literal["step", "dead-end", "back", "solved"]
    step: Move | None
    numbers: tuple[Exact, ...]


@dataclass(frozen=True)
class Trace:
    """`text` has a line for each event, and ends on `answer` in <answer> tags if there is one."""

    text: str
    events: tuple[TraceEvent, ...]
    answer: str | None
    #: Impossible only if the events themselves rule everything out.
    status: Status
    #: The steps ran out, so the solver chose the last ones: the search did not find its answer.
    guided: bool = False


def trace(
    numbers: Hand,
    target: Value | None = None,
    *,
    strategy: Literal["nearest", "dfs", "bfs"] = "nearest",
    seed: int = 0,
    max_steps: int = 100,
    rules: AnyRules = "classic",
    **limits: "Unpack[Limits]",
) -> Trace:
    """A search with its wrong turns, the same for a seed on every platform.

    "nearest" tries the most promising step first, and whole steps before fractions.
    It has at most `max_steps` equations: as they run out, it goes back and heads for the target.
    """
    return _core.trace(locals())
