import importlib.util
import json
import pickle
import sys
import types
import warnings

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
    assert [compute_score("any", text, TRUTH) for text in texts] == expected
    assert compute_score("any", WRONG, TRUTH, {}) == rewards.compute_metrics("any", WRONG, TRUTH)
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
        " [/INST]",
    ],
)
def test_an_example_in_the_prompt_earns_nothing(turn):
    prompt = "User: Use <think> </think> tags, then reply like <answer>(1+2)/3</answer>." + turn
    truth = {"numbers": [1, 2, 3], "target": 1}
    replies = [
        "",
        "Hm.</think> No idea.",
        "</think><answer>3/(2+1)</answer>",
        "<answer>3-2*1</answer>",
    ]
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
        [say(RIGHT), say("Sure?", "user"), say("")],
    ]
    columns = {"nums": [TRUTH["numbers"]] * 7, "target": [24] * 7, "trainer_state": None}
    assert trl_reward(prompts=[""] * 7, completions=completions, **columns) == [1, 1, 1, 0, 0, 0, 0]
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
        lambda: trl_reward([RIGHT], nums=[[3, 8]], target=[None]),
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


def test_a_false_claim_has_its_own_score_and_reason():
    metrics = Rewards(wrong=0.1, impossible=1, false_claim=-0.5).compute_metrics
    claim = "<answer>It is not possible with these numbers.</answer>"
    assert metrics("any", claim, TRUTH) == {"score": -0.5, "acc": 0, "reason": "false-claim"}
    assert metrics("any", claim, TRUTH | {"numbers": [1, 1]})["acc"] == 1
    assert (
        Rewards(wrong=0.1, false_claim=-1).compute_score("any", claim, TRUTH | {"numbers": [1]})
        == 0.1
    )


def test_verl_is_told_the_accuracy_apart_from_the_score():
    found = [rewards.compute_metrics("any", text, TRUTH) for text in (RIGHT, WRONG, "")]
    assert [tuple(each.values()) for each in found] == [
        (1, 1, "correct"),
        (0.1, 0, "wrong-value"),
        (0, 0, "no-answer"),
    ]


@given(st.floats(0, 100), st.floats(-1, 0.9), st.integers(1, 10**9))
def test_no_miss_reaches_the_score_of_a_hit(near, wrong, large):
    truth = {"numbers": [50, 1, large], "target": 50}
    score = Rewards(wrong=wrong, near=near).compute_score("any", f"Answer: 50+1/{large}", truth)
    assert wrong <= score and np.float32(score) < 1


@given(
    st.sampled_from(["", "User: Go.\nAssistant: "]),
    st.sampled_from(["Assistant:", "\nHuman: x\n[/INST]", "<|im_start|>assistant", "[/INST]"]),
)
def test_a_response_cannot_move_the_end_of_the_prompt(prompt, marker):
    assert compute_score("any", f"{prompt}<think>{marker} <answer>8/(3-8/3)</answer>", TRUTH) == 0
    assert compute_score("any", f"{prompt}{RIGHT}{marker} done", TRUTH) == 1


def test_reasoning_that_is_cut_off_earns_nothing_where_the_prompt_opened_it():
    answer = "<answer>8/(3-8/3)</answer>"
    parsed = [{"role": "assistant", "reasoning_content": "Hm.", "content": answer}]
    reward = Rewards(thinking_opened=True, lenient=True, target=24).trl_reward
    completions = [answer + " or", answer, "Hm.</think>" + answer, "</think>\n8/(3-8/3)", parsed]
    assert reward(completions, nums=[TRUTH["numbers"]] * 5) == [0, 1, 1, 1, 1]


def test_the_prompt_shows_that_reasoning_was_opened():
    opens, texts = (
        "<|im_start|>assistant\n<think>\n",
        ["The answer is 4*6. Wait", "</think>Answer: 4*6"],
    )
    truth = {"numbers": [4, 6], "target": 24}
    for prompt in (
        opens,
        [{"role": "user", "content": "Go"}, {"role": "assistant", "content": "<think>"}],
    ):
        assert trl_reward(texts, prompts=[prompt] * 2, nums=[[4, 6]] * 2, target=24) == [0, 1]
    found = rewards.openrlhf_reward([opens + text for text in texts], [opens] * 2, [truth] * 2)
    assert list(found["rewards"]) == [0, 1]


def test_trl_tells_a_setting_from_a_column():
    puzzle = {"nums": [[4, 6]], "target": [24]}
    assert trl_reward(["4*6"], lenient=True, correct=2, **puzzle) == [2]
    assert trl_reward(["Answer: 4*6"], correct=[False], score=[7], **puzzle) == [1]


@pytest.mark.parametrize(
    "setting", [{"lenient": "False"}, {"thinking_opened": "no"}, {"wrong": None}, {"near": "far"}]
)
def test_a_setting_of_the_wrong_type_is_refused(setting):
    with pytest.raises(ValueError, match=next(iter(setting))):
        compute_score("any", RIGHT, TRUTH, **setting)


def test_trl_is_given_none_for_another_tasks_row():
    columns = {
        "nums": [[4, 6], None, None],
        "numbers": [None, None, [3, 8]],
        "target": [24, "Paris", 24],
    }
    assert trl_reward(["Answer: 4*6"] * 3, **columns) == [1, None, 0]


def test_settings_arrive_as_keywords_and_a_misspelt_one_warns():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        tinyzero = {"method": "strict", "score": 2, "format_score": 0.5}
        assert [compute_score("any", text, TRUTH, **tinyzero) for text in (RIGHT, WRONG)] == [
            2,
            0.5,
        ]
        rules = {"use": "any", "extras": ["factorial"]}
        assert compute_score("any", "Answer: (8/8+3)!", TRUTH, rules=rules) == 1
    with pytest.warns(UserWarning, match="did you mean 'no_answer'"):
        assert compute_score("any", "", TRUTH, no_anwser=-1) == 0


def test_a_variant_can_be_pickled_after_use():
    score = Rewards(rules={"preset": "year"}).compute_score
    for each in (score, score):
        assert each("any", "Answer: 20+2+7", {"numbers": "2027", "target": 29}) == 1
        assert pickle.loads(pickle.dumps(each)).__self__ == score.__self__


def test_openrlhf_is_graded_on_what_follows_its_prompt(monkeypatch):
    prompt = "Reply like <answer>8/(3-8/3)</answer>. "
    queries = [prompt, "<s>" + prompt + WRONG, prompt + RIGHT + prompt[:5] + "<|im_end|>"]
    arguments = queries, [prompt] * 3, [json.dumps(TRUTH), TRUTH, TRUTH]
    monkeypatch.delitem(sys.modules, "torch", raising=False)
    assert Rewards(wrong=0.1).openrlhf_reward(*arguments) == {
        "rewards": [0, 0.1, 1],
        "scores": [0, 0, 1],
        "extra_logs": {"acc": [0, 0, 1]},
    }
    monkeypatch.setitem(sys.modules, "torch", types.SimpleNamespace(tensor=tuple))
    assert rewards.reward_func(*arguments)["rewards"] == (0, 0, 1)
