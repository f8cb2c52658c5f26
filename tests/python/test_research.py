"""Positions, traces, scans and logs."""

import pickle
from fractions import Fraction

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

import twentyfour as tf

HARD = [3, 3, 8, 8]
cards = st.integers(-9, 13) | st.fractions(-3, 3, max_denominator=4)


@given(st.lists(cards, min_size=2, max_size=4), st.integers(-5, 24))
def test_winning_moves_are_those_that_keep_a_position_solvable(hand, target):
    position = tf.Position(hand, target)
    winning = position.winning_moves()
    assert winning == [move for move in position.moves() if position.play(move).solvable]
    assert position.solvable == bool(winning) == (tf.solve(hand, target).status == "exact")
    while not position.won and winning:
        position = position.play(position.winning_moves()[0])
    assert position.won == bool(winning)


def test_a_position_is_a_value():
    start = tf.Position(HARD, rules={"shape": "left-to-right"})
    after = start.play(tf.Move(8, "/", 3, Fraction(8, 3)))
    assert start.numbers == (3, 3, 8, 8) and after.numbers[0] == Fraction(8, 3)
    copy = pickle.loads(pickle.dumps(after))
    assert {copy, after, start} == {after, start} and copy.moves() == after.moves()


@pytest.mark.parametrize(
    "move",
    [
        tf.Move(8, "*", 3, 25),
        tf.Move(8, "*", 4, 32),
        tf.Move(8, "^", 3, 512),
        "8*4",
        None,
    ],
)
def test_an_illegal_move_is_a_value_error(move):
    with pytest.raises(ValueError):
        tf.Position(HARD).play(move)


def test_a_step_may_be_text():
    after = tf.Position(HARD).play("8 / 3").play("3 - 8/3 = 1/3")
    assert pickle.loads(pickle.dumps(after)).play("8 ÷ (1/3)").won


def test_a_trace_says_whether_it_was_guided():
    assert tf.trace(HARD, max_steps=3).guided and not tf.trace([4, 6]).guided


def test_a_position_plays_on_past_64_bits():
    position = tf.Position([10**9] * 4, 1)
    while len(position.numbers) > 1:
        position = position.play(max(position.moves(), key=lambda move: move.result))
    assert position.numbers == (10**36,)


@given(
    st.lists(cards, min_size=2, max_size=4),
    st.sampled_from(["dfs", "bfs", "nearest"]),
    st.integers(0, 99),
)
def test_a_scan_finds_every_equation_of_a_trace_true(hand, strategy, seed):
    trace = tf.trace(hand, 12, strategy=strategy, seed=seed, max_steps=40)
    steps = [str(event.step) for event in trace.events if event.kind == "step"]
    found = tf.scan(trace.text, hand, 12)
    assert [each.text for each in found.equations][: len(steps)] == steps and len(steps) <= 40
    assert {each.truth for each in found.equations} == {"true"}
    assert bool(tf.check(trace.text, hand, 12, extract=True)) == (trace.status != "unknown")
    assert (found.first_correct is not None) == (trace.status == "exact")


def test_a_scan_counts_both_bytes_and_characters():
    text = "Größe: 8×3 = 25 = 5×5, 8/(3−8/3)"
    found = tf.scan(text, HARD)
    assert [each.truth for each in found.equations] == ["false", "true"]
    for each in [*found.equations, found.first_correct]:
        assert text[slice(*each.span)] == each.text
        assert text.encode()[each.offset :].startswith(each.text.encode())


def test_a_log_is_evaluated_from_the_columns_of_a_data_frame(tmp_path):
    log = pandas.DataFrame(
        {
            "step": [100, 20, 20, 20],
            "nums": [[4, 6], [6, 4], [4, 6], [2, 3, 4]],
            "response": ["Answer: 4*6", "4*6? Answer: 4+6", "Answer: 6*4", None],
            "reward": [1, 1, 0.1, None],
        }
    )
    by, page = {"step": log["step"], "size": None}, tmp_path / "report.html"
    groups = tf.evaluate(
        log["response"], log["nums"], by=by, k=[1, 2], score=log["reward"], report=page
    )
    assert [tuple(each.group.values()) for each in groups] == [(20, 2), (20, 3), (100, 2)]
    first = groups[0]
    assert (first.puzzles, first.accuracy, first.pass_at, first.abandoned) == (
        1,
        0.5,
        {1: 0.5, 2: 1},
        1,
    )
    assert first.lines == {"overcredited": (1,), "undercredited": (2,)}
    assert "Accuracy by step" in page.read_text(encoding="utf-8")
    assert tf.evaluate(log["response"], log["nums"], by="level")[0].group == {"level": "easy"}


@pytest.mark.parametrize(
    "keywords, cause", [({"by": "model"}, "model"), ({"score": []}, "0 values"), ({"k": 0}, "k")]
)
def test_an_evaluation_names_what_is_wrong(keywords, cause):
    with pytest.raises(ValueError, match=cause):
        tf.evaluate([""], [HARD], **keywords)


def test_chat_messages_are_graded_by_what_the_assistant_said():
    example = [{"role": "user", "content": "Go"}, {"role": "assistant", "content": "Answer: 4*6"}]
    chats = [example, [*example, {"role": "user", "content": "Now you: Answer: 4*6"}]]
    assert tf.evaluate(chats, [[4, 6]] * 2)[0].reasons == {"correct": 1, "no-answer": 1}
    assert [bool(each) for each in tf.check_many(chats, [[4, 6]] * 2, extract=True)] == [
        True,
        False,
    ]
    assert not tf.check("Answer: 4*6", [4, 6], extract=True, prompt="<think>")
    assert tf.evaluate(["Answer: 4*6"], [[4, 6]], prompts=["<think>"])[0].correct == 0


@pytest.mark.parametrize(
    "chat, correct",
    [
        ([{"from": "human", "value": "Go"}, {"from": "gpt", "value": "Answer: 4*6"}], True),
        ([{"from": "human", "value": "Answer: 4*6"}], False),
        ([{"role": "model", "content": ["Answer: ", {"text": "4*6"}]}], True),
    ],
)
def test_a_chat_gets_the_same_verdict_as_in_a_log(chat, correct):
    log = [{"nums": [4, 6], "messages": each} for each in (chat, [{"from": "gpt", "value": "Hm."}])]
    assert tf.grade_log(log)[0]["correct"] == correct
    assert tf.check(chat, [4, 6], extract=True).correct == correct


def test_an_evaluation_keeps_to_the_memory_limit():
    with pytest.raises(TimeoutError, match="memory_limit"):
        tf.evaluate([""] * 9000, [[n, 1] for n in range(9000)], memory_limit=1)
