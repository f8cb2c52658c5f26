// Sets the library's formulas as a schoolbook does. What the layout alone shows is also there as
// hidden text, so a formula can be heard, and copied back in as an answer.

import { type Child, h, spoken, svg, textOf } from "./dom";
import { catalogue } from "./engine/catalogue";
import type { Expression, Formula, Written } from "./engine/types";
import { aloud } from "./speech";

function unseenBrackets(inside: Child): Child {
  return [spoken("("), inside, spoken(")")];
}

export function root(inside: Child): HTMLElement {
  const shape = { viewBox: "0 0 10 20", preserveAspectRatio: "none", "aria-hidden": "true" };
  const sign = svg("svg", shape, svg("path", { d: "M0 13l2-1.5L5.5 19L10 0" }));
  return h("span", { class: "root" }, sign, spoken("√"), inside);
}

export function power(base: Child, exponent: Child): Child {
  return [base, h("sup", {}, spoken("^"), unseenBrackets(exponent))];
}

function numeral({ digits, recurring, denominator }: Formula): Child {
  if (recurring) {
    const barred = h("span", { class: "recurring" }, unseenBrackets(recurring));
    const label = aloud(`${digits}(${recurring})`);
    return h("span", { role: "img", "aria-label": label }, digits, barred);
  }
  if (!denominator) return digits;
  const [top, bottom] = [h("span", {}, digits), h("span", {}, denominator)];
  return h("span", { class: "fraction" }, top, spoken("/"), bottom);
}

function operation({ op, operands: [first, second] }: Formula): Child {
  const operator = catalogue.operators.find(({ name }) => name === op);
  if (!first || !operator) return null;
  const { sign, fixity } = operator;
  const isSimple = !first.op && !first.denominator && !first.negative;
  if (op === "sqrt") return root(isSimple ? bare(first) : unseenBrackets(bare(first)));
  if (!second) return fixity === "prefix" ? [sign, operand(first)] : [base(first), sign];
  if (op === "power") return power(base(first), bare(second));
  return [operand(first), ` ${sign} `, operand(second)];
}

function bare(formula: Formula): Child {
  return [formula.negative && "−", formula.op ? operation(formula) : numeral(formula)];
}

/** The bar of a fraction holds it together, so its brackets need not be seen. */
function operand(formula: Formula): Child {
  if (!formula.bracketed) return bare(formula);
  const isFraction = formula.denominator && !formula.negative;
  return isFraction ? unseenBrackets(bare(formula)) : base(formula);
}

/** Before an exponent or a factorial a root needs brackets too, or its bar seems to cover them. */
function base(formula: Formula): Child {
  return formula.bracketed || formula.op === "sqrt" ? ["(", bare(formula), ")"] : bare(formula);
}

export function typeset({ formula, result }: Omit<Written, "text">): Child {
  return [operand(formula), result && [" = ", typeset(result)]];
}

/** For where nothing can be typeset: a label, or what a screen reader is told. */
export function inOneLine(written: Written): string {
  return textOf(typeset(written));
}

export function equation(expression: Expression): Child {
  return typeset({ ...expression, result: expression.value });
}

/** An English sentence of the library's, with these facts typeset wherever it quotes them. */
export function quoting(sentence: string, facts: (Written | null | undefined)[]): Child {
  const [longest] = facts
    .flatMap((fact) => (fact && sentence.includes(fact.text) ? fact : []))
    .sort((first, second) => second.text.length - first.text.length);
  if (!longest) return sentence;
  const parts = sentence.split(longest.text);
  return parts.map((part, place) => [place > 0 && typeset(longest), quoting(part, facts)]);
}
