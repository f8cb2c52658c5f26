import { Controls, fold, form, submitButton } from "../controls";
import { h } from "../dom";
import { targetOf } from "../engine/catalogue";
import type { Query, Rules } from "../engine/types";
import type { Fields } from "../link";
import { changesRules, changesTo, presetField, ruleControls, rulesInLink } from "../rules";
import { t } from "../text/language";

export function queryInLink(link: URLSearchParams): Query {
  const [numbers, target] = [link.get("numbers") ?? "", link.get("target") ?? ""];
  return spelledOut({ ...rulesInLink(link, "classic"), numbers, target });
}

/** With the preset's target, if it has none of its own. */
export function spelledOut(query: Query): Query {
  return { ...query, target: query.target || targetOf(query) };
}

/** The puzzle as it is being typed. */
export class PuzzleForm {
  query: Query = { rules: "classic", numbers: "", target: "" };

  constructor(
    private readonly edited: () => void,
    private readonly submit: () => void,
  ) {}

  /** Shows the rules as the library has understood them, however a link spelt them. */
  confirm(rules: Rules): void {
    this.query = { ...this.query, ...changesTo(this.query.rules, rules) };
  }

  draw(): HTMLElement {
    const { query } = this;
    const controls = new Controls(query, this.change.bind(this));
    return form(
      "panel puzzle-form",
      this.submit,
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

  private change(fields: Fields): void {
    this.query = { ...this.query, ...fields };
    this.edited();
  }
}
