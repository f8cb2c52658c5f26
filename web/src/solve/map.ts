// The panel that shows which other targets the numbers make.

import { button } from "../controls";
import { type Child, h } from "../dom";
import { levels } from "../engine/types";
import { linkTo } from "../link";
import { levelBadge } from "../maths";
import { t } from "../text/language";
import { prettyProse } from "../text/symbols";
import { type Run, panel } from "./panels";
import { type Study, mapSize } from "./study";

export function mapPanel(study: Study, run: Run): Child {
  const { map, mapStart } = study;
  const chart = (start: bigint) => (): void => {
    run(() => study.chart(start));
  };
  if (!map) return panel("map", button("map", t.solve.showMap, chart(mapStart)));

  const made = new Map(map.made.map(({ value, level }) => [value, level]));
  const cell = (target: string): HTMLElement => {
    const level = made.get(target);
    const text = prettyProse(target);
    const current = target === study.read.puzzle.target ? "current" : "";
    const link = (kind: string, note?: string): HTMLElement => {
      const href = linkTo("solve", { ...study.query, target });
      const label = note && `${text}, ${note}`;
      return h("a", { class: `${kind} ${current}`, href, "aria-label": label }, text);
    };
    if (level !== undefined) return level ? link(level, t.levels[level]) : link("unrated");
    if (!map.complete) return link("undecided", t.solve.undecided);
    return h("span", { class: current, "aria-hidden": "true" }, text);
  };
  const targets = Array.from({ length: Number(mapSize) }, (_, at) => String(mapStart + BigInt(at)));
  const last = mapStart + mapSize - 1n;
  const widest = Math.max(...targets.map(({ length }) => length));
  const count = prettyProse(t.solve.mapCount(made.size, map.complete, mapStart, last));
  return panel(
    "map",
    h(
      "div",
      { class: "spread" },
      h("p", { class: "aside", role: "status" }, count),
      button("lower", "‹", chart(mapStart - mapSize), { "aria-label": t.solve.lower }),
      button("higher", "›", chart(mapStart + mapSize), { "aria-label": t.solve.higher }),
    ),
    h("div", { class: widest > 4 ? "map wide" : `map of-${widest}` }, targets.map(cell)),
    h(
      "p",
      {},
      map.made.some(({ level }) => level) && levels.map(levelBadge),
      !map.complete && h("span", { class: "badge undecided" }, t.solve.undecided),
    ),
  );
}
