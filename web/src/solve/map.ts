// The panel that shows which other targets the numbers make.

import { button } from "../controls";
import { type Child, h, unspoken } from "../dom";
import type { Level } from "../engine/types";
import { linkTo } from "../link";
import { levelBadge } from "../maths";
import { t } from "../text/language";
import { type Run, panel } from "./panels";
import { type Study, mapSize } from "./study";

function signed(whole: bigint): string {
  return whole < 0n ? `−${-whole}` : String(whole);
}

export function mapPanel(study: Study, run: Run): Child {
  const { map, mapStart } = study;
  const chart = (start: bigint) => (): void => {
    run(() => study.chart(start));
  };
  if (!map) return panel("map", button("map", t.solve.showMap, chart(mapStart)));

  const made = new Map(map.made.map(({ value, level }) => [value.text, level]));
  const cell = (whole: bigint): HTMLElement => {
    const [target, text] = [String(whole), signed(whole)];
    const level = made.get(target);
    const current =
      study.read.hasTarget && target === study.read.puzzle.target.text ? "current" : "";
    const link = (kind: string, note?: string): HTMLElement => {
      const href = linkTo("solve", { ...study.query, target });
      const label = note && `${text}, ${note}`;
      return h("a", { class: `${kind} ${current}`, href, "aria-label": label }, text);
    };
    if (level !== undefined) return level ? link(level, t.levels[level]) : link("unrated");
    if (!map.complete) return link("undecided", t.solve.undecided);
    return unspoken(current, text);
  };
  const targets = Array.from({ length: Number(mapSize) }, (_, at) => mapStart + BigInt(at));
  const [first, last] = [signed(mapStart), signed(mapStart + mapSize - 1n)];
  const widest = Math.max(first.length, last.length);
  const count = t.solve.mapCount(made.size, map.complete, first, last);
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
      map.made.some(({ level }) => level) && (Object.keys(t.levels) as Level[]).map(levelBadge),
      !map.complete && h("span", { class: "badge undecided" }, t.solve.undecided),
    ),
  );
}
