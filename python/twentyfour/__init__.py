"""Exact solver, grader and generator for 24, Countdown and other arithmetic puzzles.

>>> import twentyfour as tf
>>> tf.solve([3, 3, 8, 8], 24).expression
'8/(3-8/3)'
>>> tf.check("8*3", [3, 3, 8, 8], 24).reason
'unused-number'

A malformed puzzle raises ValueError. A wrong answer, an impossible puzzle and a limit reached are
results. Reward functions for training are in `twentyfour.rewards`.
"""

from twentyfour._evaluation import as_rows, evaluate, grade_log
from twentyfour._grading import (
    check,
    check_many,
    extract_answer,
    review_steps,
    same_solution,
    scan,
)
from twentyfour._positions import Move, Position, Trace, TraceEvent, trace
from twentyfour._results import (
    Answer,
    Audit,
    Census,
    Comparison,
    Equation,
    Evaluation,
    Hints,
    Passage,
    Puzzle,
    Rating,
    Review,
    Scan,
    Solutions,
    Targets,
    Verdict,
)
from twentyfour._search import (
    census,
    hints,
    hints_from,
    rate,
    rate_many,
    solutions,
    solutions_many,
    solve,
    solve_many,
    targets,
)
from twentyfour._sets import audit, generate, split_of
from twentyfour._settings import Rules

__version__ = "2.0.0"

__all__ = [
    "Answer",
    "Audit",
    "Census",
    "Comparison",
    "Equation",
    "Evaluation",
    "Hints",
    "Move",
    "Passage",
    "Position",
    "Puzzle",
    "Rating",
    "Review",
    "Rules",
    "Scan",
    "Solutions",
    "Targets",
    "Trace",
    "TraceEvent",
    "Verdict",
    "as_rows",
    "audit",
    "census",
    "check",
    "check_many",
    "evaluate",
    "extract_answer",
    "generate",
    "grade_log",
    "hints",
    "hints_from",
    "rate",
    "rate_many",
    "review_steps",
    "same_solution",
    "scan",
    "solutions",
    "solutions_many",
    "solve",
    "solve_many",
    "split_of",
    "targets",
    "trace",
]

# Pickles then name only public paths, and so survive any reshuffle of the private modules.
for _name in __all__:
    globals()[_name].__module__ = __name__
del _name
