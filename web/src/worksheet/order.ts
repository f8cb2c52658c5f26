// What a teacher orders: the fields of a worksheet's link, and the ready choices among them.

import type { WorksheetOrder } from "../engine/types";
import { type Fields, freshSeed, linkTo } from "../link";
import { rulesInLink } from "../rules";

/** Besides the rules, these may be left out. `ladder` is the one hand of a sheet of targets. */
const optional = ["numbers", "deck", "hand-size", "target", "sheets", "ladder"];

export const decks = {
  negative: "-9 -8 -7 -6 -5 -4 -3 -2 -1 1 2 3 4 5 6 7 8 9",
  fractions: "1/2 1/2 1/3 2/3 1/4 3/4 1/6 2/5 3/2 1 2 3 4 5 6 6 8 9 10 12",
  decimals: "0.1 0.2 0.25 0.4 0.5 0.8 1.5 2.5 1 2 2 3 3 4 4 5 6 6 8 10",
};

const small = { rules: "ccc", arithmetic: "positive", numbers: "1..10", level: "rising" };

export const readyChoices = {
  adding: { ...small, ops: "+-", "hand-size": "3", target: "5..20" },
  tables: { ...small, "hand-size": "3", target: "12..50" },
  twentyfour: small,
  negatives: { rules: "ccc", deck: decks.negative, level: "rising" },
  fractions: { rules: "classic", deck: decks.fractions, level: "rising" },
  fours: { rules: "four-fours", ladder: "4 4 4 4" },
  year: { rules: "year", ladder: String(new Date().getFullYear()) },
} satisfies Record<string, Fields>;

export type ReadyChoice = keyof typeof readyChoices;

export function orderInLink(link: URLSearchParams): WorksheetOrder {
  const order: WorksheetOrder = {
    ...rulesInLink(link, "ccc"),
    level: link.get("level")?.toLowerCase() ?? "",
    count: link.get("count") ?? "16",
    seed: link.get("seed") ?? freshSeed(),
  };
  for (const name of optional) order[name] = link.get(name) ?? undefined;
  return order;
}

/** A ready choice, with the count, the number of sheets and the seed of `order`. */
export function withReadyChoice(order: WorksheetOrder, choice: Fields): WorksheetOrder {
  const { count, seed, sheets } = order;
  const link = new URLSearchParams(choice as Record<string, string>);
  return { ...orderInLink(link), count, seed, sheets };
}

export function readyChoiceOf(order: WorksheetOrder): ReadyChoice | undefined {
  return (Object.keys(readyChoices) as ReadyChoice[]).find(
    (name) => linkOf(withReadyChoice(order, readyChoices[name])) === linkOf(order),
  );
}

export function linkOf(order: WorksheetOrder): string {
  return linkTo("worksheet", order);
}

/** People write a range as 1-20 or 1 to 20, and copy a sheet's number with the word before it. */
export function asTheLibraryReads(order: WorksheetOrder): WorksheetOrder {
  const plain = (text = ""): string => text.normalize("NFKC").replaceAll("−", "-").trim();
  const range = (text?: string): string | undefined =>
    /^(-?[\d,]+) *(?:[-–~到至]|to|\.{2,3}) *(-?[\d,]+)$/i.exec(plain(text))?.slice(1).join("..") ??
    text;
  return {
    ...order,
    numbers: range(order.numbers),
    target: range(order.target),
    seed: plain(order.seed)
      .replace(/^(sheet|卷号) */i, "")
      .replace(/ *[-–] */, "-"),
  };
}
