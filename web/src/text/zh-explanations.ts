// The library's verdicts, hints, ratings and refusals, worded in Chinese from their fields.

import type { Refusal } from "../engine/engine";
import type { Hint, Outlook, Rating, Verdict } from "../engine/types";
import type { Words } from "./en";
import { operatorList, pretty, prettyProse, prettyStep } from "./symbols";

export function verdict(found: Verdict): string {
  const { symbol, used, held } = found;
  const [value, number, target] = [found.value ?? "", found.number ?? "", found.target ?? ""];
  const numbers = found.numbers.join("、");
  const signs = operatorList(found.ops);
  const step = found.step ? prettyStep(found.step) : "";
  const sentences: Words = {
    none: "答对了！",
    "too-many-bytes": "算式太长了。",
    "too-deep": "括号套得太深了。",
    "too-large": "这里有一个数太大了，没法计算。",
    "no-answer": "请先写出算式。",
    "unknown-symbol": `看不懂${symbol ? `“${symbol}”` : "其中一个字符"}，请只用数字、${signs} 和括号。`,
    "missing-number": `${symbol ? `“${symbol}”前面` : "最后"}少了一个数。`,
    "missing-operator": `“${symbol}”前面少了一个运算符。`,
    "unmatched-bracket": `括号“${symbol}”没有配对。`,
    ambiguous: `这样写有两种理解，请在“${symbol}”前面补上乘号，或者加上括号。`,
    "not-a-step": "每一步请写成“4 + 8 = 12”的样子。",
    "banned-operator": `按规则不能用${symbol ? `“${symbol}”` : "乘法"}，只能用 ${signs}。`,
    sign: "加号和减号只能写在两个数之间，不能当正负号用。",
    "not-dealt": `题目里没有 ${symbol}，只有 ${numbers}。`,
    overused: `${symbol} 用了 ${used} 次，但题目里只有 ${held} 个。`,
    "not-left": `${held === 0 ? "没有" : "没有更多的"} ${symbol} 可用，现在剩下 ${numbers}。`,
    unused: `还有 ${numbers} 没用上，每个数都要用一次。`,
    unlisted: `剩下的数里漏写了 ${numbers}。`,
    unfinished: `接着算，还剩 ${numbers}。`,
    "out-of-order": `${number} 的位置不对，顺序应该是 ${numbers}。`,
    "division-by-zero": "0 不能作除数。",
    "fraction-step": `${step}，但每一步的结果都必须是整数。`,
    "negative-step": `${step}，但每一步的结果都不能是负数。`,
    "zero-step": `${step}，但每一步的结果都不能是 0。`,
    "wrong-value": `结果是 ${value}，不是 ${target}。`,
    "unequal-sides": `结果是 ${value}，但你写的是等于 ${number}。`,
    miscalculated: `${step}，不是 ${symbol}。`,
  };
  return prettyProse(sentences[found.fault] ?? found.message);
}

const operations: Words = { add: "加法", subtract: "减法", multiply: "乘法", divide: "除法" };

export function hint({ kind, op, step }: Hint, { status, answer }: Outlook): string {
  if (kind === "last-operation" && op) return `最后一步是${operations[op] ?? op}。`;
  if (kind === "first-step" && step) return `可以先算 ${prettyStep(step)}。`;
  if (kind === "answer" && answer) return `答案：${pretty(answer.text)} = ${answer.value}`;
  return {
    exact: "这道题有解。",
    best: `算不出目标数，最好的结果是 ${answer?.value ?? ""}。`,
    impossible: "这道题无解。",
    unknown: "没来得及搜索完，还不知道是否有解。",
  }[status];
}

const traits: Record<string, string> = {
  "one-way": "只有一种解法",
  "many-ways": "解法很多",
  "plain-sum": "只用加减就够了",
  "familiar-product": "最后一步可以用乘法口诀",
  "needs-division": "必须用到除法",
  "needs-fraction": "必须用到分数",
  "needs-large-step": "中间会出现较大的数",
  "needs-many-steps": "需要的步骤较多",
};

export function rating(found: Rating): string {
  const reasons = found.traits.flatMap((trait) => traits[trait] ?? []);
  return reasons.length > 0 ? `${reasons.join("，")}。` : "";
}

const refusals: Record<string, string> = {
  numbers:
    "请输入 1 到 16 个数，用空格或逗号隔开：不超过十亿的非负整数，或 A、J、Q、K。只许正整数的规则下不能有 0。",
  target: "请输入目标数：整数（最多 18 位），或 8/3 这样的分数。",
  ops: "请至少选择一种运算。",
  seed: "种子必须是非负整数，最多 19 位。",
  count: "题数须在 1 到 96 之间，且不能超过这个难度的题目总数。",
  saved: "保存的牌局已损坏，或来自更新的版本，无法恢复。",
};

export function refusal({ field, message }: Refusal): string {
  return refusals[field] ?? `设置有误：${message}`;
}
