// Sets powers, roots, fractions and recurring digits as a schoolbook does. What the layout alone
// shows is also there as hidden text, so a formula can be heard, and copied back in as an answer.

import { type Child, h, spoken, svg } from "./dom";
import type { Exact, Expression, Step } from "./engine/types";
import { pretty, prettyProse } from "./text/symbols";

const special =
  /(?<root>sqrt(?=\())|(?<power> ?\^ ?)|\((?<bracketed>\d+\/\d+)\)(?! ?[\^!])|(?<fraction>\d+\/\d+)|(?<=\.\d*)\((?<recurring>\d+)\)/;

/** The length of the bracket that `text` starts with. */
function bracketLength(text: string): number {
  let depth = 0;
  for (let at = 0; at < text.length; at += 1) {
    if (text[at] === "(") depth += 1;
    if (text[at] === ")" && --depth === 0) return at + 1;
  }
  return text.length;
}

/** The length of the exponent that `text` starts with, which may have an exponent of its own. */
function exponentLength(text: string): number {
  let length = /^−?(sqrt)?(\d*\.\d*\(\d+\)|\d*\.?\d+|[a-z])?/.exec(text)?.[0].length ?? 0;
  if (text[length] === "(") length += bracketLength(text.slice(length));
  while (text[length] === "!") length += 1;
  return text[length] === "^" ? length + 1 + exponentLength(text.slice(length + 1)) : length;
}

function unbracketed(text: string): string {
  return text.startsWith("(") && bracketLength(text) === text.length ? text.slice(1, -1) : text;
}

function fraction(text: string): HTMLElement {
  const [top, bottom] = text.split("/");
  return h("span", { class: "fraction" }, h("span", {}, top), spoken("/"), h("span", {}, bottom));
}

function root(inside: string): HTMLElement {
  const shape = { viewBox: "0 0 10 20", preserveAspectRatio: "none", "aria-hidden": "true" };
  const sign = svg("svg", shape, svg("path", { d: "M0 13l2-1.5L5.5 19L10 0" }));
  return h("span", { class: "root" }, sign, spoken("√("), typeset(inside), spoken(")"));
}

function exponent(text: string): HTMLElement {
  return h("sup", {}, spoken("^("), typeset(unbracketed(text)), spoken(")"));
}

/** For text in which a division has its own sign, so that every slash is a fraction's. */
export function typeset(text: string): Child {
  const found = special.exec(text);
  if (!found) return text;
  const parts = found.groups ?? {};
  const rest = text.slice(found.index + found[0].length);
  const around = (middle: Child, length = 0): Child => [
    text.slice(0, found.index),
    middle,
    typeset(rest.slice(length)),
  ];
  if (parts.root) {
    const length = bracketLength(rest);
    const drawn = root(rest.slice(1, length - 1));
    // What follows would seem to stand under the bar.
    return around(/^ ?[\^!]/.test(rest.slice(length)) ? ["(", drawn, ")"] : drawn, length);
  }
  if (parts.power)
    return around(exponent(rest.slice(0, exponentLength(rest))), exponentLength(rest));
  if (parts.bracketed) return around([spoken("("), fraction(parts.bracketed), spoken(")")]);
  if (parts.fraction) return around(fraction(parts.fraction));
  return around(h("span", { class: "recurring" }, spoken("("), parts.recurring, spoken(")")));
}

export function numeral(value: Exact): Child {
  return typeset(prettyProse(value));
}

export function formula(expression: Pick<Expression, "text" | "numbers">): Child {
  return typeset(pretty(expression));
}

export function equation(expression: Expression): Child {
  return [formula(expression), " = ", numeral(expression.value)];
}

export function working(steps: Step[]): HTMLElement {
  const lines = steps.map(({ text }) => h("span", {}, typeset(prettyProse(text))));
  return h("span", { class: "steps" }, lines);
}
