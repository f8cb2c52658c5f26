import { type ChangeFields, type Choice, Controls, counts, fold, menu } from "../controls";
import { cardFields, handSizeField, levelField } from "../dealing";
import { type Child, h } from "../dom";
import { operatorList, targetOf } from "../engine/catalogue";
import type { WorksheetOrder } from "../engine/types";
import { presetField, ruleControls } from "../rules";
import { t } from "../text/language";
import { readyChoiceOf, readyChoices, timesTable, withReadyChoice } from "./order";

const tables = counts(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);

function isUnusual(order: WorksheetOrder): boolean {
  const inSight = ["rules", "level", "count", "seed", "sheets"];
  return Object.entries(order).some(([name, value]) => value && !inSight.includes(name));
}

function readyField(order: WorksheetOrder, change: ChangeFields): HTMLElement {
  const choices: Choice[] = [["", t.worksheet.ownChoice], ...Object.entries(t.worksheet.ready)];
  return menu("ready", t.worksheet.readyTitle, choices, readyChoiceOf(order) ?? "", (name) => {
    change(withReadyChoice(order, name ? readyChoices[name as keyof typeof readyChoices] : {}));
  });
}

function tableField({ fields, change }: Controls): HTMLElement {
  return menu("table", t.worksheet.table, tables, fields["needs-card"] ?? "", (table) => {
    change(timesTable(table));
  });
}

function kindField({ fields, change }: Controls): HTMLElement {
  const { ladder } = fields.rules === "year" ? readyChoices.year : readyChoices.fours;
  const chosen = fields.ladder === undefined ? "puzzles" : "targets";
  return menu("kind", t.worksheet.kind, Object.entries(t.worksheet.kinds), chosen, (kind) => {
    change({ ladder: kind === "targets" ? ladder : undefined, target: undefined });
  });
}

function dealingFields(order: WorksheetOrder, controls: Controls): Child {
  const { needsCard, neededCards, needsOperator } = t.worksheet;
  const unset: Choice = ["", t.notSet];
  const operators = ["+", "-", "*", "/"].map((symbol): Choice => [symbol, operatorList(symbol)]);
  return [
    handSizeField(controls, 2, 3, 4, 5, 6, 7, 8),
    controls.box("target", t.worksheet.targetOrRange, { placeholder: targetOf(order) || t.dealt }),
    cardFields(controls),
    controls.menu("needs-card", needsCard, [unset, ...Object.entries(neededCards), ...tables], ""),
    controls.menu("needs-ops", needsOperator, [unset, ...operators], ""),
  ];
}

export function orderFields(order: WorksheetOrder, change: ChangeFields): Child {
  const controls = new Controls(order, change);
  const oneHand = order.ladder !== undefined;
  const ready = readyChoiceOf(order);
  const puzzles = [
    ready === "table" && tableField(controls),
    levelField(controls, ["rising", t.worksheet.rising]),
    controls.box("count", t.worksheet.count, { inputmode: "numeric" }),
    controls.menu("sheets", t.worksheet.sheets, counts(1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20), "1"),
    controls.box("seed", t.worksheet.number),
  ];
  const targets = controls.box("target", t.worksheet.targets, { placeholder: "1..100" });
  return [
    h(
      "div",
      { class: "fields" },
      readyField(order, change),
      presetField(controls, ["count", "sheets", "seed"]),
      oneHand ? controls.box("ladder", t.numbers) : puzzles,
    ),
    fold(
      "sheet-settings",
      t.worksheet.more,
      !ready && isUnusual(order),
      kindField(controls),
      oneHand ? targets : dealingFields(order, controls),
      // Every puzzle on a sheet makes its target.
      ruleControls(controls, "goal"),
    ),
  ];
}
