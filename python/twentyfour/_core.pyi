from collections.abc import Callable
from fractions import Fraction
from typing import Any, Literal, TypeAlias

_Fields: TypeAlias = tuple[Any, ...]
_Name: TypeAlias = str | None

RESPONSE: int
TRANSCRIPT: int
BARE: int

class Rules: ...
class Options: ...

def rules(
    preset: str, arithmetic: _Name, use: _Name, ops: _Name, order: _Name, goal: _Name, /
) -> Rules: ...
def options(seconds: float, mebibytes: float, threads: int, /) -> Options: ...
def preset_target(preset: str, /) -> int | None: ...
def solve(numbers: object, target: object, rules: Rules, limits: Options, /) -> _Fields: ...
def solve_many(
    hands: list[Any], targets: list[Any], rules: Rules, limits: Options, /
) -> tuple[_Fields, ...]: ...

solutions = rate = hints = hints_from = solve
solutions_many = rate_many = solve_many

def targets(numbers: object, span: str | None, rules: Rules, limits: Options, /) -> _Fields: ...
def census(
    preset: str,
    deck: object,
    hand_size: int | None,
    span: str | None,
    rules: Rules,
    limits: Options,
    /,
) -> _Fields: ...
def check(
    answer: object, numbers: object, target: object, rules: Rules, extract: bool, negation: bool, /
) -> _Fields: ...
def check_many(
    answers: list[Any],
    hands: list[Any],
    targets: list[Any],
    rules: Rules,
    extract: bool,
    negation: bool,
    limits: Options,
    /,
) -> list[_Fields]: ...
def review_steps(
    working: object, numbers: object, target: object, rules: Rules, limits: Options, /
) -> _Fields: ...
def is_correct(
    output: object, source: int, numbers: object, target: object, rules: Rules, /
) -> bool | None: ...
def answer_in(output: object, source: int, /) -> str: ...
def steps(expression: str, /) -> tuple[str, ...]: ...
def same_solution(first: str, second: str, /) -> bool: ...
def exact(value: object, /) -> int | Fraction: ...
def generate(
    recipe: dict[str, Any], add: Callable[..., None], rules: Rules, limits: Options, /
) -> bool: ...
def split_of(numbers: object, /) -> Literal["train", "validation", "test"]: ...
def audit(
    hands: list[Any],
    targets: list[Any],
    answers: list[Any],
    against: list[Any],
    rules: Rules,
    extract: bool,
    negation: bool,
    rated_rows: int,
    limits: Options,
    /,
) -> _Fields: ...
