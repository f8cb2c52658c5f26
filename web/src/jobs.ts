import { button, failureNotice } from "./controls";
import { type Child, focus, h } from "./dom";
import type { Engine } from "./engine/engine";
import { t } from "./text/language";

const noticeAfterMs = 250;

/** Runs a view's calls to the library, and offers to cancel those that take a while. */
export class Jobs {
  private running = 0;
  private slow = false;
  private failure: unknown;
  /** Work from before the last restart no longer has a say. */
  private era = 0;

  constructor(
    private readonly engine: Engine,
    private readonly changed: () => void,
  ) {}

  restart(): void {
    this.engine.cancel();
    this.era += 1;
    this.running = 0;
    this.slow = false;
    this.failure = undefined;
  }

  run(work: () => void | Promise<void>): void {
    void this.watch(work);
  }

  notice(): Child {
    if (!this.slow) return failureNotice(this.failure);
    const cancel = button("cancel", t.cancel, this.engine.cancel.bind(this.engine));
    return h("div", { class: "busy", role: "status" }, h("progress"), t.searching, cancel);
  }

  private async watch(work: () => void | Promise<void>): Promise<void> {
    const { era } = this;
    this.running += 1;
    this.failure = undefined;
    const timer = setTimeout(() => {
      if (era !== this.era) return;
      this.slow = true;
      this.changed();
    }, noticeAfterMs);
    let failure: unknown;
    try {
      await work();
    } catch (thrown) {
      failure = thrown;
    }
    clearTimeout(timer);
    if (era !== this.era) return;
    this.failure = failure;
    this.running -= 1;
    this.slow &&= this.running > 0;
    this.changed();
    focus("cancelled");
  }
}
