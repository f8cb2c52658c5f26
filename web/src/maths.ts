// Expressions, verdicts and ratings as the page shows them.

import { type Child, h } from "./dom";
import type { Expression, Rating, Solutions, Verdict } from "./engine/types";
import { t } from "./text/language";
import { pretty, prettyStep } from "./text/symbols";

export function equation({ text, value }: Expression): string {
  return `${pretty(text)} = ${value.replace("-", "−")}`;
}

export function levelBadge({ level }: Rating): HTMLElement {
  return h("span", { class: `badge ${level}` }, t.levels[level]);
}

/** A sentence about an answer and, below it, the answer with its fault marked. */
export function verdictNotice(text: string, tone: "good" | "bad", verdict?: Verdict): HTMLElement {
  const place = verdict?.place;
  const marked =
    place &&
    h(
      "code",
      {},
      place.before.slice(-40),
      h("mark", {}, place.at.slice(0, 80) || "\u00a0"),
      place.after.slice(0, 40),
    );
  return h("p", { class: `notice ${tone}` }, text, marked);
}

export function solutionList(shown: Solutions["shown"]): Child {
  const item = ({ expression, sameAs }: Solutions["shown"][number]): HTMLElement =>
    h(
      "li",
      {},
      h("span", { class: "maths" }, pretty(expression.text)),
      sameAs !== null && h("span", { class: "badge easy" }, t.solve.yours),
      h(
        "span",
        { class: "steps" },
        expression.steps.map((step) => h("span", {}, prettyStep(step))),
      ),
    );
  return shown.length > 0 && h("ol", { class: "solutions" }, shown.map(item));
}
