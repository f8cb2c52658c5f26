// The pages that are printed.

import { type Child, h } from "../dom";
import type { Level, Puzzle, Worksheet, WorksheetOrder } from "../engine/types";
import { equation } from "../maths";
import { t } from "../text/language";

/** As many as fit on both A4 and Letter. */
const puzzlesPerPage = 16;
const answersPerPage = 48;

function pagesOf<Row>(
  rows: Row[],
  size: number,
  draw: (rows: Row[], first: number) => Child,
): Child {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, page) =>
    draw(rows.slice(page * size, (page + 1) * size), page * size + 1),
  );
}

function question({ numbers, target }: Puzzle, number: number): HTMLElement {
  return h(
    "li",
    {},
    h("span", { class: "index" }, String(number)),
    h(
      "span",
      { class: "tiles" },
      numbers.map((value) => h("span", {}, value)),
    ),
    h("span", { class: "blank" }, h("span"), `= ${target}`),
  );
}

export function drawSheets({ preset, rows }: Worksheet, { level, seed }: WorksheetOrder): Child {
  const levelName = level && t.levels[level as Level];
  const caption = [t.presets[preset.name], levelName, t.worksheet.sheet(seed)].filter(Boolean);
  const page = (kind: string, title: string, ...inside: Child[]): HTMLElement =>
    h(
      "article",
      { class: `sheet ${kind}` },
      h("header", {}, h("h2", {}, title), h("p", {}, caption.join(" · "))),
      inside,
    );
  const blank = (label: string): HTMLElement => h("span", { class: "blank" }, label, h("span"));
  return [
    pagesOf(rows, puzzlesPerPage, (some, first) =>
      page(
        "questions",
        t.worksheet.title(preset.target),
        h("p", { class: "pupil" }, blank(t.worksheet.name), blank(t.worksheet.date)),
        h("p", {}, t.howTo(preset.rules)),
        h(
          "ol",
          {},
          some.map(({ puzzle }, at) => question(puzzle, first + at)),
        ),
      ),
    ),
    pagesOf(rows, answersPerPage, (some, first) =>
      page(
        "answers",
        t.worksheet.key,
        h("p", {}, t.worksheet.keyNote),
        h(
          "ol",
          {},
          some.map(({ answer }, at) =>
            h("li", {}, h("span", { class: "index" }, String(first + at)), equation(answer)),
          ),
        ),
      ),
    ),
  ];
}
