// Verdicts, hints, ratings and solutions as the page shows them.

import { type Child, h } from "./dom";
import { listed, none } from "./engine/catalogue";
import type { Expression, Hint, Level, Outlook, Rules, Solutions, Verdict } from "./engine/types";
import { equation, power, typeset } from "./notation";
import { t } from "./text/language";

export function levelBadge(level: Level): HTMLElement {
  return h("span", { class: `badge ${level}` }, t.levels[level]);
}

/** A sentence about an answer and, below it, the answer with its fault marked. */
export function verdictNotice(text: string, tone: string, verdict?: Verdict): HTMLElement {
  const { before = "", at = "", after = "" } = verdict?.place ?? {};
  const fault = h("mark", {}, at.slice(0, 80) || "\u00a0");
  const marked = verdict?.place && h("code", {}, before.slice(-40), fault, after.slice(0, 40));
  return h("p", { id: "verdict", class: `notice ${tone}` }, text, marked);
}

/** The limits that "cannot be made" rests on, besides those that were chosen. */
export function limitsOf(rules: Rules): Child {
  const hasRoots = listed(rules.with).includes("sqrt") && rules.arithmetic === "fractions";
  const largest = rules["max-value"] === none && rules.largest;
  const cap = largest && t.capped(power("10", String(largest.length - 1)));
  return [cap, " ", hasRoots && t.simpleRoots];
}

export function maths(formula: Child): HTMLElement {
  return h("span", { class: "maths" }, formula);
}

function working({ steps }: Expression): HTMLElement {
  const lines = steps.map((step) => h("span", {}, typeset(step)));
  return h("span", { class: "steps" }, lines);
}

export function hintList(outlook: Outlook): Child {
  const { answer, hints } = outlook;
  const item = (hint: Hint): Child =>
    hint.kind === "answer" && answer
      ? [maths(equation(answer)), working(answer)]
      : t.hint(hint, outlook);
  const items = hints.map((hint) => h("li", {}, item(hint)));
  return hints.length > 0 && h("ol", { class: "hints" }, items);
}

export function solutionList(shown: Solutions["shown"]): Child {
  const item = ({ expression, sameAs }: Solutions["shown"][number]): HTMLElement => {
    const yours = sameAs && h("span", { class: "badge easy" }, t.solve.yours);
    return h("li", {}, maths(typeset(expression)), yours, working(expression));
  };
  return shown.length > 0 && h("ol", { class: "solutions" }, shown.map(item));
}
