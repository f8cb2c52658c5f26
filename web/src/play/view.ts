import { button, failureNotice } from "../controls";
import { type View, focus, h, redraw, reveal } from "../dom";
import type { Engine } from "../engine/engine";
import type { Game, GameSetup, Move, Outlook, Played, Solutions } from "../engine/types";
import { type Key, hasOneOperandKeys } from "../keys";
import { typeset } from "../notation";
import { announce } from "../speech";
import { t } from "../text/language";
import { clickDespiteOtherFingers, routeKey } from "./input";
import { type Mistake, mistakeText, newsOf, whoTimedOut } from "./news";
import { otherWaysShown, queryOf } from "./result";
import { answering, isSameRound, isStillOpen, mayBuzz } from "./seats";
import { Session } from "./session";
import { SetupForm } from "./setup";
import { drawTable, lightFuse } from "./table";
import { Workbench } from "./workbench";

export class PlayView implements View {
  readonly root = h("div", { class: "play", tabindex: -1 });
  bench = new Workbench([]);
  typed = "";
  mistake: Mistake | undefined;
  /** Whose buzzer has just run out. */
  tooSlow: number | undefined;
  solutions: Solutions | undefined;
  private readonly session: Session;
  private readonly setup = new SetupForm(this.draw.bind(this), this.start.bind(this));
  /** Moves are made one after another, each on the game that the last one left. */
  private queue = Promise.resolve();
  private screen: "loading" | "setup" | "table" = "loading";
  /** Who has buzzed, until the library has heard. They may start to type at once. */
  private buzzing: number | undefined;
  private failure: unknown;
  /** The hints that were last taken after some working, in this round. */
  private hinted: { working: string; outlook: Outlook; more: boolean } | undefined;
  /** Typed working that the library has found sound. */
  private typedWorking = "";

  /** `reviewer` lists a finished round's solutions, so that the next deal need not wait for them. */
  constructor(
    private readonly engine: Engine,
    private readonly reviewer: Engine,
  ) {
    this.session = new Session(engine, this.play.bind(this, { move: "wait" }));
    document.addEventListener("visibilitychange", this.setClock.bind(this));
    document.addEventListener("keydown", (event) => {
      if (this.game && this.atTable) routeKey(event, this.game, this);
    });
    this.root.addEventListener("touchend", clickDespiteOtherFingers);
    // Only another tab's storing raises this.
    addEventListener("storage", () => {
      this.enqueue(() => this.session.catchUp());
    });
    this.enqueue(async () => {
      this.screen = "setup";
      await this.session.catchUp();
      if (this.session.game) this.screen = "table";
    });
  }

  private get game(): Game | undefined {
    const { game } = this.session;
    if (!game || this.buzzing === undefined) return game;
    return { ...game, round: { ...game.round, buzzed: this.buzzing } };
  }

  private get atTable(): boolean {
    return this.root.isConnected && this.screen === "table";
  }

  private get working(): string {
    const typed = this.typed.startsWith(this.typedWorking) ? this.typedWorking : "";
    return this.bench.working || typed;
  }

  close(): void {
    this.session.setRunning(false);
  }

  tap(place: number): void {
    this.enqueue(() => this.work(this.bench.tap(place), place));
  }

  press(key: Key): void {
    this.enqueue(() => this.work(this.bench.press(key), this.bench.selected ?? 0));
  }

  undo(): void {
    this.enqueue(() => {
      this.bench.undo();
      this.mistake = undefined;
    });
  }

  claim(answer: string, tapped = false): void {
    const player = this.game && answering(this.game);
    if (player !== undefined) this.play({ move: "claim", player, answer }, tapped);
  }

  /** The hints for where the steps so far have led, and whether there may be more. */
  hintsHere({ round }: Game): { outlook: Outlook; more: boolean } {
    if (!this.working) return { outlook: round.outlook, more: round.hintsLeft > 0 };
    if (this.hinted?.working === this.working) return this.hinted;
    return { outlook: { ...round.outlook, hints: [] }, more: true };
  }

  hint(): void {
    const { game, working } = this;
    const taken = game ? this.hintsHere(game).outlook.hints.length : 0;
    this.play(working ? { move: "hint-after", working, taken } : { move: "hint" });
  }

  play(move: Move, tapped = false): void {
    const seen = this.game;
    if (!seen) return;
    if (move.move === "buzz") {
      if (!mayBuzz(seen, move.player)) return;
      this.buzzing = move.player;
      this.mistake = this.tooSlow = undefined;
      this.draw();
    }
    this.enqueue(async () => {
      try {
        await this.session.catchUp();
        const { game } = this.session;
        if (game && isStillOpen(move, seen, game))
          this.noteReply(move, await this.session.play(move, game), tapped);
      } finally {
        if (move.move === "buzz") this.buzzing = undefined;
      }
    });
  }

  draw(): void {
    const { game } = this;
    const notice = failureNotice(this.failure);
    if (this.screen === "table" && game) {
      redraw(this.root, drawTable(game, this), notice);
      lightFuse(game, this.session.timeLeft());
    }
    if (this.screen === "setup") {
      const unfinished = game && !game.over;
      const resume = unfinished && button("resume", t.play.resume, this.show.bind(this, "table"));
      redraw(this.root, this.setup.draw(notice, resume));
    }
    this.setClock();
  }

  private noteReply(move: Move, { game, claim, hinted }: Played, tapped: boolean): void {
    if (claim && claim.outcome !== "won") this.mistake = { ...claim, tapped };
    else if (game.round.over) this.mistake = undefined;
    if (move.move === "claim" && claim?.outcome === "unfinished") this.typedWorking = move.answer;
    if (move.move !== "hint-after" || !hinted) return;
    const [hint] = hinted.hints;
    const hints = [...this.hintsHere(game).outlook.hints.slice(0, move.taken), ...hinted.hints];
    const more = hint?.undo === null;
    this.hinted = { working: move.working, outlook: { ...hinted, hints }, more };
    if (hint) announce(t.hint(hint, hinted));
    requestAnimationFrame(reveal.bind(null, ".hints li:last-child"));
  }

  private start(setup: GameSetup): void {
    this.enqueue(async () => {
      await this.session.start(setup);
      this.setup.forgetSeed();
      this.screen = "table";
    });
  }

  show(screen: "setup" | "table"): void {
    this.screen = screen;
    this.failure = undefined;
    if (screen === "table" && this.game) this.follow(undefined, this.game);
    this.draw();
    focus(screen === "setup" ? "deal" : "felt");
  }

  private setClock(): void {
    this.session.setRunning(this.atTable && !document.hidden);
  }

  /** Has the library work a step that was tapped, and claims it if it is an answer. */
  private async work(answer: string | undefined, place: number): Promise<void> {
    const { game, bench } = this;
    if (answer === undefined || !game || answering(game) === undefined) return;
    const { verdict, expression } = await this.engine.call("step", { ...queryOf(game), answer });
    this.mistake = expression ? undefined : { outcome: "wrong", verdict, left: [], tapped: true };
    if (!expression) return;
    bench.land(place, expression);
    announce(typeset(expression.steps.at(-1) ?? expression));
    const wins = verdict.reason === "correct" && (bench.usesEveryCard || game.rules.use === "any");
    if (wins || (bench.usesEveryCard && !hasOneOperandKeys(game.rules)))
      this.claim(expression.text, true);
  }

  private enqueue(work: () => void | Promise<void>): void {
    this.queue = this.queue.then(async () => {
      const before = this.screen === "table" ? this.session.game : undefined;
      const mistakeBefore = this.mistake;
      this.failure = undefined;
      try {
        await work();
      } catch (failure) {
        this.failure = failure;
      }
      const game = this.screen === "table" ? this.session.game : undefined;
      if (game) this.follow(before, game);
      this.draw();
      if (!this.root.isConnected) return;
      const mistake = this.mistake !== mistakeBefore && this.mistake;
      const news = game ? newsOf(before, game) : [];
      if (mistake) news.unshift(mistakeText(mistake));
      if (news.length > 0) announce(news.join(" "));
      if (game) this.directAttention(before, game);
      if (mistake) reveal("#verdict");
    });
  }

  /** Brings the table up to date with whatever has changed in the game. */
  private follow(before: Game | undefined, game: Game): void {
    const earlier = isSameRound(before, game) ? before : undefined;
    const lastTurn = earlier && answering(earlier);
    if (!earlier || (lastTurn !== undefined && lastTurn !== answering(game))) {
      this.bench = new Workbench(game.round.puzzle.numbers);
      this.typed = this.typedWorking = "";
      this.tooSlow = whoTimedOut(before, game);
      if (!earlier || this.tooSlow !== undefined) this.mistake = undefined;
    }
    if (!earlier) {
      this.reviewer.cancel();
      this.solutions = this.hinted = undefined;
    }
    if (game.round.over && !earlier?.round.over) void this.review(game);
  }

  private async review(game: Game): Promise<void> {
    const { text, value } = game.round.answer;
    const query = { ...queryOf(game), target: value.text };
    const request = { ...query, found: [text], most: otherWaysShown + 1 };
    // The list is an extra. Some rules have none, and the next deal cuts it short.
    this.solutions = await this.reviewer.call("solutions", request).catch(() => undefined);
    this.draw();
  }

  private directAttention(before: Game | undefined, game: Game): void {
    const { round } = game;
    if (!isSameRound(before, game)) {
      focus(round.over ? "result" : "felt", { preventScroll: true });
      scrollTo(0, 0);
    } else if (round.over && !before?.round.over) {
      // Not on the button, where a second Enter, or one meant for an answer, would skip the result.
      focus("result");
      reveal("#result");
    } else if (round.hintsLeft !== before?.round.hintsLeft) reveal(".hints li:last-child");
    if (whoTimedOut(before, game) !== undefined) reveal("#verdict");
  }
}
