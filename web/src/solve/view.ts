import { type Child, type View, focus, h, redraw, reveal } from "../dom";
import type { Engine } from "../engine/engine";
import type { Query } from "../engine/types";
import { Jobs } from "../jobs";
import { type Fields, linkTo, visit } from "../link";
import { changesTo, queryFor } from "../rules";
import { announce } from "../speech";
import { t } from "../text/language";
import { checkPanel } from "./check";
import { puzzleForm, queryInLink, spelledOut } from "./form";
import { mapPanel } from "./map";
import { headline, hintPanel, outlookPanel, solutionsPanel } from "./panels";
import { Study } from "./study";

const examples: Query[] = [
  { rules: "classic", numbers: "3 3 8 8", target: "24" },
  { rules: "classic", numbers: "2 4 8 10", target: "24" },
  { rules: "countdown", numbers: "100 75 50 25 6 3", target: "952" },
  { rules: "make10", numbers: "1 1 5 8", target: "10" },
  { rules: "four-fours", numbers: "4 4 4 4", target: "33" },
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
  readonly root = h("div", { class: "solve", tabindex: -1 });
  private typed: Query = { rules: "classic", numbers: "", target: "" };
  private readonly jobs: Jobs;
  /** The link that was last opened. Coming back to it starts nothing. */
  private link: string | undefined;
  private study: Study | undefined;

  constructor(private readonly engine: Engine) {
    this.jobs = new Jobs(engine, this.draw.bind(this));
  }

  open(fields: URLSearchParams): void {
    const query = queryInLink(fields);
    if (linkTo("solve", query) === this.link) return;
    this.typed = query;
    this.ask(query);
  }

  draw(): void {
    const { study } = this;
    const run = this.jobs.run.bind(this.jobs);
    const column = (...panels: Child[]): HTMLElement => h("div", { class: "column" }, panels);
    redraw(
      this.root,
      puzzleForm(this.typed, this.edit.bind(this), this.submit.bind(this)),
      study && (study.read.hasTarget ? outlookPanel(study) : mapPanel(study, run)),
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

  /** Nothing that was found, or is being sought, is about what the form now holds. */
  private edit(fields: Fields): void {
    this.typed = { ...this.typed, ...fields };
    this.jobs.restart();
    this.study = undefined;
    this.draw();
  }

  private submit(): void {
    const query = spelledOut(this.typed);
    this.ask(query);
    visit(linkTo("solve", query));
  }

  private ask(query: Query): void {
    this.link = linkTo("solve", query);
    this.edit({});
    if (query.numbers) this.jobs.run(() => this.begin(query));
  }

  private async begin(query: Query): Promise<void> {
    const read = await this.engine.call("read", query);
    const study = new Study(this.engine, queryFor(query, read.puzzle), read);
    this.study = study;
    // The form shows the rules as the library has understood them, however a link spelt them.
    const shown = read.targetInHand ? study.query : this.typed;
    this.typed = { ...shown, ...changesTo(query.rules, read.rules) };
    await study.lookAhead();
    this.draw();
    if (study.outlook) announce(headline(study.outlook));
    // The link that led here, an example or a place on the map, has gone.
    if (document.activeElement === this.root) focus("outlook", { preventScroll: true });
    reveal("#outlook");
    await study.fillIn();
  }
}
