// Labelled form controls that every view uses.

import { type Attributes, type Child, h } from "./dom";
import { Cancelled, Refusal } from "./engine/engine";
import type { Fields } from "./link";
import { announce } from "./speech";
import { t } from "./text/language";

export type Choice = [value: string, label: string];
export type Change = (value: string) => void;
export type ChangeFields = (changes: Fields) => void;

const plainText = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

function reporting(change: Change): (event: Event) => void {
  return ({ target }) => {
    change((target as HTMLInputElement).value);
  };
}

export function button(
  id: string,
  label: Child,
  onclick: () => void,
  extra: Attributes = {},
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

function field(label: string, control: HTMLElement): HTMLElement {
  const id = `field-${control.id}`;
  return h("div", { id, class: "field" }, h("label", { for: control.id }, label), control);
}

/** With `rows`, it takes several lines. */
export function input(
  id: string,
  value: string,
  change: Change,
  extra: Attributes = {},
): HTMLElement {
  const tag = "rows" in extra ? "textarea" : "input";
  return h(tag, { id, value, oninput: reporting(change), ...plainText, ...extra });
}

/** A value that is none of the choices, as from a bad link, is shown as it is. */
export function menu(
  id: string,
  label: string,
  choices: Choice[],
  chosen: string,
  change: Change,
): HTMLElement {
  const known = choices.some(([value]) => value === chosen);
  const options = [...choices, ...(known ? [] : [[chosen, chosen]])].map(([value, words]) =>
    h("option", { value }, words),
  );
  return field(label, h("select", { id, value: chosen, onchange: reporting(change) }, options));
}

/** Draws controls that each show one of a form's fields, and report the changes to it. */
export class Controls {
  constructor(
    readonly fields: Fields,
    readonly change: ChangeFields,
  ) {}

  box(name: string, label: string, extra?: Attributes): HTMLElement {
    return field(label, input(name, this.fields[name] ?? "", this.setter(name), extra));
  }

  /** A field that holds its `usual` value is left out, which keeps a link short. */
  menu(name: string, label: string, choices: Choice[], usual?: string): HTMLElement {
    return menu(name, label, choices, this.fields[name] ?? usual ?? "", this.setter(name, usual));
  }

  setter(name: string, usual?: string): Change {
    return (value) => {
      this.change({ [name]: value === usual ? undefined : value });
    };
  }
}

export function counts(...choices: number[]): Choice[] {
  return choices.map((count) => [String(count), String(count)]);
}

/** A part of a form that is folded away. It opens when it comes to hold something unusual. */
export function fold(id: string, title: string, unusual: boolean, ...inside: Child[]): HTMLElement {
  const open = unusual || document.getElementById(id)?.hasAttribute("open");
  return h("details", { id, open }, h("summary", {}, title), h("div", { class: "fields" }, inside));
}

/** Browsers lend the clipboard only to a secure page. Elsewhere the address bar has the link. */
export function copyLinkButton(prepare?: () => void): Child {
  const copy = (): void => {
    prepare?.();
    void navigator.clipboard.writeText(location.href).then(() => {
      document.getElementById("copy")?.replaceChildren(t.copied);
      announce(t.copied);
    });
  };
  return isSecureContext && button("copy", t.copyLink, copy);
}

export function failureNotice(failure: unknown): Child {
  if (!failure) return null;
  if (failure instanceof Cancelled) {
    return h("p", { id: "cancelled", class: "notice", role: "status", tabindex: -1 }, t.cancelled);
  }
  const text = failure instanceof Refusal ? t.refusal(failure.input) : t.engineFailed;
  return h("p", { id: "failure", class: "notice bad", role: "alert" }, text);
}
