// Playing cards, drawn as SVG on a 100 by 140 grid.

import { type Child, svg } from "./dom";
import type { Exact, Suit } from "./engine/types";
import { inOneLine } from "./notation";
import { aloud } from "./speech";
import { t } from "./text/language";

/** Each is about 20 wide, around the origin. */
const suitShapes: Record<Suit, string> = {
  spades:
    "M0-11C3-6 10-3 10 2.5C10 8 3 9 1 4.5Q1 9 4 11H-4Q-1 9-1 4.5C-3 9-10 8-10 2.5C-10-3-3-6 0-11Z",
  hearts: "M0 10.5C-3 5-10 1-10-4.5C-10-11-2-12 0-5.5C2-12 10-11 10-4.5C10 1 3 5 0 10.5Z",
  clubs: "M-2.5-1.5A5 5 0 1 1 2.5-1.5A5 5 0 1 1 1 4.5Q1 9 4 11H-4Q-1 9-1 4.5A5 5 0 1 1-2.5-1.5Z",
  diamonds: "M0-11.5Q4-5 9 0Q4 5 0 11.5Q-4 5-9 0Q-4-5 0-11.5Z",
};

/** For the ranks 2 to 10, the heights of the pips in each side column and in the middle one. */
const pipRows: Record<string, { sides?: number[]; middle?: number[] }> = {
  2: { middle: [31, 109] },
  3: { middle: [31, 70, 109] },
  4: { sides: [31, 109] },
  5: { sides: [31, 109], middle: [70] },
  6: { sides: [31, 70, 109] },
  7: { sides: [31, 70, 109], middle: [50] },
  8: { sides: [31, 70, 109], middle: [50, 90] },
  9: { sides: [31, 57, 83, 109], middle: [70] },
  10: { sides: [31, 57, 83, 109], middle: [44, 96] },
};

const letters: Record<string, string> = { 1: "A", 11: "J", 12: "Q", 13: "K" };

const courtDress: Record<string, { hair: string; hat: string }> = {
  11: { hair: "M39 34h22v13q-4 3-6-1H45q-2 4-6 1Z", hat: "M37 35q1-11 15-10l12-4-3 7q3 3 2 7Z" },
  12: { hair: "M40 33h20q1 12 6 21H34q5-9 6-21Z", hat: "M40 35l-2-9 7 3 5-8 5 8 7-3-2 9Z" },
  13: {
    hair: "M39 34h22l2 14-13 13-13-13Z",
    hat: "M39 35l-3-14 7 6 3-7 4 6 4-6 3 7 7-6-3 14Z",
  },
};

const [gold, brown, grey, skin] = ["#e3ab2b", "#74492a", "#9a9ca3", "#fbd9b6"];

function pip(suit: Suit, x: number, y: number, scale: number): SVGElement {
  const transform = `translate(${x} ${y}) scale(${scale} ${y > 70 ? -scale : scale})`;
  return svg("path", { d: suitShapes[suit], transform });
}

/** The same drawing at the top and, turned about the centre, at the bottom. */
function bothWaysUp(draw: () => Child): Child {
  return [draw(), svg("g", { transform: "rotate(180 50 70)" }, draw())];
}

function courtFigure(value: string, suit: Suit): Child {
  const dress = courtDress[value];
  return [
    svg("path", { d: "M26 70.4V63q2-11 24-13q22 2 24 13v7.4Z" }),
    svg("path", { fill: gold, d: "M36 53l14 17 14-17-5-2-9 11-9-11Z" }),
    svg("path", { fill: value === "13" ? grey : brown, d: dress?.hair }),
    value !== "13" && svg("path", { fill: skin, d: "M47 48h6v4l3 1.5-6 8.5-6-8.5 3-1.5Z" }),
    svg("ellipse", { fill: skin, cx: 50, cy: 41, rx: 8, ry: 9.5 }),
    svg("path", {
      fill: "none",
      stroke: brown,
      d: "M46.5 39.5v1.5m7-1.5v1.5M47.5 45.5q2.5 1.6 5 0",
    }),
    value === "13" && svg("path", { fill: grey, d: "M41 44q9-3 18 0l-1 7-8 9-8-9Z" }),
    svg("path", { fill: value === "11" ? undefined : gold, d: dress?.hat }),
    svg("g", { fill: "#fff" }, pip(suit, 32.5, 63.5, 0.36)),
  ];
}

function face(value: string, suit: Suit): Child {
  if (value === "1") return pip(suit, 50, 70, 2.1);
  const rows = pipRows[value];
  const column = (x: number, ys: number[] = []): Child => ys.map((y) => pip(suit, x, y, 0.86));
  if (rows) return [column(35, rows.sides), column(65, rows.sides), column(50, rows.middle)];
  const frame = svg("path", { d: "M25 16h50v108H25Z", fill: "#f8edd2", stroke: "#c9a652" });
  return [frame, bothWaysUp(() => courtFigure(value, suit))];
}

function drawing(kind: string, label: string, ...inside: Child[]): SVGElement {
  const role = { role: "img", "aria-label": label };
  return svg("svg", { class: `card ${kind}`, viewBox: "0 0 100 140", ...role }, inside);
}

/** A card of the standard deck. Upright, a letter has its value in the free corner. */
export function playingCard(value: string, suit: Suit, tilt = 0): SVGElement {
  const rank = letters[value] ?? value;
  const corner = (): Child => [
    svg("text", { class: "rank", textLength: rank === "10" && 20, x: 13, y: 23 }, rank),
    pip(suit, 13, 34, 0.58),
  ];
  const worth = rank !== value && !tilt && svg("text", { class: "worth", x: 87, y: 17 }, value);
  const card = drawing(suit, t.card(rank, suit), bothWaysUp(corner), face(value, suit), worth);
  card.style.rotate = `${tilt}deg`;
  return card;
}

/** A card of any other deck, or what a step has made. */
export function numberCard(value: Exact, kind: "plain" | "made" = "plain"): SVGElement {
  const written = inOneLine(value);
  const { formula } = value;
  const line = (text: string, y: number, largest: number): SVGElement => {
    const size = Math.min(largest, 118 / text.length);
    return svg("text", { class: "figure", x: 50, y, "font-size": size }, text);
  };
  // A card that was made has its working at the foot.
  const middle = kind === "made" ? 60 : 70;
  const figure = formula.denominator
    ? [
        line((formula.negative ? "−" : "") + formula.digits, middle - 22, 36),
        svg("rect", { x: 26, y: middle - 1.5, width: 48, height: 3 }),
        line(formula.denominator, middle + 22, 36),
      ]
    : line(written, middle, 50);
  const border = svg("path", { d: "M6 6h88v128H6Z", fill: "none", stroke: "#0003" });
  return drawing(kind, aloud(written), border, figure);
}
