// The library's refusals, worded in Chinese from their facts, or else from the field at fault.

import type { BadInput } from "../engine/types";
import type { Words } from "./en";
import { extras } from "./zh-explanations";

const kinds: Words = { zero: "0", "negative numbers": "负数", fractions: "分数", ...extras };

function causes([first = "", ...others]: string[]): Words {
  const [second = ""] = others;
  const needed = others.map((name) => kinds[name] ?? name).join("和");
  return {
    "forbidden-card": `现在的规则不允许出现${needed === "0" ? " 0" : needed}，所以不能有 ${first} 这张牌。请换掉它，或者调整“中间结果”。`,
    "doubtful-hand": `“${first}”有几种分法，请改用空格隔开；小数请用小数点。`,
    "no-target": "这种玩法没有固定的目标数，请输入一个。",
    "small-deck": `每题要 ${first} 张牌，但牌组里只有 ${second} 张。`,
    "largest-value": "每步上限必须是 1 到 10^36 之间的整数。",
    "extra-needs": `要用“${extras[first] ?? first}”，必须同时允许${needed}。`,
    unrated: "用到乘方、开方等运算的题目不分难度，请把难度设为“混合”。",
    "too-few-puzzles": `需要 ${first} 道题，但按这些设置只找到 ${second} 道。请减少题数或份数，或者放宽设置。`,
    "no-hand": "按这些设置发不出有解的牌。请换一个目标数，或者放宽规则。",
  };
}

const cardRule = "可以是整数、分数、小数或 A、T、J、Q、K，不超过十亿，用空格或逗号隔开。";

/** What each field takes. */
const fields: Words = {
  numbers: `请输入 1 到 16 个数。${cardRule}目标数可以写在最后，如“3 3 8 8 = 24”。`,
  ladder: `请输入 1 到 16 个数。${cardRule}目标数请写在“目标范围”里。`,
  deck: `请列出牌组里的每一张牌。${cardRule}`,
  range: "范围请从小到大，写成 1..20 的样子。",
  targets: "目标范围请从小到大，写成 1..100 的样子，最多 200 个数。",
  target: "请输入目标数：整数（最多 18 位）、小数，或 8/3 这样的分数。",
  targetList: "几个目标数请用空格隔开，每个不超过十亿。",
  rules: "没有这种规则，请从列表中选择。",
  ops: "运算只能从加、减、乘、除中选择，至少一种。",
  "max-value": "每步上限必须是 1 到 10^36 之间的整数。",
  brackets: "括号的对数必须是非负整数。",
  seed: "种子或卷号必须是非负整数，最多 19 位。成套练习的卷号写成 123-4 或 123-4/12 的样子。",
  count: "题数须在 1 到 96 之间。",
  sheets: "份数须在 1 到 60 之间。",
  "hand-size": "每题须有 1 到 16 个数。",
  saved: "保存的牌局已损坏，或来自更新的版本，无法恢复。",
  slow: "按这些设置出题太慢了。请减少题数，或者放宽设置。",
};

/** Where neither tells the cause, the library's own English is better than a guess. */
export function refusal({ field, value, message, flaw, facts }: BadInput): string {
  const cause = causes(facts)[flaw];
  if (cause) return cause;
  if (!field) return `这些设置不能用：${message}`;
  const advice = fields[field] ?? "没有这个选项，请从列表中选择。";
  return value ? `“${value}”不能用。${advice}` : advice;
}
