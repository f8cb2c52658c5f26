// A preset and the changes to its rules, in a link and in a form. The library says which there are.

import { type Change, type Choice, type Controls, menu } from "./controls";
import { type Child, h, spoken, unspoken } from "./dom";
import { catalogue, listed, none, presetNamed } from "./engine/catalogue";
import type { Puzzle, Query, Rule, RuleFields, Rules } from "./engine/types";
import type { Fields } from "./link";
import { t } from "./text/language";

function ruleFields(preset: string, valueOf: (name: string) => string | undefined): RuleFields {
  const fields: RuleFields = { rules: preset };
  for (const { name } of catalogue.rules) fields[name] = valueOf(name);
  return fields;
}

export function rulesInLink(link: URLSearchParams, usualPreset: string): RuleFields {
  const read = (name: string): string | undefined => link.get(name)?.toLowerCase() || undefined;
  return ruleFields(read("rules") ?? usualPreset, read);
}

/** Whole rules, as a preset and what differs from it. */
export function changesTo(preset: string, rules: Rules): RuleFields {
  const usual = presetNamed(preset)?.rules;
  return ruleFields(preset, (name) => (rules[name] === usual?.[name] ? undefined : rules[name]));
}

/** A puzzle that the library has read, spelt so that it means the same with any other target. */
export function queryFor(fields: RuleFields, { numbers, target }: Puzzle): Query {
  const cards = numbers.map(({ text }) => text).join(" ");
  return { ...fields, numbers: numbers.length === 1 ? `[${cards}]` : cards, target: target.text };
}

export function changesRules(fields: RuleFields): boolean {
  return catalogue.rules.some(({ name }) => fields[name]);
}

/** Choosing a game clears every field of the form but those that belong to no game. */
export function presetField({ fields, change }: Controls, kept: string[]): HTMLElement {
  const choices = catalogue.presets.map(({ name }): Choice => [name, t.presets[name] ?? name]);
  return menu("rules", t.rules, choices, fields.rules ?? "", (rules) => {
    const cleared = Object.keys(fields).filter((name) => !kept.includes(name));
    change({ ...Object.fromEntries(cleared.map((name) => [name, undefined])), rules });
  });
}

/** What a rule is in a form: as it was changed, or else as the preset has it. */
export function ruleIn(fields: Fields, name: string): string {
  return fields[name] ?? presetNamed(fields.rules)?.rules[name] ?? "";
}

function boxes(
  rule: Rule,
  choices: [value: string, label: Child][],
  ticked: string[],
  change: (ticked: string[]) => void,
): HTMLElement {
  const values = choices.map(([value]) => value);
  const box = ([value, label]: [string, Child]): HTMLElement => {
    const onchange = (): void => {
      change(values.filter((other) => ticked.includes(other) !== (other === value)));
    };
    const checked = ticked.includes(value);
    return h("label", {}, h("input", { type: "checkbox", checked, onchange }), label);
  };
  return h(
    "fieldset",
    { id: rule.name, class: "field boxes" },
    h("legend", {}, t.ruleNames[rule.name] ?? rule.help),
    choices.map(box),
  );
}

function operatorBoxes(rule: Rule, chosen: string, choose: Change): HTMLElement {
  const choices = catalogue.operators
    .filter(({ basic }) => basic)
    .map(({ name, symbol, sign }): [string, Child] => [
      symbol,
      [unspoken("sign", sign), spoken(t.operators[name] ?? name)],
    ]);
  return boxes(rule, choices, chosen.split(""), (ticked) => {
    // There is no puzzle without an operator, so the last one stays.
    choose(ticked.join("") || chosen);
  });
}

function control(rule: Rule, controls: Controls): HTMLElement {
  const { name } = rule;
  const label = t.ruleNames[name] ?? rule.help;
  const usual = ruleIn({ rules: controls.fields.rules }, name);
  const chosen = ruleIn(controls.fields, name);
  const choose = controls.setter(name, usual);
  const words = t.ruleChoices[name] ?? {};
  const choices = rule.choices.map((value): Choice => [value, words[value] ?? value]);
  if (name === "ops") return operatorBoxes(rule, chosen, choose);
  if (rule.isList) {
    return boxes(rule, choices, listed(chosen), (ticked) => {
      choose(ticked.join(",") || none);
    });
  }
  if (choices.length > 0) return controls.menu(name, label, choices, usual);
  return controls.box(name, label, { placeholder: usual === none ? t.notSet : usual });
}

/** A control for each rule, with the wide lists last. It reports what differs from the preset. */
export function ruleControls(controls: Controls, without?: string): Child {
  const rules = catalogue.rules.filter(({ name }) => name !== without);
  rules.sort((first, second) => Number(first.isList) - Number(second.isList));
  return rules.map((rule) => control(rule, controls));
}
