"""Exact solver, grader and generator for 24, Countdown and other arithmetic puzzles.

>>> import twentyfour as tf
>>> tf.solve([3, 3, 8, 8], 24).expression
'8/(3-8/3)'
>>> tf.check("8*3", [3, 3, 8, 8], 24).reason
'unused-number'

A malformed puzzle raises ValueError. A wrong answer, an impossible puzzle and a limit reached are
results. Reward functions for training are in `twentyfour.rewards`.
"""

from typing import TYPE_CHECKING

from twentyfour._evaluation import as_rows as as_rows
from twentyfour._evaluation import evaluate as evaluate
from twentyfour._evaluation import grade_log as grade_log
from twentyfour._grading import check as check
from twentyfour._grading import check_many as check_many
from twentyfour._grading import extract_answer as extract_answer
from twentyfour._grading import review_steps as review_steps
from twentyfour._grading import same_solution as same_solution
from twentyfour._grading import scan as scan
from twentyfour._positions import Move as Move
from twentyfour._positions import Position as Position
from twentyfour._positions import Trace as Trace
from twentyfour._positions import TraceEvent as TraceEvent
from twentyfour._positions import trace as trace
from twentyfour._results import Answer as Answer
from twentyfour._results import Audit as Audit
from twentyfour._results import Census as Census
from twentyfour._results import Comparison as Comparison
from twentyfour._results import Equation as Equation
from twentyfour._results import Evaluation as Evaluation
from twentyfour._results import Hints as Hints
from twentyfour._results import Passage as Passage
from twentyfour._results import Puzzle as Puzzle
from twentyfour._results import Rating as Rating
from twentyfour._results import Review as Review
from twentyfour._results import Scan as Scan
from twentyfour._results import Solutions as Solutions
from twentyfour._results import Targets as Targets
from twentyfour._results import Verdict as Verdict
from twentyfour._search import census as census
from twentyfour._search import hints as hints
from twentyfour._search import hints_from as hints_from
from twentyfour._search import rate as rate
from twentyfour._search import rate_many as rate_many
from twentyfour._search import solutions as solutions
from twentyfour._search import solutions_many as solutions_many
from twentyfour._search import solve as solve
from twentyfour._search import solve_many as solve_many
from twentyfour._search import targets as targets
from twentyfour._sets import audit as audit
from twentyfour._sets import generate as generate
from twentyfour._sets import split_of as split_of
from twentyfour._settings import Rules as Rules

__version__ = "2.0.0"

# Type checkers go by each `as` above, and would take a computed list for an empty one.
if not TYPE_CHECKING:
    __all__ = [name for name in dir() if callable(globals()[name])]
    # Pickles then name only public paths, and so survive any reshuffle of the private modules.
    for _name in __all__:
        globals()[_name].__module__ = __name__
