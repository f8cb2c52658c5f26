// The library's verdicts, hints and ratings, worded in Chinese from their fields.

import type { Child } from "../dom";
import type { Exact, Hint, Outlook, Rating, Verdict } from "../engine/types";
import { equation, inOneLine, typeset } from "../notation";
import type { Words } from "./en";

export const extras: Words = {
  power: "乘方",
  sqrt: "平方根",
  factorial: "阶乘",
  "double-factorial": "双阶乘",
  join: "数字拼接",
  point: "小数点",
  recurring: "循环小数",
  negate: "负号",
  "zero-power": "0⁰ 等于 1",
};

export function list(numbers: Exact[], separator = "、"): string {
  return numbers.map(inOneLine).join(separator);
}

export function verdict(found: Verdict): string {
  const { symbol, used, held } = found;
  const facts = [found.value, found.number, found.target, found.step];
  const [value = "", number = "", target = "", step = ""] = facts.map((fact) =>
    fact ? inOneLine(fact) : "",
  );
  const numbers = list(found.numbers);
  const sentences: Words = {
    none: "答对了！",
    "too-many-bytes": "算式太长了。",
    "too-deep": "括号、乘方或根号套得太深了。",
    "too-large": "这里有一个数太大了，没法计算。",
    "no-answer": "请先写出算式。",
    "unknown-symbol": `看不懂${symbol ? `“${symbol}”` : "其中一个字符"}，请只用数字、运算符和括号。`,
    "unread-word": `看不懂${symbol ? `“${symbol}”` : "其中一个字符"}，每一步请写成“4 + 8 = 12”的样子。`,
    "leading-zero": `数不能以 0 开头，不能写成 ${symbol}。`,
    "missing-number": `${symbol ? `“${symbol}”前面` : "最后"}少了一个数。`,
    "missing-operator": `“${symbol}”前面少了一个运算符。`,
    "unmatched-bracket": `括号“${symbol}”没有配对。`,
    ambiguous: `这样写有两种理解，请在“${symbol}”前面补上乘号，或者加上括号。`,
    "not-a-step": "每一步请写成“4 + 8 = 12”的样子。",
    "banned-operator": `按规则不能用${symbol ? `“${symbol}”` : "乘法"}。`,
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
    rounded: `${symbol} 只是近似值，请写成准确的分数：${step}。`,
    "too-many-readings": "这样写可以有太多种理解，请写得简单一些。",
    "too-much-working": "计算过程太长了。",
    "joined-result": `${symbol} 只能用题目里的数字来拼，不能用算出来的数。`,
    "not-left-to-right": `要从左到右，每一步只加入一个新的数，不能单独先算 ${symbol}。`,
    "too-many-brackets":
      held === 0 ? "按规则不能用括号。" : `这里用了 ${used} 对括号，但最多只能用 ${held} 对。`,
    "no-value": `${symbol} 算不出准确的数，不能作为一步。`,
    "irrational-step": `${step}，但每一步的结果都必须是整数或分数。`,
    "oversized-step": `${symbol} 太大了，每一步的结果及其分子、分母都不能超过 ${number}。`,
    "not-best": `结果是 ${value}，但${number === target ? "可以正好算出" : "还能算出更接近的"} ${number}。`,
    "false-claim": `其实可以算出 ${number}，再想一想。`,
    undecided: "没有搜索完，还不能确定这是不是最好的结果。",
  };
  const sentence = sentences[found.fault];
  if (sentence === undefined) return found.message;
  return found.lacksBrackets ? `${sentence}只要把括号加对地方就行了。` : sentence;
}

const operations: Words = {
  add: "加法",
  subtract: "减法",
  multiply: "乘法",
  divide: "除法",
  "truncated-divide": "除法",
};

const ideas: Words = {
  fraction: "中间会用到分数。",
  negative: "中间会用到负数。",
  overshoot: "先算出一个大得多的数，再变回来。",
  "times-tables": "想一想乘法口诀。",
};

function subGoal({ op, toMake, kept, cancelling, only, idea }: Hint, value: Child): Child {
  const extra = extras[op ?? ""];
  const usesAll = cancelling.length === 0;
  if (toMake.length === 0) {
    if (only) return usesAll ? "只用加法就够了。" : ["加起来就能得到 ", value, "。"];
    return usesAll
      ? `用一次${extra ?? operations[op ?? ""] ?? ""}就够了。`
      : [value, " 已经有了。"];
  }
  const other = toMake.find(({ text }) => text !== kept?.text);
  const aim = kept
    ? [other ? "试着凑出 " : "试着再凑出一个 ", typeset(other ?? kept)]
    : ["试着凑出 ", toMake.map((part, place) => [place > 0 && " 和 ", typeset(part)])];
  const partner = kept && ["和 ", typeset(kept), " "];
  const keyStep = ["，再", partner, `用${extra ?? operations[op ?? ""] ?? ""}。`];
  return [only && usesAll && "只用加减就够了。", ideas[idea ?? ""], aim, keyStep];
}

function cancellingCards({ cancelling }: Hint): string {
  const [card, ...others] = cancelling.map(inOneLine);
  if (card === undefined) return "";
  const alike = others.every((other) => other === card);
  if (alike && card === "0") return "加 0，结果不变。";
  if (alike && card === "1") return "乘 1，结果不变。";
  if (alike && others.length > 0) return `几个 ${card} 可以互相抵消。`;
  return `再把 ${list(cancelling)} 用掉，让结果不变。`;
}

/** An outlook is worded here only for the game, which always has an answer. */
export function hint(given: Hint, { status, answer, goal }: Outlook): Child {
  const { kind, step, undo } = given;
  if (undo) return ["这样往下算不出来。撤销 ", typeset(undo), "，换个算法试试。"];
  const value = answer && typeset(answer.value);
  if (kind === "sub-goal") return [subGoal(given, value), cancellingCards(given)];
  if (kind === "first-step" && step) return ["可以先算 ", typeset(step), "。"];
  if (kind === "answer" && answer) return ["答案：", equation(answer)];
  if (status === "exact") return "这道题有解。";
  return [
    `算不出目标数，${goal === "at-most" ? "不超过它的最好" : "最接近的"}结果是 `,
    value,
    "。",
  ];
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
  "cards-cancel": "有的数可以直接抵消",
  "few-steps": "一两步就能算出",
  "small-steps": "每一步的数都不大",
  "easy-for-its-size": "比同样规模的多数题目省力",
  "few-ways": "解法很少",
  "long-sum": "连续加减不容易想到",
  "no-familiar-product": "最后一步用不上乘法口诀",
  "large-numbers": "要算较大的数",
  "long-route": "最容易的解法也要四步以上",
  "hard-to-spot": "每种解法都有几步不容易想到",
};

export function rating(found: Rating): string {
  const reasons = found.reasons.flatMap((trait) => traits[trait] ?? []);
  return reasons.length > 0 ? `${reasons.join("，")}。` : "";
}
