// The panels below the form. None shows an answer before it is asked for.

import { button, form, input, submitButton } from "../controls";
import { type Child, announce, h } from "../dom";
import { type Rules, levels } from "../engine/types";
import { linkTo } from "../link";
import { levelBadge, solutionList, verdictNotice } from "../maths";
import { t } from "../text/language";
import { pretty } from "../text/symbols";
import { type Study, mapSize } from "./study";

/** Does some work and then draws the view again. */
export type Run = (work: () => void | Promise<void>) => void;

function panel(
  name: "hints" | "checkTitle" | "solutions" | "map",
  ...children: Child[]
): HTMLElement {
  const title = t.solve[name];
  return h(
    "section",
    { id: `panel-${name}`, class: "panel", tabindex: -1 },
    h("h3", {}, title),
    children,
  );
}

function copyButton(): Child {
  const copy = button("copy", t.solve.copyLink, () => {
    void navigator.clipboard.writeText(location.href).then(() => {
      copy.textContent = t.solve.copied;
    });
  });
  return isSecureContext && copy;
}

function adviceLinks({ advice, outlook, query }: Study): Child {
  const link = (changes: Rules, text: string): HTMLElement =>
    h("a", { href: linkTo("solve", { ...query, ...changes }) }, text);
  const nearest = !outlook?.answer && advice?.nearest?.value;
  const arithmetic = advice?.arithmetic;
  return h(
    "p",
    { class: "advice" },
    nearest && link({ target: nearest }, t.solve.nearest(nearest)),
    arithmetic && link({ arithmetic }, t.solve.looser[arithmetic] ?? arithmetic),
  );
}

export function outlookPanel(study: Study): HTMLElement {
  const { read, outlook, rating } = study;
  const value = outlook?.status === "exact" ? undefined : outlook?.answer?.value;
  const best = outlook?.status === "best" ? t.solve.bestIs : t.solve.bestSoFar;
  return h(
    "section",
    { class: "felt outlook" },
    h(
      "div",
      { class: "numbers" },
      read.puzzle.numbers.map((number) => h("span", { class: "card" }, number)),
      h("span", { class: "arrow", "aria-hidden": "true" }, "→"),
      h("span", { class: "card made" }, read.puzzle.target),
    ),
    outlook && [
      h(
        "div",
        { class: "finding" },
        h("h2", {}, t.solve.outlook[outlook.status], rating && levelBadge(rating)),
        h("p", {}, value && h("strong", {}, best(value), " "), t.howTo(read.rules)),
        adviceLinks(study),
      ),
      copyButton(),
    ],
  );
}

export function hintPanel(study: Study, run: Run): Child {
  const { outlook, hintsShown } = study;
  if (!outlook?.answer) return null;
  const hints = outlook.hints.filter(({ kind }) => kind !== "outlook");
  const next = hints[hintsShown];
  const reveal = (): void => {
    run(() => {
      study.hintsShown += 1;
      if (next) announce(t.hint(next, outlook));
    });
  };
  const shown = hints.slice(0, hintsShown).map((hint) => h("li", {}, t.hint(hint, outlook)));
  const label = next && next.kind !== "answer" ? t.solve.nextHint : t.solve.showAnswer;
  return panel(
    "hints",
    shown.length > 0 && h("ol", { class: "hints" }, shown),
    next && button("hint", label, reveal),
  );
}

function checkedText({ checked, found }: Study): string {
  if (!checked) return "";
  const { verdict, sameAs } = checked;
  if (verdict.reason !== "correct") return t.verdict(verdict);
  return sameAs === null ? t.solve.isNew : t.solve.isKnown(pretty(found[sameAs]?.text ?? ""));
}

export function checkPanel(study: Study, run: Run): Child {
  const { checked, found, solutions } = study;
  const submit = (): void => {
    run(async () => {
      await study.check();
      announce(checkedText(study));
    });
  };
  const answer = input("answer", study.typed, (text) => (study.typed = text), {
    placeholder: t.solve.yourAnswer,
    "aria-label": t.solve.yourAnswer,
  });
  const tone = checked?.verdict.reason === "correct" ? "good" : "bad";
  const total = solutions?.complete ? solutions.count : undefined;
  return panel(
    "checkTitle",
    form("inline", submit, answer, submitButton("check", t.solve.check)),
    checked && verdictNotice(checkedText(study), tone, checked.verdict),
    found.length > 0 &&
      h(
        "p",
        { class: "found" },
        t.solve.found(found.length, total),
        found.map(({ text }) => h("span", { class: "maths" }, pretty(text))),
      ),
  );
}

export function solutionsPanel(study: Study, run: Run): Child {
  const { solutions, rating } = study;
  if (!study.outlook?.answer) return null;
  const reveal = (): void => {
    run(async () => {
      await study.listSolutions();
      study.solutionsShown = true;
    });
  };
  if (!solutions || !study.solutionsShown) {
    const note = h("p", { class: "aside" }, t.solve.solutionsNote);
    return panel("solutions", note, button("solutions", t.solve.showSolutions, reveal));
  }
  const { count, complete, shown } = solutions;
  const notes = [
    t.solve.count(count, complete),
    shown.length < count ? t.solve.firstFew(shown.length) : "",
    rating ? t.rating(rating) : "",
  ];
  const note = h("p", { class: "aside", role: "status" }, notes.join(" "));
  return panel("solutions", note, solutionList(shown));
}

export function mapPanel(study: Study, run: Run): Child {
  const { map, mapStart } = study;
  const chart = (start: bigint) => (): void => {
    run(() => study.chart(start));
  };
  if (!map) return panel("map", button("map", t.solve.showMap, chart(mapStart)));

  const made = new Map(map.made.map(({ value, level }) => [value, level]));
  const cell = (target: string): HTMLElement => {
    const level = made.get(target);
    const current = target === study.read.puzzle.target ? "current" : "";
    if (level === undefined) return h("span", { class: current, "aria-hidden": "true" }, target);
    const href = linkTo("solve", { ...study.query, target });
    const label = level ? `${target}, ${t.levels[level]}` : target;
    return h("a", { class: `${level ?? "unrated"} ${current}`, href, "aria-label": label }, target);
  };
  const targets = Array.from({ length: Number(mapSize) }, (_, at) => String(mapStart + BigInt(at)));
  const last = mapStart + mapSize - 1n;
  return panel(
    "map",
    h(
      "div",
      { class: "spread" },
      h("p", { class: "aside" }, t.solve.mapCount(made.size, map.complete, mapStart, last)),
      button("lower", "‹", chart(mapStart - mapSize), { "aria-label": t.solve.lower }),
      button("higher", "›", chart(mapStart + mapSize), { "aria-label": t.solve.higher }),
    ),
    h("div", { class: String(last).length > 4 ? "map wide" : "map" }, targets.map(cell)),
    map.made.some(({ level }) => level) &&
      h(
        "p",
        {},
        levels.map((level) => h("span", { class: `badge ${level}` }, t.levels[level])),
      ),
  );
}
