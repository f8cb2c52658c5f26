"""Runs the scripts as a user would. Those that need TRL or Ray are in tests/training."""

import itertools
import runpy
import subprocess
import sys
from pathlib import Path

import pandas
import pytest

import twentyfour as tf
from twentyfour import rewards

ROOT = Path(__file__).resolve().parents[2]
FEATURES = ROOT / "build/scripts/difficulty_features"


def run(script, *arguments, status=0):
    command = [sys.executable, ROOT / script, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stdout.splitlines()


def test_a_generated_dataset_is_clean_and_earns_its_own_reward(tmp_path):
    run("examples/make_dataset.py", tmp_path, "--train", 300, "--held-out", 50)
    train, test = tmp_path / "train.parquet", tmp_path / "test.parquet"
    assert run("examples/audit_parquet.py", train, "--against", test)[0] == "300 rows"
    rows = pandas.read_parquet(tmp_path / "validation.parquet")
    assert len(rows) == 50
    for row in rows.itertuples():
        assert str(row.nums.tolist()) in row.prompt[0]["content"]
        response, truth = f"<answer>{row.answer}</answer>", row.reward_model["ground_truth"]
        assert rewards.compute_score(row.data_source, response, truth) == 1
        assert rewards.openrlhf_reward([f"Go.{response}"], ["Go."], [row.label])["scores"] == [1]
        assert row.effort == tf.rate(row.nums, row.target).effort


def test_an_audit_names_each_fault(tmp_path):
    tasks = pandas.DataFrame(
        {
            "nums": [[3, 3, 8, 8], [8, 3, 8, 3], [1, 1, 1, 1]],
            "target": 24,
            "answer": ["So <answer>8/(3-8/3)</answer>", "8*3", None],
        }
    )
    tasks.to_parquet(tmp_path / "tasks.parquet")
    lines = run("examples/audit_parquet.py", tmp_path / "tasks.parquet", status=1)
    assert {"unsolvable: 1", "duplicates: 1", "wrong answers: 1", "overlap: 0"} <= set(lines)
    assert any(line.startswith("  row 1:") and "'8*3'" in line for line in lines)

    tasks.drop(columns="answer").to_parquet(tmp_path / "bare.parquet")
    lines = run("examples/audit_parquet.py", tmp_path / "bare.parquet", status=1)
    assert "wrong answers: 0" in lines

    tasks.assign(target=[1, 2, 24]).to_parquet(tmp_path / "other.parquet")
    against = "--against", tmp_path / "other.parquet"
    lines = run("examples/audit_parquet.py", tmp_path / "tasks.parquet", *against, status=1)
    assert {"overlap: 3", "same puzzle: 1"} <= set(lines)


def test_the_harness_task_deals_puzzles_that_its_own_answers_pass():
    task = runpy.run_path(ROOT / "examples/lm_eval_task/puzzles.py")
    docs = task["load"](count=5, seed=1, version=1)["test"]
    replies = [f"<answer>{doc['solution']}</answer>" for doc in docs]
    assert [task["grade"](doc, [reply]) for doc, reply in zip(docs, replies, strict=True)] == [
        {"acc": 1}
    ] * 5
    assert task["grade"](docs[0], ["<answer>1</answer>"]) == {"acc": 0}


@pytest.mark.parametrize(
    "reply", ["So:\n8/(3-8/3)", "<answer>8/(-8/3+3)</answer>", "<think><answer>8/(3-8/3)</answer>?"]
)
def test_the_harness_task_gives_the_verdict_of_evaluate(reply):
    grade = runpy.run_path(ROOT / "examples/lm_eval_task/puzzles.py")["grade"]
    doc = {"numbers": [3, 3, 8, 8], "target": 24}
    assert grade(doc, [reply])["acc"] == tf.evaluate([reply], [doc["numbers"]])[0].correct


@pytest.mark.skipif(not FEATURES.exists(), reason="`make test` builds the feature program")
def test_the_fit_recovers_the_model_from_its_own_ratings(tmp_path):
    hands = list(itertools.combinations_with_replacement(range(1, 14), 4))[::4]
    rows = [
        {"Puzzles": " ".join(map(str, hand)), "AMT (s)": rating.difficulty}
        for hand, rating in zip(hands, tf.rate_many(hands), strict=True)
        if rating.status == "exact"
    ]
    pandas.DataFrame(rows).to_csv(tmp_path / "times.csv")
    header = tmp_path / "coefficients.hpp"
    lines = run("scripts/fit_difficulty.py", tmp_path / "times.csv", "--output", header)
    assert float(lines[-1].split()[-1]) > 0.99
    committed = ROOT / "src/rating/coefficients.hpp"
    assert header.read_text().count("to_fixed") == committed.read_text().count("to_fixed")
