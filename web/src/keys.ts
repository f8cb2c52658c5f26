// A key for each way that the rules give to build a value.

import type { Child } from "./dom";
import { catalogue, listed } from "./engine/catalogue";
import type { Operator, Rules } from "./engine/types";
import { power, root } from "./notation";

export interface Key {
  name: string;
  operands: 1 | 2;
  /** What it adds to an answer that is being typed, and the keyboard's key for it. */
  sign: string;
  symbol: string;
  /** The step as the library reads it, or nothing if these operands will not do. */
  write(first: string, second: string): string | undefined;
}

function operatorKey({ name, symbol, sign, fixity }: Operator): Key {
  const write = (first: string, second: string): string =>
    ({
      infix: `(${first})${symbol}(${second})`,
      prefix: `${symbol}(${first})`,
      postfix: `(${first})${symbol}`,
    })[fixity];
  return { name, sign, symbol, operands: fixity === "infix" ? 2 : 1, write };
}

/** These write the digits of cards in another way, so the result must still be one numeral. */
function numeralKey(name: string, sign: string, operands: 1 | 2, spell: Key["write"]): Key {
  const write = (first: string, second: string): string | undefined =>
    /^\d*(\.\d*(\(\d+\))?)?$/.exec(spell(first, second) ?? "")?.[0];
  return { name, sign, symbol: sign, operands, write };
}

const numeralKeys = [
  numeralKey("join", "", 2, (first, second) => first + second),
  numeralKey("point", ".", 1, (digits) => `.${digits}`),
  // The digits after the point recur, and a numeral without a point is given one.
  numeralKey("recurring", "\u0307", 1, (digits) =>
    digits.includes(".") ? digits.replace(/\d+$/, "($&)") : `.(${digits})`,
  ),
];

const faces: Partial<Record<string, () => Child>> = {
  power: () => power("a", "b"),
  negate: () => "−a",
  sqrt: () => root("a"),
  factorial: () => "a!",
  "double-factorial": () => "a!!",
  join: () => "ab",
  point: () => ".a",
  recurring: () => ".ȧ",
};

export function keysFor(rules: Rules): Key[] {
  const extras = listed(rules.with);
  const operators = catalogue.operators.filter(({ name, symbol, basic }) =>
    basic ? rules.ops?.includes(symbol) : extras.includes(name),
  );
  return [
    ...operators.map(operatorKey),
    ...numeralKeys.filter(({ name }) => extras.includes(name)),
  ];
}

/** With these an answer may go on after its last card, as it does with a square root. */
export function hasOneOperandKeys(rules: Rules): boolean {
  return keysFor(rules).some(({ operands }) => operands === 1);
}

export function faceOf({ name, sign }: Key): Child {
  return faces[name]?.() ?? sign;
}

export function isExtra({ name }: Key): boolean {
  return name in faces;
}
