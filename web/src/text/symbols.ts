// The library's ASCII with the signs that a schoolbook prints.

import { operatorsIn } from "../engine/catalogue";
import type { Expression, Step } from "../engine/types";

function signOf(symbol: string): string {
  return operatorsIn(symbol)[0]?.sign ?? symbol;
}

/** In a step or a sentence only a spaced sign is an operator: "8 / (1/3) = 24". */
export function prettyProse(text: string): string {
  return text
    .replace(/ ([-*/])(?= )/g, (_, op: string) => ` ${signOf(op)}`)
    .replace(/(^|[ (^：，])-(?=[\d(.]|sqrt)/g, "$1−");
}

/** In an expression every slash is a division, but for those of the cards that are fractions. */
export function pretty({ text, numbers }: Pick<Expression, "text" | "numbers">): string {
  const spaced = (part: string): string => part.replace(/(?<=[^-+*/^(])[-+*/]/g, " $& ");
  const cards = numbers.filter((card) => card.includes("/")).map((card) => `(${card})`);
  return prettyProse(
    cards.reduce((whole, card) => whole.replace(spaced(card), card), spaced(text)),
  );
}

/** For where nothing can be typeset: a label, or what a screen reader is told. */
export function inOneLine(text: string): string {
  return prettyProse(text)
    .replace(/sqrt\((\d+)\)/g, "√$1")
    .replaceAll("sqrt", "√");
}

export function prettyStep(step: Step): string {
  return prettyProse(step.text);
}

export function operatorList(ops: string): string {
  return operatorsIn(ops)
    .map(({ sign }) => sign)
    .join("\u00a0");
}
