"""Generates and grades a puzzle set in shards on a local Ray cluster, and writes it as JSON Lines.

The shards never talk to each other, yet add up to exactly the set that one process deals.
"""

import argparse
import json
import os
import site
import tempfile
from pathlib import Path

import twentyfour as tf
from twentyfour import rewards


def respond(puzzle: tf.Puzzle) -> str:
    """Put your model here. This one only ever adds the numbers up."""
    return f"<answer>{'+'.join(map(str, puzzle.numbers))}</answer>"


def graded_shard(count: int, seed: int, shard: tuple[int, int]) -> list[dict[str, object]]:
    puzzles = tf.generate(
        count,
        seed=seed,
        shard=shard,
        hand_size=(3, 4),
        numbers=(1, 30),
        targets=(10, 100),
        threads=1,  # Ray gives each task one core.
    )
    responses = [respond(puzzle) for puzzle in puzzles]
    scores = rewards.trl_reward(
        responses,
        numbers=[puzzle.numbers for puzzle in puzzles],
        target=[puzzle.target for puzzle in puzzles],
    )
    return [
        {"numbers": puzzle.numbers, "target": puzzle.target, "answer": response, "score": score}
        for puzzle, response, score in zip(puzzles, responses, scores, strict=True)
    ]


def keep_ray_local(home: Path) -> None:
    """Keeps Ray on loopback. Call it before Ray is imported, and not at all on a real cluster."""
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # It applies on Linux too.
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    # Even with statistics off, Ray asks the clouds' metadata services where it is running, unless
    # this file in the home folder tells it.
    (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n", encoding="utf-8")
    os.environ["PYTHONUSERBASE"] = site.getuserbase()
    os.environ["HOME"] = str(home)


def run_on_ray(path: Path, count: int, seed: int, shards: int) -> None:
    import ray

    with ray.init(address="local", include_dashboard=False):
        task = ray.remote(graded_shard)
        pending = [task.remote(count, seed, (index, shards)) for index in range(shards)]
        with path.open("w", encoding="utf-8") as output:
            for shard in pending:
                output.writelines(json.dumps(row) + "\n" for row in ray.get(shard))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--shards", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as home:
        keep_ray_local(Path(home))
        run_on_ray(arguments.output, arguments.count, arguments.seed, arguments.shards)
    print(f"{arguments.output}: {arguments.count} rows from {arguments.shards} shards")


if __name__ == "__main__":
    main()
