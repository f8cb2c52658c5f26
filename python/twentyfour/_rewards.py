"""One way of scoring, in the calling convention of each training library."""

import difflib
import math
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from typing import Any

from twentyfour import _core
from twentyfour._settings import AnyRules, Value, as_rules, column, is_column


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
    #: The prompt opened a reasoning block, and is not passed in to show it.
    thinking_opened: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.rules, str):
            object.__setattr__(self, "rules", as_rules(self.rules))
        for name in ("correct", "wrong", "no_answer", "near", "impossible", "false_claim"):
            if (score := getattr(self, name)) is not None or name not in _CLAIMS:
                object.__setattr__(self, name, _as_score(name, score))
        _ = self._scorer  # It refuses a bad setting, which should not wait for the first response.

    @cached_property
    def _scorer(self) -> _core.Scorer:
        return _core.Scorer(self.__getstate__())

    def trl_reward(self, completions: Sequence[Any], **columns: Any) -> list[float | None]:
        """For TRL. Each completion is a string or a list of chat messages, and the dataset has the
        columns `nums` or `numbers`, and `target`. A row with no numbers is another task's: None.

        A keyword that is a field of Rewards, and holds one value and not a column, overrides it.
        """
        settings = [key for key in _SETTINGS if key in columns and not is_column(columns[key])]
        rewards = self._with({key: columns.pop(key) for key in settings})
        # Raises if a whole column is missing, which is a mistake and not another task.
        rewards._scorer.require_puzzle(columns)
        replies, prompts = column(completions, "completions"), columns.get("prompts")
        prompts = [None] * len(replies) if prompts is None else column(prompts, "prompts")
        return [
            None if row is None else rewards._scorer.score(reply, row, prompt)
            for reply, row, prompt in zip(replies, _rows_of(columns), prompts, strict=True)
        ]

    def compute_score(
        self,
        data_source: object = None,
        solution_str: str | None = None,
        ground_truth: Mapping[str, Any] | str | None = None,
        extra_info: object = None,
        **kwargs: Any,
    ) -> Any:
        """For verl and TinyZero. `ground_truth` is {"numbers": [...], "target": n} or its JSON.

        Gives the score or, with `extra_info`, what `compute_metrics` does: verl would report a bare
        score as the accuracy. A prompt at the start of the text is ignored. Keywords that are
        fields of Rewards override them, so verl's `reward_kwargs` can make a variant.
        """
        rewards = self._with(kwargs) if kwargs else self
        if extra_info is None:
            return rewards._scorer.score(solution_str, ground_truth, None)
        return rewards._scorer.metrics(solution_str, ground_truth, None)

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
        return self._for_bare_answers._scorer.score(answer, entry.get("metadata"), None)

    def compute_metrics(
        self,
        data_source: object = None,
        solution_str: str | None = None,
        ground_truth: Mapping[str, Any] | str | None = None,
        extra_info: object = None,
        **kwargs: Any,
    ) -> dict[str, Any]:
        """The `score`, with `acc` and `reason`."""
        rewards = self._with(kwargs) if kwargs else self
        return rewards._scorer.metrics(solution_str, ground_truth, None)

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
            rewards._scorer.metrics(_from_prompt_on(query, prompt), label, prompt)
            for query, prompt, label in zip(*rows, strict=True)
        ]
        pack = getattr(sys.modules.get("torch"), "tensor", list)
        scores, hits = (pack([each[key] for each in graded]) for key in ("score", "acc"))
        return {"rewards": scores, "scores": hits, "extra_logs": {"acc": hits}}

    @cached_property
    def _for_bare_answers(self) -> "Rewards":
        return replace(self, lenient=True, target=24 if self.target is None else self.target)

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


_MOST_BEFORE_PROMPT = 32
_CLAIMS = "impossible", "false_claim"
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


def _rows_of(columns: Mapping[str, Any]) -> Iterator[dict[str, Any] | None]:
    """The puzzle in each row of a batch, or None for a row that has no numbers."""
    names = [name for name in ("numbers", "nums", "target") if columns.get(name) is not None]
    for cells in zip(*(column(columns[name], name) for name in names), strict=True):
        row = dict(zip(names, cells, strict=True))
        yield None if row.get("numbers") is None and row.get("nums") is None else row


def _from_prompt_on(query: object, prompt: object) -> object:
    """Without the special tokens that decoding may put before the prompt."""
    if isinstance(prompt, str) and isinstance(query, str):
        return query[max(query.find(prompt, 0, len(prompt) + _MOST_BEFORE_PROMPT), 0) :]
    return query


def _as_score(name: str, value: Any) -> float:
    with suppress(TypeError, ValueError):
        if math.isfinite(float(value)):
            return float(value)
    raise ValueError(f"{name} must be a number, not {value!r}")


@lru_cache(maxsize=64)
def _variant(base: Rewards, *changes: tuple[str, Any]) -> Rewards:
    return replace(base, **dict(changes))


@lru_cache(maxsize=64)
def _unknown_setting(keyword: str) -> str:
    guesses = difflib.get_close_matches(keyword, _SETTINGS, n=1)
    advice = f"did you mean {guesses[0]!r}?" if guesses else f"there are {', '.join(_SETTINGS)}"
    return f"the reward has no setting {keyword!r}, which is ignored: {advice}"
