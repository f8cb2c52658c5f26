// The controls that say which hands are dealt, in a game and on a worksheet alike.

import { type Choice, type Controls, counts, menu } from "./controls";
import type { Child } from "./dom";
import { listed, presetNamed } from "./engine/catalogue";
import type { Fields } from "./link";
import { ruleIn } from "./rules";
import { t } from "./text/language";

export const decks = {
  negative: "-9 -8 -7 -6 -5 -4 -3 -2 -1 1 2 3 4 5 6 7 8 9",
  fractions: "1/2 1/2 1/3 2/3 1/4 3/4 1/6 2/5 3/2 1 2 3 4 5 6 6 8 9 10 12",
  decimals: "0.1 0.2 0.25 0.4 0.5 0.8 1.5 2.5 1 2 2 3 3 4 4 5 6 6 8 10",
};

/** What each choice of cards sets, with the strictest arithmetic that can hold them. */
const cardChoices: Partial<Record<string, Fields>> = {
  range: { numbers: "1..20" },
  negative: { deck: decks.negative, arithmetic: "integers", "needs-card": "negative" },
  fractions: { deck: decks.fractions, arithmetic: "fractions", "needs-card": "fraction" },
  decimals: { deck: decks.decimals, arithmetic: "fractions", "needs-card": "fraction" },
  own: { deck: "2 3 4 5 6 8 10 12" },
};

function cardChoiceOf({ numbers, deck }: Fields): string {
  if (numbers !== undefined) return "range";
  if (deck === undefined) return "usual";
  return Object.entries(decks).find(([, cards]) => cards === deck)?.[0] ?? "own";
}

export function cardFields(controls: Controls): Child {
  const { fields, change } = controls;
  const chosen = cardChoiceOf(fields);
  const choose = (choice: string): void => {
    const undone = Object.keys(cardChoices[chosen] ?? {}).map((name) => [name, undefined] as const);
    const changes = { ...Object.fromEntries(undone), ...cardChoices[choice] };
    // Fractions hold every card, so a game that has them keeps them.
    if (changes.arithmetic && ruleIn({ rules: fields.rules }, "arithmetic") === "fractions")
      changes.arithmetic = undefined;
    change(changes);
  };
  return [
    menu("cards", t.cards, Object.entries(t.cardChoices), chosen, choose),
    fields.numbers !== undefined && controls.box("numbers", t.range),
    fields.deck !== undefined && controls.box("deck", t.deck),
  ];
}

export function handSizeField(controls: Controls, ...sizes: number[]): HTMLElement {
  const usual = String(presetNamed(controls.fields.rules)?.handSize ?? "");
  return controls.menu("hand-size", t.handSize, counts(...sizes), usual);
}

/** Rules with extras have no levels, so there it is shown only for a level to be taken back. */
export function levelField(controls: Controls, ...more: Choice[]): Child {
  const { fields } = controls;
  if (listed(ruleIn(fields, "with")).length > 0 && !fields.level) return null;
  return controls.menu("level", t.level, [["", t.anyLevel], ...more, ...Object.entries(t.levels)]);
}

/** People write a range as 1-20 or 1 to 20, and copy a sheet's number with the word before it. */
export function asTheLibraryReads<Typed extends Fields>(fields: Typed): Typed {
  const plain = (text = ""): string => text.normalize("NFKC").replaceAll("−", "-").trim();
  const range = (text?: string): string | undefined =>
    /^(-?[\d,]+) *(?:[-–~到至]|to|\.{2,3}) *(-?[\d,]+)$/i.exec(plain(text))?.slice(1).join("..") ??
    text;
  return {
    ...fields,
    numbers: range(fields.numbers),
    target: range(fields.target),
    seed: plain(fields.seed)
      .replace(/^(sheet|卷号)/i, "")
      .replace("–", "-")
      .replace(/ *([-/]) */g, "$1")
      .trim(),
  };
}
