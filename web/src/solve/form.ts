import { field, form, input, presetField, select, submitButton } from "../controls";
import { type Child, h } from "../dom";
import { type Preset, type Query, type RuleName, operators, ruleChoices } from "../engine/types";
import { t } from "../text/language";
import { symbols } from "../text/symbols";

const ruleNames = Object.keys(ruleChoices) as RuleName[];
const overrides = [...ruleNames, "ops"] as const;

/** The puzzle as it is being typed. */
export class PuzzleForm {
  query: Query = { rules: "classic", numbers: "", target: "" };
  private unfolded = false;

  constructor(
    private readonly presets: Preset[],
    private readonly changed: () => void,
    private readonly submit: () => void,
  ) {}

  fill(link: URLSearchParams): void {
    const rules = link.get("rules")?.toLowerCase() ?? "classic";
    // A Chinese keyboard types full-width digits and commas.
    const numbers = link.get("numbers")?.normalize("NFKC").replaceAll("、", ",") ?? "";
    this.query = { rules, numbers, target: "" };
    this.query.target = link.get("target")?.normalize("NFKC") ?? this.preset()?.target ?? "";
    for (const name of overrides) this.query[name] = link.get(name) ?? undefined;
    this.unfolded ||= overrides.some((name) => this.query[name]);
  }

  draw(): HTMLElement {
    const { query } = this;
    const choosePreset = (rules: string): void => {
      this.query = { rules, numbers: query.numbers, target: "" };
      this.query.target = this.preset()?.target ?? "";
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
      h("div", { class: "fields" }, ruleNames.map(this.ruleField.bind(this)), this.operatorField()),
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
        presetField(this.presets, query.rules, choosePreset),
        submitButton("ask", t.solve.ask),
      ),
      details,
    );
  }

  private preset(): Preset | undefined {
    return this.presets.find(({ name }) => name === this.query.rules);
  }

  private ruleField(name: RuleName): Child {
    const choices = ruleChoices[name].map((choice): [string, string] => [
      choice,
      t.solve.ruleChoices[name]?.[choice] ?? choice,
    ]);
    const usual = this.preset()?.rules[name];
    const choose = (choice: string): void => {
      this.query[name] = choice === usual ? undefined : choice;
    };
    const chosen = this.query[name] ?? usual ?? "";
    return field(t.solve.ruleNames[name], select(name, choices, chosen, choose));
  }

  private operatorField(): Child {
    const usual = this.preset()?.rules.ops ?? "";
    const boxes = operators.map((operator) =>
      h("input", {
        type: "checkbox",
        checked: (this.query.ops ?? usual).includes(operator),
        "aria-label": t.operators[operator],
      }),
    );
    const onchange = (event: Event): void => {
      // There is no puzzle without an operator, so the last one stays.
      if (!boxes.some((box) => box.checked)) (event.target as HTMLInputElement).checked = true;
      const ops = operators.filter((_, index) => boxes[index]?.checked).join("");
      this.query.ops = ops === usual ? undefined : ops;
    };
    return h(
      "fieldset",
      { class: "field operators", onchange },
      h("legend", {}, t.solve.ops),
      operators.map((operator, index) => h("label", {}, boxes[index], symbols[operator])),
    );
  }
}
