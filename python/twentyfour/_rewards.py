"""One way of scoring, in the calling convention of each training library."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from twentyfour import _core
from twentyfour._grading import check
from twentyfour._search import solve
from twentyfour._settings import Rules, Value, column, native_rules

_CLAIMS_IMPOSSIBLE = re.compile(
    r"(it is |it's )?(impossible|not possible|unsolvable|no solutions?( exists?)?|none|无解)\W?",
    re.IGNORECASE,
)
_SECONDS_FOR_PROOF = 1.0


@dataclass(frozen=True, kw_only=True)
class Rewards:
    """Makes reward functions: each method is one, and can be pickled.

    >>> reward = Rewards(rules="countdown", wrong=0.1, near=0.4).trl_reward
    >>> reward(["<answer>100*6+2</answer>"], nums=[[100, 6, 2, 9]], target=[605])
    [0.2]
    """

    __module__ = "twentyfour.rewards"

    rules: str | Rules = "classic"
    correct: float = 1.0
    #: For an answer that is not correct, whatever the reason.
    wrong: float = 0.0
    no_answer: float = 0.0
    #: A legal answer that misses by d earns near / (1 + d) on top of `wrong`.
    near: float = 0.0
    #: For answering "impossible" or "no solution" when that is proven. None makes it `wrong`.
    impossible: float | None = None
    #: For a puzzle that brings no target of its own.
    target: Value | None = None

    def __post_init__(self) -> None:
        native_rules(self.rules)
        for score in ("correct", "wrong", "no_answer"):
            object.__setattr__(self, score, float(getattr(self, score)))

    def trl_reward(self, completions: Sequence[Any], **columns: Any) -> list[float]:
        """For TRL. Each completion is a string or a list of chat messages, and the dataset has the
        columns `nums` or `numbers`, and `target`."""
        completions = column(completions, "completions")
        hands, targets = _puzzle_in(columns, self.target)
        if columns.get("target") is None:
            targets = [None] * len(completions)
        scores = []
        rows = zip(completions, column(hands, "nums"), column(targets, "target"), strict=True)
        for completion, numbers, target in rows:
            puzzle = _puzzle_in({"numbers": numbers, "target": target}, self.target)
            scores.append(self._score(_reply_in(completion), _core.RESPONSE, *puzzle))
        return scores

    def compute_score(
        self,
        data_source: object = None,
        solution_str: str | None = None,
        ground_truth: Mapping[str, Any] | str | None = None,
        extra_info: object = None,
        **kwargs: Any,
    ) -> float:
        """For verl and TinyZero. `ground_truth` is {"numbers": [...], "target": n} or its JSON.

        A prompt at the start of the text is ignored. Keywords that are fields of Rewards override
        them, so verl's `reward_kwargs` can make a variant.
        """
        rewards = self._with(kwargs) if kwargs else self
        numbers, target = _puzzle_in(ground_truth, rewards.target)
        return rewards._score(solution_str, _core.TRANSCRIPT, numbers, target)

    def compute_score_batch(
        self,
        data_sources: object,
        solution_strs: Iterable[str],
        ground_truths: Iterable[Mapping[str, Any] | str],
        extra_infos: object = None,
        **kwargs: Any,
    ) -> list[float]:
        """`compute_score` for verl's batch reward manager."""
        score = self._with(kwargs).compute_score
        pairs = zip(
            column(solution_strs, "solution_strs"),
            column(ground_truths, "ground_truths"),
            strict=True,
        )
        return [score(None, text, truth) for text, truth in pairs]

    def score_answer(self, answer: str | None, entry: Mapping[str, Any]) -> float:
        """For reasoning-gym. The answer may be a bare expression, and the puzzle is in
        entry["metadata"], where a missing target is 24."""
        default = 24 if self.target is None else self.target
        numbers, target = _puzzle_in(entry.get("metadata"), default)
        return self._score(answer, _core.BARE, numbers, target)

    def _with(self, keywords: Mapping[str, Any]) -> "Rewards":
        changes = {name: keywords[name] for name in _FIELD_NAMES if name in keywords}
        return replace(self, **changes) if changes else self

    def _score(self, output: object, source: int, numbers: Any, target: Any) -> float:
        text = "" if output is None else output
        correct = _core.is_correct(text, source, numbers, target, native_rules(self.rules))
        if correct:
            return self.correct
        if correct is None:
            return self.no_answer
        if self.near or self.impossible is not None:
            return float(self._score_miss(_core.answer_in(output, source), numbers, target))
        return self.wrong

    def _score_miss(self, answer: str, numbers: Any, target: Any) -> float:
        if self.impossible is not None and _CLAIMS_IMPOSSIBLE.fullmatch(answer.strip()):
            rules = Rules(self.rules) if isinstance(self.rules, str) else self.rules
            exact = Rules(**vars(rules) | {"goal": "exact"})
            proof = solve(numbers, target, rules=exact, time_limit=_SECONDS_FOR_PROOF, threads=1)
            return self.impossible if proof.status == "impossible" else self.wrong
        verdict = check(answer, numbers, target, rules=self.rules, allow_negation=True)
        if verdict.value is None or verdict.reason != "wrong-value":
            return self.wrong
        miss = float(verdict.value - _core.exact(target))
        return self.wrong + self.near / (1 + abs(miss))


_FIELD_NAMES = [field.name for field in fields(Rewards)]


def _puzzle_in(record: Any, default_target: Value | None) -> tuple[Any, Any]:
    try:
        numbers = record.get("numbers")
    except AttributeError:
        if isinstance(record, str):
            return _puzzle_in(json.loads(record), default_target)
        raise ValueError(f"a puzzle must be a mapping, not {type(record).__name__}") from None
    if numbers is None:
        numbers = record.get("nums")
    target = record.get("target")
    if target is None:
        target = default_target
    if numbers is None or target is None:
        raise ValueError(f"a puzzle needs 'numbers' or 'nums', and 'target'; found {list(record)}")
    return numbers, target


def _reply_in(completion: Any) -> object:
    """The text of the assistant's last message: a tool's output earns nothing."""
    if isinstance(completion, Mapping):
        completion = [completion]
    if isinstance(completion, str | bytes) or not isinstance(completion, Iterable):
        return completion
    reply = None
    for message in completion:
        if isinstance(message, Mapping) and message.get("role", "assistant") == "assistant":
            reply = message.get("content") or reply
    if isinstance(reply, list):
        return "".join(str(part.get("text") or "") for part in reply if isinstance(part, Mapping))
    return reply
