// A preset and the changes to its rules, in a link and in a form. The library says which there are.

import { field, select } from "./controls";
import { type Child, h } from "./dom";
import { catalogue, presetNamed } from "./engine/catalogue";
import type { Rule, RuleFields } from "./engine/types";
import { t } from "./text/language";

export function rulesInLink(link: URLSearchParams, usualPreset: string): RuleFields {
  const fields: RuleFields = { rules: link.get("rules")?.toLowerCase() ?? usualPreset };
  for (const { name } of catalogue.rules) fields[name] = link.get(name) ?? undefined;
  return fields;
}

export function changesRules(fields: RuleFields): boolean {
  return catalogue.rules.some(({ name }) => fields[name]);
}

function operatorField(chosen: string, choose: (ops: string) => void): Child {
  const operators = catalogue.operators.filter(({ basic }) => basic);
  const boxes = operators.map(({ name, symbol }) =>
    h("input", {
      type: "checkbox",
      value: symbol,
      checked: chosen.includes(symbol),
      "aria-label": t.operators[name],
    }),
  );
  const onchange = (event: Event): void => {
    // There is no puzzle without an operator, so the last one stays.
    if (!boxes.some((box) => box.checked)) (event.target as HTMLInputElement).checked = true;
    choose(boxes.map((box) => (box.checked ? box.value : "")).join(""));
  };
  return h(
    "fieldset",
    { class: "field operators", onchange },
    h("legend", {}, t.ruleNames.ops),
    operators.map(({ sign }, index) => h("label", {}, boxes[index], sign)),
  );
}

/** A control for each rule, which writes into `fields` whatever differs from the preset. */
export function ruleControls(fields: RuleFields): Child {
  const control = ({ name, help, choices }: Rule): Child => {
    const usual = presetNamed(fields.rules)?.rules[name];
    const chosen = fields[name] ?? usual ?? "";
    const choose = (choice: string): void => {
      fields[name] = choice === usual ? undefined : choice;
    };
    if (name === "ops") return operatorField(chosen, choose);
    const options = choices.map((choice): [string, string] => [
      choice,
      t.ruleChoices[name]?.[choice] ?? choice,
    ]);
    return field(t.ruleNames[name] ?? help, select(name, options, chosen, choose));
  };
  return catalogue.rules.map(control);
}
