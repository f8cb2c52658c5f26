import importlib.util
import json
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from twentyfour import rewards
from twentyfour.rewards import Rewards, compute_score, score_answer, trl_reward

TRUTH = {"numbers": [3, 3, 8, 8], "target": 24}
RIGHT = "<think>8*3</think><answer>8/(3-8/3)</answer>"
WRONG = "<answer>8+3+3+8</answer>"
pieces = st.sampled_from(["<answer>", "</answer>", "</think>", "\\boxed{", "}", "\0", "\ud800"])
outputs = st.lists(pieces | st.text("12389+-*/()=^.") | st.text()).map("".join)


def test_verl_scores_right_wrong_and_missing_answers():
    texts = [RIGHT, WRONG, "<answer>9**9**9**9</answer>", "8/(3-8/3)", None]
    expected = [1.0, 0.1, 0.1, 0.0, 0.0]
    assert [compute_score("any", text, TRUTH, {}) for text in texts] == expected
    batch = {"solution_strs": texts, "ground_truths": [TRUTH] * 5, "extra_infos": [{}] * 5}
    assert rewards.compute_score_batch(data_sources=np.array(["any"] * 5), **batch) == expected


@pytest.mark.parametrize(
    "truth",
    [json.dumps(TRUTH), {"nums": np.array([3, 3, 8, 8]), "numbers": None, "target": np.int64(24)}],
)
def test_verl_reads_the_truth_as_datasets_store_it(truth):
    assert compute_score(solution_str=RIGHT, ground_truth=truth, reward_router_address=None) == 1.0


def test_verl_can_load_the_file_by_path_and_pickle_what_it_finds():
    spec = importlib.util.spec_from_file_location("custom_module_1", rewards.__file__)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert pickle.loads(pickle.dumps(module.compute_score))("any", RIGHT, TRUTH) == 1.0


@pytest.mark.parametrize(
    "turn",
    [
        "\nAssistant: Let me solve this step by step.\n<think>",
        "<|im_end|>\n<|im_start|>assistant\nLet me solve this step by step.\n<think>",
        "\nassistant\n",
        "\nAssistant: <answer>(1+2)/3</answer>\nUser: Again.\nAssistant:",
        " [/INST]",
    ],
)
def test_an_example_in_the_prompt_earns_nothing(turn):
    prompt = "User: Use <think> </think> tags, then reply like <answer>(1+2)/3</answer>." + turn
    truth = {"numbers": [1, 2, 3], "target": 1}
    replies = ["", "Hm.</think> No idea.", "</think><answer>3/(2+1)</answer>", "\\boxed{3-2*1}"]
    assert [compute_score("any", prompt + reply, truth) for reply in replies] == [0, 0, 1, 1]


def test_trl_grades_only_what_the_assistant_said_last():
    def say(content, role="assistant"):
        return {"role": role, "content": content}

    completions = [
        RIGHT,
        [say(WRONG), say("Try again.", "tool"), say(RIGHT)],
        [say([{"type": "image"}, {"type": "text", "text": RIGHT}])],
        [say(None), say(RIGHT, "tool")],
        [say(WRONG)],
        [],
    ]
    columns = {"nums": [TRUTH["numbers"]] * 6, "target": [24] * 6, "trainer_state": None}
    assert trl_reward(prompts=[""] * 6, completions=completions, **columns) == [1, 1, 1, 0, 0, 0]
    assert trl_reward.__name__ == "trl_reward"


def test_reasoning_gym_passes_a_bare_expression():
    entry = {"metadata": {"numbers": [4, 4, 10, 10]}}
    answers = ["(-4+10*10)/4", "<answer>(10*10-4)/4</answer>", "4+10+10", "", None]
    assert [score_answer(answer, entry) for answer in answers] == [1, 1, 0, 0, 0]


@given(outputs)
def test_no_output_raises_or_earns_credit_for_an_impossible_puzzle(text):
    truth = {"numbers": [1, 1, 1, 1], "target": 24}
    variant = Rewards(wrong=0.1, near=0.5, impossible=0.9)
    assert compute_score("any", text, truth) in (0.0, 0.1)
    assert 0 <= variant.compute_score("any", text, truth) < 1
    assert trl_reward([text], numbers=[truth["numbers"]], target=[24]) == [0.0]
    assert variant.score_answer(text, {"metadata": truth}) < 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: compute_score("any", "", {"numbers": [], "target": 24}),
        lambda: compute_score("any", RIGHT, {"numbers": [3, 3, 8, 8]}),
        lambda: compute_score("any", RIGHT, "24"),
        lambda: trl_reward([RIGHT], cards=[[3, 8]], target=[24]),
        lambda: trl_reward([RIGHT, RIGHT], nums=[[3, 8]], target=[24]),
        lambda: trl_reward([RIGHT], nums=[None], target=[24]),
        lambda: score_answer("1", {}),
        lambda: Rewards(rules="poker"),
    ],
)
def test_a_malformed_puzzle_raises(call):
    with pytest.raises(ValueError):
        call()


def test_variants_change_the_rules_and_the_scores():
    assert Rewards(rules="ccc", wrong=-1).compute_score("any", RIGHT, TRUTH) == -1
    assert Rewards(target=24, correct=2).trl_reward([RIGHT], nums=[[3, 3, 8, 8]]) == [2.0]
    assert compute_score("any", "<answer>8*3</answer>", TRUTH, rules="countdown") == 1


def test_only_a_legal_miss_earns_credit_by_distance():
    score = Rewards(near=0.6).compute_score
    assert score("any", WRONG, TRUTH) == pytest.approx(0.2)
    assert score("any", "<answer>23</answer>", TRUTH) == 0
    assert score("any", "<answer>8/(3-8/3) = 25</answer>", TRUTH) == 0


def test_only_a_true_claim_of_impossibility_is_rewarded():
    score = Rewards(rules="ccc", impossible=0.8).compute_score
    claim = "<answer>**No solution.**</answer>"
    assert score("any", claim, TRUTH) == 0.8
    assert score("any", claim, {"numbers": [4, 6], "target": 24}) == 0
    assert score("any", "<answer>impossible, or 8*3</answer>", TRUTH) == 0
