import { button, field, input, levelField, presetField } from "../controls";
import { type View, h, redraw } from "../dom";
import type { Engine } from "../engine/engine";
import type { Worksheet, WorksheetOrder } from "../engine/types";
import { Jobs } from "../jobs";
import { freshSeed, linkTo, visit } from "../link";
import { t } from "../text/language";
import { drawSheets } from "./sheets";

export class WorksheetView implements View {
  readonly root = h("div", { class: "worksheet" });
  private readonly jobs: Jobs;
  private order: WorksheetOrder = { rules: "", level: "", count: "", seed: "" };
  private made: { sheet: Worksheet; order: WorksheetOrder } | undefined;

  constructor(private readonly engine: Engine) {
    this.jobs = new Jobs(engine, this.draw.bind(this));
  }

  open(link: URLSearchParams): void {
    const order = {
      rules: link.get("rules")?.toLowerCase() ?? "ccc",
      level: link.get("level")?.toLowerCase() ?? "",
      count: link.get("count") ?? "16",
      seed: link.get("seed") ?? freshSeed(),
    };
    this.order = { ...order };
    history.replaceState(null, "", linkTo("worksheet", order));
    this.jobs.restart();
    this.jobs.run(async () => {
      this.made = undefined;
      this.made = { sheet: await this.engine.call("worksheet", order), order };
    });
    if (!this.root.hasChildNodes()) this.draw();
  }

  close(): void {
    this.jobs.restart();
    this.root.replaceChildren();
  }

  draw(): void {
    const { order, made } = this;
    const change = (fields: Partial<WorksheetOrder>): void => {
      visit(linkTo("worksheet", { ...order, ...fields }));
    };
    const count = input("count", order.count, (text) => (order.count = text), {
      type: "number",
      min: 1,
      max: 96,
    });
    count.onchange = change.bind(null, {});
    const shuffle = (): void => {
      change({ seed: freshSeed() });
    };
    redraw(
      this.root,
      h(
        "div",
        { class: "panel fields" },
        presetField(order.rules, (rules) => {
          change({ rules });
        }),
        levelField(order.level, (level) => {
          change({ level });
        }),
        field(t.worksheet.count, count),
        button("shuffle", t.worksheet.shuffle, shuffle),
        button("print", t.worksheet.print, print.bind(window), {
          class: "button primary",
          disabled: !made,
        }),
      ),
      this.jobs.notice(),
      made && drawSheets(made.sheet, made.order),
    );
  }
}
