// What a teacher orders: the fields of a worksheet's link, and the ready choices among them.

import { decks } from "../dealing";
import type { WorksheetOrder } from "../engine/types";
import { type Fields, freshSeed } from "../link";
import { rulesInLink } from "../rules";

/** Besides the rules, these may be left out. `ladder` is the one hand of a sheet of targets. */
const optional = [
  "numbers",
  "deck",
  "hand-size",
  "target",
  "needs-card",
  "needs-ops",
  "sheets",
  "ladder",
];

/** Every hand has the table's number, and every target is in the table. */
export function timesTable(table: string): Fields {
  const multiples = Array.from({ length: 11 }, (_, place) => (place + 2) * Number(table));
  return { "needs-card": table, target: multiples.join(" ") };
}

const positive = { rules: "ccc", arithmetic: "positive", numbers: "1..10", level: "rising" };
const threeCards = { "hand-size": "3", level: "rising" };
const multiplying = { ...positive, ...threeCards, "needs-ops": "*" };

export const readyChoices = {
  adding: { ...positive, ...threeCards, ops: "+-", shape: "left-to-right", target: "5..20" },
  table: { ...multiplying, numbers: "1..12", ...timesTable("5") },
  tables: { ...multiplying, target: "12..50" },
  twentyfour: positive,
  negatives: {
    ...threeCards,
    rules: "ccc",
    deck: decks.negative,
    "needs-card": "negative",
    target: "-12..12",
  },
  fractions: {
    ...threeCards,
    rules: "classic",
    deck: decks.fractions,
    "needs-card": "fraction",
    target: "1..12",
  },
  fours: { rules: "four-fours", ladder: "4 4 4 4" },
  year: { rules: "year", ladder: String(new Date().getFullYear()) },
} satisfies Record<string, Fields>;

type ReadyChoice = keyof typeof readyChoices;

export function orderInLink(link: URLSearchParams): WorksheetOrder {
  const order: WorksheetOrder = {
    ...rulesInLink(link, "ccc"),
    level: link.get("level")?.toLowerCase(),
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

/** An order is still a ready choice at another level, and for another times table. */
export function readyChoiceOf(order: WorksheetOrder): ReadyChoice | undefined {
  return (Object.keys(readyChoices) as ReadyChoice[]).find((name) => {
    const table = name === "table" && timesTable(order["needs-card"] ?? "");
    const ready: Fields = { ...withReadyChoice(order, readyChoices[name]), ...table };
    return Object.keys(ready).every((field) => field === "level" || ready[field] === order[field]);
  });
}
