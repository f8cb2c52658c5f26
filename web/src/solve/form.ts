import { field, form, input, presetField, submitButton } from "../controls";
import { h } from "../dom";
import { presetNamed } from "../engine/catalogue";
import type { Query } from "../engine/types";
import { changesRules, ruleControls, rulesInLink } from "../rules";
import { t } from "../text/language";

/** The puzzle as it is being typed. */
export class PuzzleForm {
  query: Query = { rules: "classic", numbers: "", target: "" };
  private unfolded = false;

  constructor(
    private readonly changed: () => void,
    private readonly submit: () => void,
  ) {}

  fill(link: URLSearchParams): void {
    const rules = rulesInLink(link, "classic");
    // A Chinese keyboard types full-width digits and commas.
    const numbers = link.get("numbers")?.normalize("NFKC").replaceAll("、", ",") ?? "";
    const target = link.get("target")?.normalize("NFKC") ?? presetNamed(rules.rules)?.target ?? "";
    this.query = { ...rules, numbers, target };
    this.unfolded ||= changesRules(rules);
  }

  draw(): HTMLElement {
    const { query } = this;
    const choosePreset = (rules: string): void => {
      this.query = { rules, numbers: query.numbers, target: presetNamed(rules)?.target ?? "" };
      this.changed();
    };
    const numbers = input("numbers", query.numbers, (text) => (query.numbers = text), {
      placeholder: "3 3 8 8",
      required: true,
    });
    const target = input("target", query.target, (text) => (query.target = text));
    const details = h(
      "details",
      { open: this.unfolded },
      h("summary", {}, t.solve.moreRules),
      h("div", { class: "fields" }, ruleControls(query)),
    );
    details.ontoggle = (): void => {
      this.unfolded = details.open;
    };
    return form(
      "panel puzzle-form",
      this.submit,
      h(
        "div",
        { class: "fields" },
        field(t.solve.numbers, numbers),
        field(t.solve.target, target),
        presetField(query.rules, choosePreset),
        submitButton("ask", t.solve.ask),
      ),
      details,
    );
  }
}
