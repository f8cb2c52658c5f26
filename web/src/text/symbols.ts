import { operatorsIn } from "../engine/catalogue";
import type { Step } from "../engine/types";

function signOf(symbol: string): string {
  return operatorsIn(symbol)[0]?.sign ?? symbol;
}

/** "8/(3-8/3)" as a schoolbook prints it. Every slash in an expression is a division. */
export function pretty(expression: string): string {
  return expression.replace(/[-+*/]/g, (op) => ` ${signOf(op)} `);
}

/** In a step or a sentence only a spaced sign is an operator: "8 / (1/3) = 24". */
export function prettyProse(text: string): string {
  return text
    .replace(/ ([-*/])(?= )/g, (_, op: string) => ` ${signOf(op)}`)
    .replace(/(^|[ (])-(?=\d)/g, "$1−");
}

export function prettyStep(step: Step): string {
  return prettyProse(step.text);
}

export function operatorList(ops: string): string {
  return pretty(ops).trim().replace(/ +/g, "\u00a0");
}
