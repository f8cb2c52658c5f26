// The pages that are printed. Each holds as much as fits on both A4 and Letter.

import { type Child, h, spoken, unspoken } from "../dom";
import { catalogue, listed, operatorList } from "../engine/catalogue";
import type { Exact, Level, Sheet, TargetSheet, Worksheet, WorksheetOrder } from "../engine/types";
import { limitsOf } from "../maths";
import { equation, typeset } from "../notation";
import { t } from "../text/language";
import { readyChoiceOf } from "./order";

type Row = Sheet["rows"][number];

const puzzleRows = 8;
const answerRows = 24;
const targetsPerPage = 50;
/** A column holds this many tiles of two digits. */
const tilesPerColumn = 6.5;

function pagesOf<T>(rows: T[], size: number, draw: (rows: T[], first: number) => Child): Child {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, page) =>
    draw(rows.slice(page * size, (page + 1) * size), page * size + 1),
  );
}

function ruleSetting(name: string, value: string): string {
  const words = listed(value).map((choice) => t.ruleChoices[name]?.[choice] ?? choice);
  return name === "ops" ? operatorList(value) : words.join(", ") || t.notSet;
}

/** What must be chosen in the form, besides the count and the number, to get a sheet again. */
function settingsOf(order: WorksheetOrder): string[] {
  const ready = readyChoiceOf(order);
  const level = order.level === "rising" ? t.worksheet.rising : t.levels[order.level as Level];
  const { "needs-card": card = "", "needs-ops": operators = "" } = order;
  if (ready === "table") return [`${t.worksheet.ready.table} (${card})`, level];
  if (ready) return [t.worksheet.ready[ready], level];
  const dealing = [
    [t.handSize, order["hand-size"]],
    [t.range, order.numbers],
    [t.deck, order.deck],
    [t.worksheet.targetOrRange, order.target],
    [t.worksheet.needsCard, new Map(Object.entries(t.worksheet.neededCards)).get(card) ?? card],
    [t.worksheet.needsOperator, operatorList(operators)],
  ];
  const rules = catalogue.rules.map(({ name }) => [
    t.ruleNames[name] ?? name,
    order[name] && ruleSetting(name, order[name]),
  ]);
  const changes = [...(order.ladder ? [] : dealing), ...rules].flatMap(([label, value]) =>
    label && value ? `${label}: ${value}` : [],
  );
  return [t.presets[order.rules] ?? order.rules, order.ladder ? "" : level, ...changes];
}

function page(kind: string, title: Child, caption: string[], ...inside: Child[]): HTMLElement {
  const settings = h("p", {}, caption.filter(Boolean).join(" · "));
  const header = h("header", {}, h("h2", {}, title), settings);
  return h("article", { class: `sheet ${kind}` }, header, inside);
}

function pupilLine(): HTMLElement {
  const blank = (label: string): HTMLElement => h("span", { class: "blank" }, label, h("span"));
  return h("p", { class: "pupil" }, blank(t.worksheet.name), blank(t.worksheet.date));
}

function index(number: number): Child {
  return [spoken(t.worksheet.puzzleNumber(number)), unspoken("index", String(number))];
}

function question({ puzzle }: Row, number: number): HTMLElement {
  const { numbers, target } = puzzle;
  const tiles = numbers.map((value) => h("span", {}, typeset(value)));
  const seen = [
    unspoken("tiles", tiles),
    unspoken("blank", h("span"), h("b", {}, "= ", typeset(target))),
  ];
  return h("li", {}, index(number), spoken(t.puzzle(numbers, target)), seen);
}

function answer(row: Row, number: number): HTMLElement {
  const level = row.level && h("small", {}, t.levels[row.level]);
  return h("li", {}, index(number), h("span", {}, equation(row.answer)), level);
}

export function drawSheets({ rules, sheets }: Worksheet, order: WorksheetOrder): Child {
  const puzzles = sheets.flatMap(({ rows }) => rows.map(({ puzzle }) => puzzle));
  const width = (numbers: Exact[]): number =>
    numbers.reduce((sum, { text }) => sum + Math.max(1, text.length / 2.8), 0);
  const columns = puzzles.some(({ numbers }) => width(numbers) > tilesPerColumn) ? 1 : 2;
  const targets = new Set(puzzles.map(({ target }) => target.text));
  const settings = [...settingsOf(order), t.worksheet.puzzles(puzzles.length / sheets.length)];
  const caption = (number: string): string[] => [...settings, t.worksheet.sheet(number)];
  // A small child's page has its own words, and leaves the settings to the key.
  const forChildren = t.worksheet.forChildren(order["needs-card"] ?? "")[
    readyChoiceOf(order) ?? ""
  ];
  const [title, howTo] = forChildren ?? [
    t.worksheet.title(targets.size === 1 ? puzzles[0]?.target : undefined),
    t.howTo(rules),
  ];
  const list = (rows: Row[], first: number, draw: typeof answer): HTMLElement => {
    const items = rows.map((row, at) => draw(row, first + at));
    return h("ol", { class: columns === 1 && "wide" }, items);
  };
  const questions = ({ number, rows }: Sheet): Child =>
    pagesOf(rows, puzzleRows * columns, (some, first) => {
      const inside = [pupilLine(), h("p", {}, howTo), list(some, first, question)];
      return page("questions", title, caption(number).slice(forChildren ? -1 : 0), inside);
    });
  const key = ({ number, rows }: Sheet): Child =>
    pagesOf(rows, answerRows * columns, (some, first) => {
      const inside = [h("p", {}, t.worksheet.keyNote), list(some, first, answer)];
      return page("answers", t.worksheet.key, caption(number), inside);
    });
  return [sheets.map(questions), sheets.map(key)];
}

export function drawTargetSheet(sheet: TargetSheet, order: WorksheetOrder): Child {
  const { rules, numbers, rows, complete } = sheet;
  const title = t.worksheet.targetsTitle(numbers);
  const missing = h.bind(null, "em", {}, complete ? t.worksheet.cannot : t.solve.undecided);
  const row = (isKey: boolean, { target, answer: way }: TargetSheet["rows"][number]): Child =>
    h(
      "li",
      {},
      h("b", {}, typeset(target), way && " ="),
      way ? h("span", { class: "way" }, isKey && typeset(way)) : missing(),
    );
  const pages = (isKey: boolean, kind: string, heading: string, note: () => Child): Child =>
    pagesOf(rows, targetsPerPage, (some) => {
      const items = h("ol", {}, some.map(row.bind(null, isKey)));
      return page(`targets ${kind}`, heading, settingsOf(order), note(), items);
    });
  const hasGaps = rows.some((each) => !each.answer);
  return [
    pages(false, "questions", title, () => [pupilLine(), h("p", {}, t.howTo(rules))]),
    pages(true, "answers", t.worksheet.key, () =>
      h("p", {}, `${title}. ${t.worksheet.keyNote} `, hasGaps && limitsOf(rules)),
    ),
  ];
}
