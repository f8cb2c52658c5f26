"""The puzzles and the grading of twentyfour.yaml. Nothing is downloaded."""

from typing import Any

from datasets import Dataset

import twentyfour as tf


def load(count: int, seed: int, **_: object) -> dict[str, Dataset]:
    """The harness passes the task's metadata. No hand here is in any set's train split."""
    puzzles = tf.generate(
        count, seed=seed, split="test", hand_size=(3, 5), numbers=(1, 100), targets=(10, 100)
    )
    rows = [
        {"numbers": list(each.numbers), "target": each.target, "solution": each.expression}
        for each in puzzles
    ]
    return {"test": Dataset.from_list(rows)}


def grade(doc: dict[str, Any], results: list[str]) -> dict[str, float]:
    """The verdict that `twentyfour evaluate` gives the same response in the harness's log."""
    verdict = tf.check(results[0], doc["numbers"], doc["target"], extract=True)
    return {"acc": float(verdict.correct)}
