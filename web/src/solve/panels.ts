// The panels below the form. None shows an answer before it is asked for.

import { button, copyLinkButton } from "../controls";
import { type Child, h, spoken, unspoken } from "../dom";
import type { Outlook, Rules } from "../engine/types";
import { linkTo } from "../link";
import { hintList, levelBadge, limitsOf, solutionList } from "../maths";
import { typeset } from "../notation";
import { announce } from "../speech";
import { t } from "../text/language";
import { type Study, solutionsAtOnce } from "./study";

/** Does some work and then draws the view again. */
export type Run = (work: () => void | Promise<void>) => void;

type PanelName = "hints" | "checkTitle" | "solutions" | "map";

export function panel(name: PanelName, ...children: Child[]): HTMLElement {
  const title = h("h3", {}, t.solve[name]);
  return h("section", { id: `panel-${name}`, class: "panel", tabindex: -1 }, title, children);
}

function adviceLinks({ advice, outlook, query }: Study): Child {
  const link = (changes: Rules, text: Child): HTMLElement =>
    h("a", { href: linkTo("solve", { ...query, ...changes }) }, text);
  const nearest = !outlook?.answer && advice?.nearest?.value;
  const arithmetic = advice?.arithmetic;
  return h(
    "p",
    { class: "advice" },
    nearest && link({ target: nearest.text }, t.solve.nearest(nearest)),
    arithmetic && link({ arithmetic }, t.solve.looser[arithmetic] ?? arithmetic),
  );
}

export function headline({ status, stoppedBy }: Outlook): string {
  return t.solve.stops[stoppedBy ?? ""] ?? t.solve.outlook[status];
}

function shortfall({ outlook, read }: Study): Child {
  const value = outlook?.answer?.value;
  if (!value || outlook.status === "exact") return undefined;
  if (outlook.status === "best") return t.bestIs(outlook.goal, read.puzzle.target, value);
  return outlook.goal === "exact" ? undefined : t.solve.bestSoFar(value);
}

export function outlookPanel(study: Study): HTMLElement {
  const { read, outlook, rating } = study;
  const { numbers, target } = read.puzzle;
  const best = shortfall(study);
  return h(
    "section",
    { id: "outlook", class: "felt outlook", tabindex: -1 },
    h(
      "div",
      { class: "numbers" },
      spoken(t.puzzle(numbers, target)),
      numbers.map((number) => unspoken("card", typeset(number))),
      unspoken("arrow", "→"),
      unspoken("card made", typeset(target)),
    ),
    outlook && [
      h(
        "div",
        { class: "finding" },
        h("h2", {}, headline(outlook), rating && levelBadge(rating.level)),
        h("p", {}, best && h("strong", {}, best, " "), t.howTo(read.rules)),
        outlook.status !== "exact" && h("p", {}, limitsOf(read.rules)),
        adviceLinks(study),
      ),
      copyLinkButton(),
    ],
  );
}

export function hintPanel(study: Study, run: Run): Child {
  const { outlook } = study;
  if (!outlook || !study.hasAnswer) return null;
  const { hintsShown } = study.progress;
  const hints = outlook.hints.filter(({ kind }) => kind !== "outlook");
  const next = hints[hintsShown];
  const reveal = (): void => {
    run(() => {
      study.advance({ hintsShown: hintsShown + 1 });
      if (next) announce(t.hint(next, outlook));
    });
  };
  const label = next && next.kind !== "answer" ? t.solve.nextHint : t.solve.showAnswer;
  return panel(
    "hints",
    hintList({ ...outlook, hints: hints.slice(0, hintsShown) }),
    next && button("hint", label, reveal),
  );
}

export function solutionsPanel(study: Study, run: Run): Child {
  const { solutions, rating } = study;
  if (!study.hasAnswer || !study.read.listable) return null;
  const more = run.bind(null, study.showMoreSolutions.bind(study));
  if (!solutions || study.progress.solutionsShown === 0) {
    const note = h("p", { class: "aside", role: "status" }, t.solve.solutionsNote);
    return panel("solutions", note, button("solutions", t.solve.showSolutions, more));
  }
  const { count, complete, shown } = solutions;
  const hidden = count - shown.length;
  const notes = [
    t.solve.count(count, complete),
    hidden > 0 ? t.solve.firstFew(shown.length) : "",
    rating ? t.rating(rating) : "",
  ];
  return panel(
    "solutions",
    h("p", { class: "aside", role: "status" }, notes.join(" ")),
    solutionList(shown),
    hidden > 0 && button("more", t.solve.showMore(Math.min(hidden, solutionsAtOnce)), more),
  );
}
