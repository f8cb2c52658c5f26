"""Each rule and option reaches the library, and each result comes back."""

import dataclasses
import pickle
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import twentyfour as tf


@pytest.mark.parametrize(
    "card", [0.1, "0.1", "1/10", Fraction(1, 10), Decimal("0.10"), np.float32(0.1)]
)
def test_a_card_may_be_a_decimal_in_any_form(card):
    answer = tf.solve([card, -3], -0.3, rules=tf.Rules(ops="*"))
    assert answer.value == Fraction(-3, 10) and len(answer.steps) == 1
    assert tf.check("-3 * .1", [card, -3], "-0.3")


def test_rules_are_values_however_their_lists_are_given():
    rules = tf.Rules(extras={"sqrt", "power"}, max_value=1e30)
    assert rules == tf.Rules(extras=["power", "sqrt"], max_value=1e30)
    assert (
        tf.solve([2, 99], 2**60, rules=dataclasses.replace(rules, extras=[])).status == "impossible"
    )
    assert tf.check("10^30/10^29", [10, 30, 10, 29], 10, rules=rules)
    assert (
        tf.check("10^30/10^29", [10, 30, 10, 29], 10, rules={"extras": "power"}).reason
        == "illegal-step"
    )
    assert tf.check("(1+2)*8", [1, 2, 8], rules={"brackets": 0}).reason == "shape"


def test_steps_follow_the_rules_and_survive_a_pickle():
    truncated = tf.solve([7, 2], 3, rules={"arithmetic": "truncating"})
    assert pickle.loads(pickle.dumps(truncated)).steps == ("7 / 2 = 3",)
    assert tf.solve([4], rules={"extras": "factorial"}).steps == ("4! = 24",)
    assert tf.check("sqrt(2)", [2], rules={"extras": "sqrt"}).value == "sqrt(2)"


@pytest.mark.parametrize("year", ["2027", 2027, [2, 0, 2, 7]])
def test_an_answer_key_for_a_run_of_digits(year):
    key = tf.targets(year, (1, 12), rules="year", show=True)
    assert list(key) == list(range(1, 13))
    assert all(tf.check_many(key.expressions, [year] * 12, key.values, rules="year"))


def test_the_best_answer_is_correct_and_so_is_a_true_claim():
    answers = ["5*4", "5+4", "impossible"]
    verdicts = tf.check_many(answers, [[4, 5]] * 3, rules="ccc", best=True, time_limit=5)
    assert [each.reason for each in verdicts] == ["correct", "not-best", "false-claim"]
    assert tf.check("No solution.", [4, 5], best=True)
    assert tf.review_steps("4*5=20", [4, 5], rules="ccc", best=True).verdict


def test_working_has_remarks_and_labels():
    review = tf.review_steps("6+6=12+6=18+6=24", [6] * 4)
    assert (review.remarks, review.labels) == (("run-on",), ("winning",) * 3)
    rounded = "8/3=2.67, 3-2.67=0.33, 8/0.33=24"
    verdicts = [
        tf.review_steps(rounded, "3 3 8 8", allow_rounding=each).verdict for each in (False, True)
    ]
    assert [each.correct for each in verdicts] == [False, True]


def test_hints_bring_their_answer_and_its_key_step():
    hints = tf.hints([3, 8, 5, 5])
    assert tf.check(hints.expression, [3, 8, 5, 5]) and hints.key_step in (
        "3 * 8 = 24",
        "8 * 3 = 24",
    )
    assert "Undo" in tf.hints([3, 3, 8, 8], after="3 + 3 = 6")[0]


def test_sets_are_dealt_by_effort_and_by_large_tiles():
    bands = [tf.generate(10, percentile=band) for band in [(0, 20), "80..100"]]
    low, high = ([tf.rate(row.numbers).effort for row in band] for band in bands)
    assert max(low) < min(high) and tf.rate([1, 1]).effort is None
    assert {
        sum(card >= 25 for card in row.numbers)
        for row in tf.generate(5, rules="countdown", large=2)
    } == {2}
    assert tf.census(rules="countdown", hand_size=2, large=2).hands == 6
    assert tf.census(deck=[1, 2, 4], hand_size=2, target=0.5).per_target == {Fraction(1, 2): 2}


def test_an_audit_can_be_told_to_expect_impossible_puzzles():
    reports = [
        tf.audit([[4, 6], [1, 1]], 24, ["4*6", None], allow_unsolvable=each)
        for each in (False, True)
    ]
    assert [(each.answers_checked, each.has_faults) for each in reports] == [(1, True), (1, False)]


def test_only_a_success_is_true():
    assert tf.solve([4, 6]) and tf.solve([1, 1], rules="ccc") and not tf.solve([1, 1])
    assert tf.review_steps("4*6=24", [4, 6]) and not tf.review_steps("4+6=10", [4, 6])
    assert tf.check("impossible", [1, 1]) and tf.check("impossible", [4, 6]).reason == "false-claim"


def test_an_impossible_puzzle_has_no_level_and_names_the_largest_value():
    rating = tf.rate([1, 1])
    assert (rating.level, rating.difficulty, rating.max_value) == (None, None, None)
    rules = {"extras": ["power"]}
    assert tf.solve([4, 6], rules=rules).max_value is None
    for ask in (tf.solve, tf.targets):
        assert ask([1, 1], rules=rules).max_value == 10**15


def test_a_hand_and_its_defaults_are_read_by_the_library():
    assert tf.solve("3388") == tf.solve([3, 3, 8, 8]) and tf.solve("4 6 = 10").value == 10
    assert list(tf.targets([4, 6])) == [2, 10, 24]
    with pytest.raises(ValueError):
        tf.solve("4 6 = 10", 24)


def test_one_tchisla_digit_is_as_many_as_it_takes():
    answer = tf.solve(4, 2016, rules="tchisla")
    assert (answer.copies, answer.proven_least) == (4, True)
    assert tf.solve([4, 4], 8, rules="tchisla").copies is None


def test_steps_keep_a_recurring_digit():
    answer = tf.solve("4 4", 9, rules="four-fours")
    assert answer.steps == ("4 / .(4) = 9",)
