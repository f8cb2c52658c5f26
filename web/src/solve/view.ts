import { type Child, type View, announce, h, redraw } from "../dom";
import type { Engine } from "../engine/engine";
import type { Query } from "../engine/types";
import { Jobs } from "../jobs";
import { linkTo, visit } from "../link";
import { t } from "../text/language";
import { PuzzleForm } from "./form";
import { checkPanel, hintPanel, mapPanel, outlookPanel, solutionsPanel } from "./panels";
import { Study } from "./study";

const examples: Query[] = [
  { rules: "classic", numbers: "3 3 8 8", target: "24" },
  { rules: "classic", numbers: "2 4 8 10", target: "24" },
  { rules: "countdown", numbers: "100 75 50 25 6 3", target: "952" },
  { rules: "make10", numbers: "1 1 5 8", target: "10" },
];

function drawExamples(): Child {
  const link = (query: Query): HTMLElement =>
    h("a", { class: "button", href: linkTo("solve", query) }, `${query.numbers} → ${query.target}`);
  return h(
    "section",
    { class: "examples" },
    h("h2", {}, t.solve.intro),
    h("p", { class: "aside" }, t.solve.examples),
    h("div", { class: "actions" }, examples.map(link)),
  );
}

export class SolveView implements View {
  readonly root = h("div", { class: "solve" });
  private readonly form: PuzzleForm;
  private readonly jobs: Jobs;
  private study: Study | undefined;

  constructor(private readonly engine: Engine) {
    this.jobs = new Jobs(engine, this.draw.bind(this));
    this.form = new PuzzleForm(this.draw.bind(this), () => {
      visit(linkTo("solve", this.form.query));
    });
  }

  open(link: URLSearchParams): void {
    this.jobs.restart();
    this.form.fill(link);
    const query = { ...this.form.query };
    const unchanged = JSON.stringify(query) === JSON.stringify(this.study?.query);
    if (!unchanged || !this.study?.outlook) {
      this.study = undefined;
      if (query.numbers) this.jobs.run(() => this.begin(query));
    }
    this.draw();
  }

  close(): void {
    this.jobs.restart();
  }

  draw(): void {
    const { study } = this;
    const run = this.jobs.run.bind(this.jobs);
    const column = (...panels: Child[]): HTMLElement => h("div", { class: "column" }, panels);
    redraw(
      this.root,
      this.form.draw(),
      study && outlookPanel(study),
      this.jobs.notice(),
      study?.outlook &&
        h(
          "div",
          { class: "columns" },
          column(checkPanel(study, run), hintPanel(study, run), solutionsPanel(study, run)),
          column(mapPanel(study, run)),
        ),
      !study && !location.hash.includes("numbers=") && drawExamples(),
    );
  }

  private async begin(query: Query): Promise<void> {
    const study = new Study(this.engine, query, await this.engine.call("read", query));
    this.study = study;
    await study.lookAhead();
    if (study.outlook) announce(t.solve.outlook[study.outlook.status]);
    if (!study.isQuick) return;
    await study.rate();
    await study.advise();
    await study.chart(study.mapStart);
  }
}
