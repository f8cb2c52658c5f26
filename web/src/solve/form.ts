import { Controls, type ChangeFields, fold, form, submitButton } from "../controls";
import { h } from "../dom";
import { targetOf } from "../engine/catalogue";
import type { Query } from "../engine/types";
import { changesRules, presetField, ruleControls, rulesInLink } from "../rules";
import { t } from "../text/language";

export function queryInLink(link: URLSearchParams): Query {
  const [numbers, target] = [link.get("numbers") ?? "", link.get("target") ?? ""];
  return spelledOut({ ...rulesInLink(link, "classic"), numbers, target });
}

/** With the preset's target, if it has none of its own. */
export function spelledOut(query: Query): Query {
  return { ...query, target: query.target || targetOf(query) };
}

export function puzzleForm(query: Query, change: ChangeFields, submit: () => void): HTMLElement {
  const controls = new Controls(query, change);
  return form(
    "panel puzzle-form",
    submit,
    h(
      "div",
      { class: "fields" },
      presetField(controls, ["numbers"]),
      controls.box("numbers", t.numbers, { placeholder: "3 3 8 8", required: true }),
      controls.box("target", t.target, { placeholder: targetOf(query) }),
      submitButton("ask", t.solve.ask),
    ),
    fold("puzzle-rules", t.moreRules, changesRules(query), ruleControls(controls)),
  );
}
