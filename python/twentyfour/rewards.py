"""Reward functions for TRL, verl, OpenRLHF and reasoning-gym, under classic rules.

They find the final answer in the model's output, allow negation, and never raise or hang on any
output. A malformed puzzle raises ValueError. `Rewards` makes variants.
"""

# verl runs this file by its path, under a name that cannot be imported, and pickles what it finds
# there. So the imports are absolute and everything is defined elsewhere.
from twentyfour._rewards import Rewards

__all__ = [
    "Rewards",
    "compute_score",
    "compute_score_batch",
    "score_answer",
    "trl_reward",
    "compute_metrics",
    "openrlhf_reward",
]

trl_reward = Rewards().trl_reward
score_answer = Rewards().score_answer
compute_score = Rewards(wrong=0.1).compute_score
compute_score_batch = Rewards(wrong=0.1).compute_score_batch
compute_metrics = Rewards(wrong=0.1).compute_metrics
openrlhf_reward = Rewards().openrlhf_reward
# OpenRLHF takes the path of a file, and looks in it for this name.
reward_func = openrlhf_reward
