import { type Choice, Controls, counts, fold, menu } from "../controls";
import { type Child, h } from "../dom";
import { presetNamed, targetOf } from "../engine/catalogue";
import type { WorksheetOrder } from "../engine/types";
import type { Fields } from "../link";
import { presetField, ruleControls } from "../rules";
import { t } from "../text/language";
import { type ReadyChoice, decks, readyChoiceOf, readyChoices, withReadyChoice } from "./order";

type Change = (fields: Fields) => void;

/** What each choice of cards sets, with an arithmetic that can hold them. */
const cardChoices: Record<keyof typeof t.worksheet.cardChoices, Fields> = {
  usual: {},
  range: { numbers: "1..20" },
  negative: { deck: decks.negative, arithmetic: "integers" },
  fractions: { deck: decks.fractions, arithmetic: "fractions" },
  decimals: { deck: decks.decimals, arithmetic: "fractions" },
  own: { deck: "2 3 4 5 6 8 10 12" },
};

function cardChoiceOf({ numbers, deck }: WorksheetOrder): string {
  if (numbers !== undefined) return "range";
  if (deck === undefined) return "usual";
  return Object.entries(decks).find(([, cards]) => cards === deck)?.[0] ?? "own";
}

function isUnusual(order: WorksheetOrder): boolean {
  const inSight = ["rules", "level", "count", "seed"];
  return Object.entries(order).some(([name, value]) => value && !inSight.includes(name));
}

function readyField(order: WorksheetOrder, change: Change): HTMLElement {
  const choices: Choice[] = [["", t.worksheet.ownChoice], ...Object.entries(t.worksheet.ready)];
  return menu("ready", t.worksheet.readyTitle, choices, readyChoiceOf(order) ?? "", (name) => {
    change(withReadyChoice(order, name ? readyChoices[name as ReadyChoice] : {}));
  });
}

function kindField(order: WorksheetOrder, change: Change): HTMLElement {
  const { ladder } = order.rules === "year" ? readyChoices.year : readyChoices.fours;
  const chosen = order.ladder === undefined ? "puzzles" : "targets";
  return menu("kind", t.worksheet.kind, Object.entries(t.worksheet.kinds), chosen, (kind) => {
    change({ ladder: kind === "targets" ? ladder : undefined, target: undefined });
  });
}

function dealingFields(order: WorksheetOrder, change: Change): Child {
  const controls = new Controls(order, change);
  const chooseCards = (choice: string): void => {
    const fields = cardChoices[choice as keyof typeof cardChoices];
    change({ numbers: undefined, deck: undefined, ...fields });
  };
  const cards = Object.entries(t.worksheet.cardChoices);
  const usualSize = String(presetNamed(order.rules)?.handSize ?? "");
  return [
    controls.menu("sheets", t.worksheet.sheets, counts(1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20), "1"),
    controls.menu("hand-size", t.worksheet.handSize, counts(2, 3, 4, 5, 6, 7, 8), usualSize),
    controls.box("target", t.worksheet.targetOrRange, { placeholder: targetOf(order) || t.dealt }),
    menu("cards", t.worksheet.cards, cards, cardChoiceOf(order), chooseCards),
    order.numbers !== undefined && controls.box("numbers", t.worksheet.range),
    order.deck !== undefined && controls.box("deck", t.worksheet.deck),
  ];
}

export function orderFields(order: WorksheetOrder, change: Change): Child {
  const controls = new Controls(order, change);
  const oneHand = order.ladder !== undefined;
  const puzzles = [
    controls.levelMenu(["rising", t.worksheet.rising]),
    controls.box("count", t.worksheet.count, { inputmode: "numeric" }),
    controls.box("seed", t.worksheet.number),
  ];
  const targets = controls.box("target", t.worksheet.targets, { placeholder: "1..100" });
  return [
    h(
      "div",
      { class: "fields" },
      readyField(order, change),
      presetField(order.rules, change),
      oneHand ? controls.box("ladder", t.numbers) : puzzles,
    ),
    fold(
      "sheet-settings",
      t.worksheet.more,
      !readyChoiceOf(order) && isUnusual(order),
      kindField(order, change),
      oneHand ? targets : dealingFields(order, change),
      // Every puzzle on a sheet makes its target.
      ruleControls(order, controls, "goal"),
    ),
  ];
}
