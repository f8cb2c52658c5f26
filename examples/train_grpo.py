"""Trains a chat model by GRPO in TRL, on a set that make_dataset.py wrote.

The defaults take a few steps on a CPU, to show the wiring. A real run needs a GPU and many more.
"""

import argparse

import torch
from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

from twentyfour import rewards


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a Parquet file")
    parser.add_argument("output", help="the folder for the trained model")
    parser.add_argument("--model", default="Qwen/Qwen2.5-0.5B-Instruct", help="a name or a folder")
    parser.add_argument("--steps", type=int, default=3)
    parser.add_argument("--tokens", type=int, default=64, help="the longest completion")
    parser.add_argument("--learning-rate", type=float, default=1e-6)
    arguments = parser.parse_args()

    has_gpu = torch.cuda.is_available()
    trainer = GRPOTrainer(
        model=arguments.model,
        # TRL passes each reward function the completions and the set's nums and target columns.
        reward_funcs=rewards.trl_reward,
        train_dataset=Dataset.from_parquet(arguments.data),
        args=GRPOConfig(
            output_dir=arguments.output,
            max_steps=arguments.steps,
            max_completion_length=arguments.tokens,
            learning_rate=arguments.learning_rate,
            num_generations=8,
            per_device_train_batch_size=8,
            use_cpu=not has_gpu,
            bf16=has_gpu,
            logging_steps=1,
            save_strategy="no",
            report_to="none",
        ),
    )
    trainer.train()
    trainer.save_model()
    trainer.save_state()


if __name__ == "__main__":
    main()
