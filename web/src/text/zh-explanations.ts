// The library's verdicts, hints, ratings and refusals, worded in Chinese from their fields.

import type { Refusal } from "../engine/engine";
import type { Hint, Outlook, Puzzle, Rating, Step, Verdict } from "../engine/types";
import type { Words } from "./en";
import { pretty, prettyStep } from "./symbols";

function unreadable({ syntax, place }: Verdict): string {
  return {
    fine: "",
    "unknown-symbol": `看不懂“${place?.at.slice(0, 20) ?? ""}”，请只用数字、运算符和括号。`,
    "missing-number": "这里少了一个数。",
    "missing-operator": "这里少了一个运算符。",
    "unmatched-bracket": "括号没有配对。",
    ambiguous: "这样写有两种理解，请补上乘号或括号。",
    "not-a-step": "每一步请写成“4 + 8 = 12”的样子。",
  }[syntax];
}

function unavailable({ number, place }: Verdict, { numbers }: Puzzle): string {
  const dealt = numbers.filter((card) => card === number).length;
  const name = number ?? place?.at.slice(0, 20) ?? "";
  return dealt === 0 ? `题目里没有 ${name}。` : `${name} 用多了，题目里只有 ${dealt} 个。`;
}

function forbidden({ place }: Verdict): string {
  const isSign =
    /(^|[-+*/×÷(（[{=])\s*$/.test(place?.before ?? "") && /[-+−－＋]/.test(place?.at ?? "");
  if (isSign) return "加号和减号只能写在两个数之间，不能当正负号用。";
  return `按规则不能用“${place?.at.slice(0, 20) ?? ""}”。`;
}

function illegal(step: Step | null): string {
  if (!step) return "有一步的结果不合规则。";
  let result = "0";
  if (step.result.startsWith("-")) result = "负数";
  if (step.result.includes("/")) result = "分数";
  return `${prettyStep(step)}，但按规则，每一步的结果都不能是${result === "0" ? " 0" : result}。`;
}

export function verdict(found: Verdict, puzzle: Puzzle): string {
  const number = found.number ?? "";
  return {
    "too-long": "算式太长，或者数太大了。",
    "no-answer": "请先写出算式。",
    syntax: unreadable(found),
    operator: forbidden(found),
    "unavailable-number": unavailable(found, puzzle),
    "unused-number": `还有 ${number} 没用上，每个数都要用一次。`,
    order: `${number} 的位置不对，要按给出的顺序使用。`,
    "division-by-zero": "0 不能作除数。",
    "illegal-step": illegal(found.step),
    "wrong-value": `结果是 ${found.value ?? ""}，不是 ${puzzle.target}。`,
    "false-equation": `等号两边不相等${number && `，有一边等于 ${number}`}。`,
    correct: "答对了！",
  }[found.reason];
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
