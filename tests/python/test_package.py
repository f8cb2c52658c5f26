import doctest
import itertools
import multiprocessing
import pickle
import signal
import threading
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import twentyfour as tf
from twentyfour import rewards

HARD = [3, 3, 8, 8]
# No search of these finishes soon.
ENDLESS = ([10**9 - i * i - 7 for i in range(12)], 123456789012345)
hands = st.lists(st.integers(1, 13), min_size=1, max_size=4)


def every_value(values):
    if len(values) == 1:
        return set(values)
    found = set()
    for a, b, *rest in set(itertools.permutations(values)):
        for result in [a + b, a - b, a * b] + ([Fraction(a, b)] if b else []):
            found |= every_value([result, *rest])
    return found


@given(hands)
def test_targets_agree_with_plain_enumeration(hand):
    expected = sorted(v for v in every_value(hand) if v == int(v) and -10 <= v <= 50)
    assert list(tf.targets(hand, (-10, 50))) == expected


@given(hands, st.integers(0, 30), st.sampled_from(["classic", "ccc", "countdown", "krypto"]))
def test_every_answer_passes_the_grader(hand, target, rules):
    answer = tf.solve(hand, target, rules=rules)
    found = tf.solutions(hand, target, rules=rules)
    assert bool(found) == (answer.status == "exact")
    assert all(tf.check(text, hand, target, rules=rules) for text in found)
    if answer.expression:
        assert tf.check(answer.expression, hand, target, rules=rules).value == answer.value


@given(st.lists(hands, max_size=20))
def test_batches_equal_single_calls(rows):
    answers = tf.solve_many(rows, threads=3)
    assert answers == [tf.solve(hand) for hand in rows]
    assert tf.solutions_many(rows, 10) == [tf.solutions(hand, 10) for hand in rows]
    assert tf.rate_many(rows, [24] * len(rows)) == [tf.rate(hand) for hand in rows]
    texts = [answer.expression for answer in answers]
    assert tf.check_many(texts, rows) == list(map(tf.check, texts, rows))


@pytest.mark.parametrize(
    "numbers",
    [
        (3, 3, 8, 8),
        "[3, 3, 8, 8]",
        [3.0, "3", np.int8(8), np.float32(8)],
        np.array(HARD, dtype=np.uint64),
        np.array(HARD, dtype=float),
        np.array(HARD, dtype=object),
    ],
)
@pytest.mark.parametrize("target", [24.0, np.int64(24), "24", Fraction(24), np.array(24)])
def test_takes_numbers_as_other_libraries_hand_them_over(numbers, target):
    assert tf.solve(numbers, target) == tf.solve(HARD)
    assert tf.solve_many([numbers], target) == [tf.solve(HARD)]


@pytest.mark.parametrize(
    "numbers",
    [[], [1] * 17, [2**70], [1 / 3], [float("nan")], [None], [True], [[1, 2]], ["one"]]
    + [None, 5, b"12", np.ones((2, 2)), itertools.count(), "\ud800"],
)
def test_a_malformed_hand_is_a_value_error(numbers):
    with pytest.raises(ValueError):
        tf.solve(numbers)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: tf.solve(HARD, 2.0**60), "exact"),
        (lambda: tf.solve(HARD, rules="countdown"), "no fixed target"),
        (lambda: tf.solve(HARD, rules="clasic"), "classic"),
        (lambda: tf.solve(HARD, time_limit=-1), "time_limit"),
        (lambda: tf.Rules(ops="^"), "operators"),
        (lambda: tf.solve_many([HARD, []]), "row 1"),
        (lambda: tf.solve_many([HARD], [1, 2]), "1 hands, but targets has 2"),
        (lambda: tf.check_many([], [HARD]), "1 hands, but answers has 0"),
        (lambda: tf.targets(HARD, range(0, 9, 2)), "run"),
        (lambda: tf.generate(1363), "1,?362"),
        (lambda: tf.generate(seed=-1), "seed"),
        (lambda: tf.census(hand_size=-1), "hand_size"),
        (lambda: tf.check_many("4*6", [[4, 6]] * 3), "answers must be a list"),
        (lambda: tf.check_many(None, [[4, 6]]), "answers must be a list"),
        (lambda: tf.solve_many("46"), "hands must be a list"),
        (lambda: tf.rate_many({"46": 24}), "hands must be a list"),
        (lambda: tf.solve_many([HARD] * 2, b"24"), "b'24' is not"),
        (lambda: tf.audit([HARD] * 3, 24, "8*3"), "answers must be a list"),
        (lambda: tf.audit([HARD], against="46"), "against must be a list"),
        (lambda: tf.audit([HARD], rated_rows=None), "rated_rows"),
        (lambda: rewards.trl_reward("46", nums=[HARD] * 2, target=[24] * 2), "completions must"),
        (lambda: rewards.trl_reward(["", ""], nums=[HARD] * 2, target=[24]), "argument 2"),
        (lambda: rewards.compute_score_batch(None, "4", [{}]), "solution_strs must"),
        (lambda: tf.solve(HARD, time_limit="soon"), "time_limit"),
        (lambda: tf.solve(HARD, memory_limit=[]), "memory_limit"),
        (lambda: tf.solve(HARD, threads=2**40), "threads"),
        (lambda: tf.solve(HARD, rules=None), "rules must be"),
        (lambda: tf.Rules(use=3), "all"),
        (lambda: tf.Rules(extras=["cube"]), "power"),
        (lambda: tf.Rules(extras="recurring"), "point"),
        (lambda: tf.solve(HARD, rules={"uze": "any"}), "uze"),
        (lambda: tf.solve([-1], rules="countdown", target=1), "-1"),
        (lambda: tf.check("", HARD, thinking_opened=True), "extract"),
        (lambda: tf.check("", HARD, best="False"), "best"),
        (lambda: tf.evaluate([["4*6", "6*4"]], [[4, 6]]), "chat messages"),
        (lambda: tf.same_solution(None, "4*6"), "answer"),
        (lambda: tf.generate(shard=3), "shard"),
        (lambda: tf.solve(["\x1b\u202e"]), r"^[ -~]*$"),
    ],
)
def test_an_error_names_its_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_none_lifts_a_limit_and_a_switch_takes_any_truth_value():
    assert tf.solve(HARD, time_limit=None, memory_limit=None, threads=None) == tf.solve(HARD)
    assert tf.solve(HARD, time_limit=np.float32(9), threads=np.int64(2)) == tf.solve(HARD)
    assert tf.check("Answer: 4*6", [4, 6], extract=np.True_, allow_negation=None)
    with pytest.raises(TypeError, match="^unexpected keyword argument 'timeout'"):
        tf.solve(HARD, timeout=1)


def test_values_are_exact():
    assert tf.solve([8, 3], Fraction(8, 3)).value == Fraction(8, 3)
    assert type(tf.solve(HARD).value) is int
    assert tf.check("*".join(["1000000000"] * 4), [10**9] * 4).value == 10**36


def test_shards_add_up_to_a_set_within_its_split():
    recipe = {"seed": 2**64 - 1, "numbers": range(1, 31), "split": "test", "unsolvable": 0.1}
    whole = tf.generate(50, **recipe)
    parts = [row for index in range(3) for row in tf.generate(50, shard=(index, 3), **recipe)]
    assert len(parts) == 50 and set(parts) == set(whole)
    assert {tf.split_of(row.numbers) for row in whole} == {"test"}
    assert sum(row.expression is None for row in whole) == 5


def test_an_audit_names_the_rows_behind_each_fault():
    rows = [HARD, [8, 3, 8, 3], [1, 1, 1, 1], [4, 6]]
    report = tf.audit(rows, 24, ["8/(3-8/3)", "8*3", None, float("nan")], against=["6 4"])
    faults = report.duplicates, report.wrong_answers, report.unsolvable, report.overlap
    assert faults == ((1,), (1,), (2,), (3,))
    assert sorted(sum(report.levels.values(), ())) == [0, 1, 3]


def test_an_audit_tells_a_shared_puzzle_from_a_shared_hand():
    hands, other = [[4, 6], [3, 8]], [[6, 4], [8, 3]]
    report = tf.audit(hands, [24, 11], against=other, against_targets=[10, 11])
    assert (report.overlap, report.same_puzzle) == ((0, 1), (1,))
    assert tf.audit(hands, 10, against=["6 4", "8 3 = 11"]).same_puzzle == (0,)
    with pytest.raises(ValueError, match="against_targets has 1"):
        tf.audit(hands, against=other, against_targets=[10])


def test_an_excluded_hand_is_not_dealt():
    first = tf.generate(10, needs_fractions=True)
    rest = tf.generate(6, needs_fractions=True, exclude=(row.numbers for row in first))
    assert len({tuple(sorted(row.numbers)) for row in first + rest}) == 16


def test_a_set_by_topic_rises():
    dealt = tf.generate(20, needs_card=7, rising=True)
    efforts = [tf.rate(row.numbers).effort for row in dealt]
    assert all(7 in row.numbers for row in dealt) and efforts == sorted(efforts)
    assert min(tf.generate(1, numbers=(-2, 13), needs_card="negative")[0].numbers) < 0


def test_the_census_has_the_chance_of_a_real_deal():
    assert tf.census().chance == pytest.approx(217817 / 270725)


def test_a_span_counts_characters():
    text = "答\udc00<answer>８×８×８</answer>"
    start, end = tf.check(text, HARD, extract=True).span
    assert (start, end) == (text.rindex("８"), text.rindex("８") + 1)


def test_results_can_be_pickled_by_their_public_names():
    results = [
        tf.solve(HARD),
        tf.solutions(HARD),
        tf.targets(HARD, range(30)),
        tf.census(hand_size=2),
        tf.rate(HARD),
        tf.review_steps("8/3=8/3", HARD),
        tf.Rules(use="any"),
        tf.generate(2),
        tf.audit([HARD]),
        tf.hints(HARD),
        tf.scan("8*3=24", HARD),
        tf.evaluate([""], [HARD]),
        tf.trace(HARD),
    ]
    data = pickle.dumps(results)
    assert pickle.loads(data) == results
    assert b"twentyfour._" not in data


def test_a_limit_gives_unknown():
    answer = tf.solve(*ENDLESS, time_limit=0.01)
    assert (answer.status, answer.stopped_by) == ("unknown", "time")
    assert tf.check("impossible", *ENDLESS, best=True, time_limit=0.01).stopped_by == "time"
    assert tf.review_steps("", *ENDLESS, time_limit=0.01).stopped_by == "time"
    with pytest.raises(TimeoutError):
        tf.Position(*ENDLESS, time_limit=0.01).winning_moves()
    with pytest.raises(TimeoutError):
        tf.generate(1, deck=ENDLESS[0], hand_size=12, target=ENDLESS[1], time_limit=0.01)


@pytest.mark.parametrize(
    "call",
    [
        lambda: tf.solve(*ENDLESS, time_limit=600),
        lambda: tf.solve_many([ENDLESS[0]] * 4, ENDLESS[1], time_limit=600),
        lambda: tf.audit([ENDLESS[0]], ENDLESS[1], time_limit=600),
        lambda: tf.generate(10**8, hand_size=5, numbers=(1, 1000), targets=(1, 1000)),
    ],
)
def test_a_long_call_lets_other_threads_run_and_answers_ctrl_c(call):
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        call()
    timer.join()
    signal.signal(signal.SIGINT, previous)


def test_threads_work_after_a_fork():
    expected = tf.solve_many([HARD] * 500)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(tf.solve_many, [[HARD] * 500]).get(timeout=60) == expected


def test_the_examples_in_the_manual_and_docstrings_hold():
    pages = [page.read_text("utf-8") for page in (Path(__file__).parents[2] / "docs").glob("*.md")]
    texts = [page.replace("```", "") for page in pages if "```pycon" in page]
    assert texts
    texts += [each.__doc__ for each in (tf, tf.Rules, tf.Position, rewards.Rewards)]
    for text in texts:
        test = doctest.DocTestParser().get_doctest(text, vars(tf) | vars(rewards), "", "", 0)
        result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
        assert result.attempted and not result.failed


def test_a_list_of_targets_is_no_range():
    assert {puzzle.target for puzzle in tf.generate(40, targets=[24, 36])} == {24, 36}
    assert len({puzzle.target for puzzle in tf.generate(40, targets=(24, 36))}) > 2


@pytest.mark.parametrize(
    "call",
    [
        lambda: tf.targets(HARD, [10, 24]),
        lambda: tf.targets(HARD, [24]),
        lambda: tf.census([10, 24]),
        lambda: tf.generate(hand_size=[3, 5]),
        lambda: tf.generate(numbers=[1, 13]),
        lambda: tf.generate(percentile=[0, 20]),
    ],
)
def test_a_list_is_refused_where_only_a_range_will_do(call):
    with pytest.raises(ValueError, match="not a range: give a tuple"):
        call()
