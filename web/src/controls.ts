// Labelled form controls that every view uses.

import { type Child, h } from "./dom";
import { catalogue } from "./engine/catalogue";
import { Cancelled, Refusal } from "./engine/engine";
import { levels } from "./engine/types";
import { t } from "./text/language";

export function button(
  id: string,
  label: Child,
  onclick: () => void,
  extra: Record<string, string | boolean | undefined> = {},
): HTMLElement {
  return h("button", { id, type: "button", class: "button", onclick, ...extra }, label);
}

export function submitButton(id: string, label: string): HTMLElement {
  return h("button", { id, class: "button primary" }, label);
}

export function form(name: string, submit: () => void, ...children: Child[]): HTMLElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: name, onsubmit }, children);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

export function input(
  id: string,
  value: string,
  change: (value: string) => void,
  extra: Record<string, string | number | boolean | undefined> = {},
): HTMLElement {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const element = h("input", { id, value, ...plain, ...extra });
  element.oninput = (): void => {
    change(element.value);
  };
  return element;
}

export function select(
  id: string,
  choices: [value: string, label: string][],
  chosen: string,
  change: (value: string) => void,
): HTMLElement {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const element = h("select", { id }, options);
  element.onchange = (): void => {
    change(element.value);
  };
  return element;
}

export function presetField(chosen: string, change: (name: string) => void): HTMLElement {
  const choices = catalogue.presets.map(({ name }): [string, string] => [
    name,
    t.presets[name] ?? name,
  ]);
  return field(t.rules, select("rules", choices, chosen, change));
}

export function levelField(chosen: string, change: (level: string) => void): HTMLElement {
  const choices = levels.map((level): [string, string] => [level, t.levels[level]]);
  return field(t.level, select("level", [["", t.anyLevel], ...choices], chosen, change));
}

export function busyNotice(cancel: () => void): HTMLElement {
  return h(
    "div",
    { class: "busy", role: "status" },
    h("span", { class: "spinner" }),
    t.searching,
    button("cancel", t.cancel, cancel),
  );
}

export function failureNotice(failure: unknown): Child {
  if (!failure) return null;
  if (failure instanceof Cancelled) return h("p", { class: "notice", role: "status" }, t.cancelled);
  const text = failure instanceof Refusal ? t.refusal(failure) : t.engineFailed;
  return h("p", { class: "notice bad", role: "alert" }, text);
}
