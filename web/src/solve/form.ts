import { field, fold, form, input, submitButton } from "../controls";
import { h } from "../dom";
import { presetNamed } from "../engine/catalogue";
import type { Query, RuleFields, Rules } from "../engine/types";
import type { Fields } from "../link";
import { changesRules, changesTo, presetField, ruleControls, rulesInLink } from "../rules";
import { t } from "../text/language";

export function queryInLink(link: URLSearchParams): Query {
  const [numbers, target] = [link.get("numbers") ?? "", link.get("target") ?? ""];
  return spelledOut({ ...rulesInLink(link, "classic"), numbers, target });
}

/** With the preset's target, if it has none of its own. */
export function spelledOut(query: Query): Query {
  return { ...query, target: query.target || (presetNamed(query.rules)?.target ?? "") };
}

/** The puzzle as it is being typed. */
export class PuzzleForm {
  query: Query = { rules: "classic", numbers: "", target: "" };
  /** A target that came with the preset goes with it. One that was typed stays. */
  private targetIsOwn = false;

  constructor(
    private readonly edited: () => void,
    private readonly submit: () => void,
  ) {}

  fill(query: Query): void {
    this.targetIsOwn = query.target !== (presetNamed(query.rules)?.target ?? "");
    this.query = query;
  }

  /** Shows the rules as the library has understood them, however a link spelt them. */
  confirm(rules: Rules): void {
    this.query = { ...this.query, ...changesTo(this.query.rules, rules) };
  }

  draw(): HTMLElement {
    const { query } = this;
    const typeNumbers = (numbers: string): void => {
      this.change({ numbers });
    };
    const typeTarget = (target: string): void => {
      this.targetIsOwn = target !== "";
      this.change({ target });
    };
    const choosePreset = (rules: RuleFields): void => {
      const target = this.targetIsOwn ? query.target : (presetNamed(rules.rules)?.target ?? "");
      this.change({ ...rules, target });
    };
    const numbersHelp = { placeholder: "3 3 8 8", required: true };
    const targetHelp = { placeholder: presetNamed(query.rules)?.target ?? undefined };
    return form(
      "panel puzzle-form",
      this.submit,
      h(
        "div",
        { class: "fields" },
        field(t.numbers, input("numbers", query.numbers, typeNumbers, numbersHelp)),
        field(t.target, input("target", query.target, typeTarget, targetHelp)),
        presetField(query.rules, choosePreset),
        submitButton("ask", t.solve.ask),
      ),
      fold(
        "puzzle-rules",
        t.moreRules,
        changesRules(query),
        ruleControls(query, this.change.bind(this)),
      ),
    );
  }

  private change(fields: Fields): void {
    this.query = { ...this.query, ...fields };
    this.edited();
  }
}
