"""One way of scoring, in the calling convention of each training library."""

import difflib
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache, partial
from typing import Any

from twentyfour import _core
from twentyfour._grading import check
from twentyfour._rollouts import puzzle_in, puzzles_in_columns, reply_in, response_after
from twentyfour._search import solve
from twentyfour._settings import AnyRules, Value, as_rules, column, native_game, native_reading

_SECONDS_FOR_PROOF = 1.0
# How much of the way from `wrong` to `correct` the nearest miss can go.
_MOST_FOR_A_MISS = 0.9


@dataclass(frozen=True, kw_only=True)
class Rewards:
    """Makes reward functions: each method is one, and can be pickled.

    >>> reward = Rewards(rules="countdown", wrong=0.1, near=0.4).trl_reward
    >>> reward(["<answer>100*6+2</answer>"], nums=[[100, 6, 2, 9]], target=[605])
    [0.2]
    """

    __module__ = "twentyfour.rewards"

    rules: AnyRules = "classic"
    correct: float = 1.0
    #: For an answer that is not correct, whatever the reason.
    wrong: float = 0.0
    no_answer: float = 0.0
    #: A legal answer that misses by d earns near / (1 + d) on top of `wrong`, short of `correct`.
    near: float = 0.0
    #: For answering "impossible" or the like when that is proven. None makes it `wrong`.
    impossible: float | None = None
    #: For a puzzle that brings no target of its own.
    target: Value | None = None
    #: For answering so when the target can be made. None makes it `wrong`.
    false_claim: float | None = None
    #: Also takes a reply whose last line is only an expression.
    lenient: bool = False
    #: The prompt opened a reasoning block, so a response that never closes it has no answer.
    thinking_opened: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.rules, str):
            object.__setattr__(self, "rules", as_rules(self.rules))
        native_game(self.rules)
        for name in ("correct", "wrong", "no_answer", "near", "impossible", "false_claim"):
            if (score := getattr(self, name)) is not None:
                object.__setattr__(self, name, float(score))

    def trl_reward(self, completions: Sequence[Any], **columns: Any) -> list[float | None]:
        """For TRL. Each completion is a string or a list of chat messages, and the dataset has the
        columns `nums` or `numbers`, and `target`. A row with no numbers is another task's: None."""
        replies = map(reply_in, column(completions, "completions"))
        puzzles = puzzles_in_columns(columns, self.target)
        return [
            self._grade(reply, _core.RESPONSE, *puzzle)[0] if puzzle else None
            for reply, puzzle in zip(replies, puzzles, strict=True)
        ]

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
        if (score := rewards._usual_score(solution_str, ground_truth)) is not None:
            return score
        numbers, target = puzzle_in(ground_truth, rewards.target)
        return rewards._grade(solution_str, _core.TRANSCRIPT, numbers, target)[0]

    def compute_score_batch(
        self,
        data_sources: object,
        solution_strs: Iterable[str],
        ground_truths: Iterable[Mapping[str, Any] | str],
        extra_infos: object = None,
        **kwargs: Any,
    ) -> list[float]:
        """`compute_score` for the batch reward manager of verl before 0.9."""
        score = self._with(kwargs).compute_score
        texts = column(solution_strs, "solution_strs")
        pairs = zip(texts, column(ground_truths, "ground_truths"), strict=True)
        return [score(None, text, truth) for text, truth in pairs]

    def score_answer(self, answer: str | None, entry: Mapping[str, Any]) -> float:
        """For reasoning-gym. The answer may be a bare expression, and the puzzle is in
        entry["metadata"], where a missing target is 24."""
        default = 24 if self.target is None else self.target
        return self._grade(answer, _core.BARE, *puzzle_in(entry.get("metadata"), default))[0]

    def compute_metrics(
        self,
        data_source: object = None,
        solution_str: str | None = None,
        ground_truth: Mapping[str, Any] | str | None = None,
        extra_info: object = None,
        **kwargs: Any,
    ) -> dict[str, Any]:
        """`compute_score` as `score`, with `acc` and `reason`. Given only a score, verl would
        report that as the accuracy."""
        rewards = self._with(kwargs) if kwargs else self
        numbers, target = puzzle_in(ground_truth, rewards.target)
        score, reason = rewards._grade(solution_str, _core.TRANSCRIPT, numbers, target)
        return {"score": score, "acc": float(reason == "correct"), "reason": reason}

    def openrlhf_reward(
        self, queries: Iterable[str], prompts: Iterable[str], labels: Iterable[Any], **kwargs: Any
    ) -> dict[str, Any]:
        """For OpenRLHF. A query is its prompt and then the response, and a label is as
        `ground_truth`. `scores` is 1 for a correct answer and else 0, for dynamic filtering.

        The values are tensors where PyTorch has been imported, as OpenRLHF needs, and else lists.
        """
        rewards = self._with(kwargs)
        rows = column(queries, "queries"), column(prompts, "prompts"), column(labels, "labels")
        graded = [
            rewards._grade(*response_after(prompt, query), *puzzle_in(label, rewards.target))
            for query, prompt, label in zip(*rows, strict=True)
        ]
        pack = getattr(sys.modules.get("torch"), "tensor", list)
        hits = pack([float(reason == "correct") for _, reason in graded])
        return {
            "rewards": pack([score for score, _ in graded]),
            "scores": hits,
            "extra_logs": {"acc": hits},
        }

    @cached_property
    def _native(self) -> tuple[_core.Reading, _core.Game]:
        reading = native_reading(True, True, self.lenient, self.thinking_opened)
        return reading, native_game(self.rules)

    @property
    def _scores_claims(self) -> bool:
        return self.impossible is not None or self.false_claim is not None

    @cached_property
    def _usual_score(self) -> Callable[[object, object], float | None]:
        """Gives None where `_grade` has more to do."""
        wrong = None if self.near or self._scores_claims else self.wrong
        scores = self.correct, self.no_answer, wrong
        return partial(_core.usual_score, *self._native, scores)

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _FIELDS}

    def _with(self, keywords: Mapping[str, Any]) -> "Rewards":
        changes = []
        for keyword, value in keywords.items():
            if keyword in _SETTINGS:
                is_mapping = keyword == "rules" and not isinstance(value, str)
                changes.append((_SETTINGS[keyword], as_rules(value) if is_mapping else value))
            elif keyword not in _PASSED_BY_TRAINERS:
                warnings.warn(_unknown_setting(keyword), stacklevel=3)
        return _variant(self, *changes) if changes else self

    def _grade(self, text: object, source: int, numbers: Any, target: Any) -> tuple[float, str]:
        """The score and the reason."""
        reading, game = self._native
        reason = _core.reason_for(text, source, reading, numbers, target, game)
        if reason == "correct":
            return self.correct, reason
        if reason == "no-answer":
            return self.no_answer, reason
        if reason == "wrong-value":
            if self.near:
                answer = _core.answer_in(text, source, reading)
                return self._score_miss(answer, numbers, target), reason
        elif self._scores_claims and _core.claims_impossible(
            _core.answer_in(text, source, reading)
        ):
            return self._grade_claim(numbers, target)
        return self.wrong, reason

    def _score_miss(self, answer: str, numbers: Any, target: Any) -> float:
        value = check(answer, numbers, target, rules=self.rules, allow_negation=True).value
        if value is None or isinstance(value, str):
            return self.wrong
        bonus = self.near / (1 + abs(float(value - _core.exact(target))))
        return self.wrong + min(bonus, _MOST_FOR_A_MISS * max(self.correct - self.wrong, 0))

    def _grade_claim(self, numbers: Any, target: Any) -> tuple[float, str]:
        exact = vars(as_rules(self.rules)) | {"goal": "exact"}
        proof = solve(numbers, target, rules=exact, time_limit=_SECONDS_FOR_PROOF, threads=1)
        score, reason = {
            "impossible": (self.impossible, "correct"),
            "exact": (self.false_claim, "false-claim"),
        }.get(proof.status, (None, "unknown"))
        return self.wrong if score is None else score, reason


_FIELDS = [field.name for field in fields(Rewards)]
# The last two are TinyZero's.
_SETTINGS = {name: name for name in _FIELDS} | {"score": "correct", "format_score": "wrong"}
_PASSED_BY_TRAINERS = {
    "method",
    "reward_router_address",
    "reward_model_tokenizer",
    "sandbox_fusion_url",
    "concurrent_semaphore",
    "memory_limit_mb",
}


@lru_cache(maxsize=64)
def _variant(base: Rewards, *changes: tuple[str, Any]) -> Rewards:
    return replace(base, **dict(changes))


@lru_cache(maxsize=64)
def _unknown_setting(keyword: str) -> str:
    guesses = difflib.get_close_matches(keyword, _SETTINGS, n=1)
    advice = f"did you mean {guesses[0]!r}?" if guesses else f"there are {', '.join(_SETTINGS)}"
    return f"the reward has no setting {keyword!r}, which is ignored: {advice}"
