import { button, copyLinkButton, form } from "../controls";
import { asTheLibraryReads } from "../dealing";
import { type Child, type View, h, redraw } from "../dom";
import type { Engine } from "../engine/engine";
import type { WorksheetOrder } from "../engine/types";
import { Jobs } from "../jobs";
import { type Fields, freshSeed, linkTo, visit } from "../link";
import { announce } from "../speech";
import { t } from "../text/language";
import { orderFields } from "./form";
import { orderInLink } from "./order";
import { drawSheets, drawTargetSheet } from "./sheets";

/** Typing is given this long to go on, so that half a number is not refused. */
const typingPauseMs = 400;

export class WorksheetView implements View {
  readonly root = h("div", { class: "worksheet", tabindex: -1 });
  private readonly jobs: Jobs;
  private order = orderInLink(new URLSearchParams());
  /** The link that was last opened. Coming back to it starts nothing. */
  private link: string | undefined;
  private pause: number | undefined;
  /** Draws the pages. They are gone from the moment that the form says anything else. */
  private pages: (() => Child) | undefined;
  private printWhenMade = false;

  constructor(private readonly engine: Engine) {
    this.jobs = new Jobs(engine, this.draw.bind(this));
  }

  open(fields: URLSearchParams): void {
    if (location.hash !== this.link) {
      this.order = orderInLink(fields);
      this.make("replaceState");
    }
    this.flush();
  }

  /** An edit that is still waiting is acted on when the tab is opened again. */
  close(): void {
    clearTimeout(this.pause);
    this.printWhenMade = false;
  }

  draw(): void {
    const shuffle = (): void => {
      this.change({ seed: freshSeed() });
    };
    redraw(
      this.root,
      form(
        "panel order-form",
        this.flush.bind(this),
        orderFields(this.order, this.change.bind(this)),
        h(
          "div",
          { class: "actions" },
          this.order.ladder === undefined && button("shuffle", t.worksheet.shuffle, shuffle),
          copyLinkButton(this.flush.bind(this)),
          button("print", t.worksheet.print, this.print.bind(this), { class: "button primary" }),
        ),
      ),
      this.jobs.notice(),
      this.pages?.(),
    );
  }

  private change(fields: Fields): void {
    this.order = { ...this.order, ...fields };
    this.drop();
    const typing = document.activeElement?.matches("input:not([type])");
    if (typing) this.pause = window.setTimeout(this.flush.bind(this), typingPauseMs);
    else this.make("pushState");
    this.draw();
  }

  private drop(): void {
    clearTimeout(this.pause);
    this.pause = this.pages = undefined;
    this.printWhenMade = false;
    this.jobs.restart();
  }

  /** Acts at once on whatever has just been typed. */
  private flush(): void {
    if (this.pause !== undefined) this.make("pushState");
  }

  private print(): void {
    if (this.pages) {
      print();
      return;
    }
    this.make("pushState");
    this.printWhenMade = true;
  }

  private make(how: "pushState" | "replaceState"): void {
    this.drop();
    this.link = linkTo("worksheet", this.order);
    visit(this.link, how);
    this.jobs.run(async () => {
      await this.fetchPages(asTheLibraryReads(this.order));
      this.draw();
      if (this.printWhenMade) print();
    });
  }

  private async fetchPages(order: WorksheetOrder): Promise<void> {
    if (order.ladder === undefined) {
      const made = await this.engine.call("worksheet", order);
      this.pages = drawSheets.bind(null, made, order);
      const [first] = made.sheets;
      if (first) announce(t.worksheet.made(first.number, made.sheets.length, first.rows.length));
    } else {
      const made = await this.engine.call("targetSheet", order);
      this.pages = drawTargetSheet.bind(null, made, order);
      announce(t.worksheet.targetsMade(made.numbers));
    }
  }
}
