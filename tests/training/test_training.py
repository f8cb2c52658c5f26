"""Runs the TRL and Ray examples for real, with no download and no GPU: `make test-training`."""

import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import torch
from datasets import Dataset
from tokenizers import Tokenizer
from tokenizers.models import WordLevel
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

import twentyfour as tf

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def run(script, *arguments):
    command = [sys.executable, EXAMPLES / script, *map(str, arguments)]
    subprocess.run(command, check=True, env=os.environ | {"HF_HUB_OFFLINE": "1"})


def save_tiny_model(folder, responses):
    """Each of its tokens is a whole response, so that even a random model is sometimes right."""
    vocabulary = {word: index for index, word in enumerate(["<unk>", "<eos>", *responses])}
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=Tokenizer(WordLevel(vocabulary, unk_token="<unk>")),
        eos_token="<eos>",
        pad_token="<eos>",
        chat_template="{{ messages[-1]['content'] }}",
    )
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    shape = {"hidden_size": 16, "intermediate_size": 32, "num_attention_heads": 2}
    config = LlamaConfig(vocab_size=len(vocabulary), num_hidden_layers=1, eos_token_id=1, **shape)
    LlamaForCausalLM(config).save_pretrained(folder)


def test_grpo_learns_the_right_answer_and_not_the_cheats(tmp_path):
    as_row = runpy.run_path(EXAMPLES / "make_dataset.py")["as_row"]
    data, model, output = tmp_path / "train.parquet", tmp_path / "model", tmp_path / "output"
    Dataset.from_list([as_row(tf.Puzzle((1, 2, 5, 7), 24))] * 4).to_parquet(data)
    answers = ["(7+5)*2*1", "24", "5**2-1", "1+2+5+7"]
    save_tiny_model(model, [f"<answer>{answer}</answer>" for answer in answers])

    settings = ["--steps", 20, "--tokens", 1, "--learning-rate", 0.03]
    run("train_grpo.py", data, output, "--model", model, *settings)

    history = json.loads((output / "trainer_state.json").read_text())["log_history"]
    means = [step["reward"] for step in history if "reward" in step]
    assert len(means) == 20
    assert means[0] < 0.6 and sum(means[-3:]) / 3 > 0.8
    scores = LlamaForCausalLM.from_pretrained(output)(torch.tensor([[0]])).logits[0, -1]
    assert answers[scores.argmax() - 2] == "(7+5)*2*1"


def test_ray_shards_equal_one_process(tmp_path):
    output = tmp_path / "graded.jsonl"
    run("ray_shards.py", output, "--count", 5000, "--shards", 7, "--seed", 3)

    alone = runpy.run_path(EXAMPLES / "ray_shards.py")["graded_shard"](5000, 3, (0, 1))
    assert sorted(output.read_text().splitlines()) == sorted(map(json.dumps, alone))
    assert len(alone) == 5000
    assert {row["score"] for row in alone} == {0, 1}
