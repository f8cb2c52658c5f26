"""Generates a Hugging Face dataset of Countdown-style puzzles, and writes each split as Parquet.

The columns serve TRL (prompt, nums, target), verl (prompt, data_source, reward_model) and OpenRLHF
(prompt, label) alike.
"""

import argparse
import json
from pathlib import Path
from typing import Literal

from datasets import Dataset

import twentyfour as tf

PROMPT = (
    "Using each of the numbers {numbers} exactly once, with + - * / and brackets, make {target}. "
    "End with the expression alone inside <answer> </answer> tags."
)


def as_row(puzzle: tf.Puzzle) -> dict[str, object]:
    numbers = list(puzzle.numbers)
    question = PROMPT.format(numbers=numbers, target=puzzle.target)
    rating = tf.rate(numbers, puzzle.target)
    truth = {"numbers": numbers, "target": puzzle.target}
    return {
        "prompt": [{"role": "user", "content": question}],
        "nums": numbers,
        "target": puzzle.target,
        "answer": puzzle.expression,
        "level": rating.level,
        "effort": rating.effort,
        "data_source": "twentyfour",
        "reward_model": {"style": "rule", "ground_truth": truth},
        "label": json.dumps(truth),
    }


def make_split(split: Literal["train", "validation", "test"], count: int, seed: int) -> Dataset:
    """A hand belongs to one split for good, so no seed can leak a test puzzle into training."""
    puzzles = tf.generate(
        count, seed=seed, split=split, hand_size=(3, 4), numbers=(1, 100), targets=(10, 100)
    )
    return Dataset.from_list([as_row(puzzle) for puzzle in puzzles])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--train", type=int, default=10_000, help="rows to train on")
    parser.add_argument("--held-out", type=int, default=1_000, help="rows in each other split")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    arguments.folder.mkdir(parents=True, exist_ok=True)
    for split in ("train", "validation", "test"):
        count = arguments.train if split == "train" else arguments.held_out
        path = arguments.folder / f"{split}.parquet"
        make_split(split, count, arguments.seed).to_parquet(path)
        print(f"{path}: {count} rows")


if __name__ == "__main__":
    main()
