import { button, failureNotice } from "../controls";
import { type View, announce, focus, h, redraw, reveal } from "../dom";
import type { Engine } from "../engine/engine";
import type { Claim, Game, GameSetup, Move, Solutions } from "../engine/types";
import type { Key } from "../keys";
import { typeset } from "../notation";
import { whenAnotherTabStores } from "../storage";
import { t } from "../text/language";
import { clickDespiteOtherFingers, ignoreHeldKey, routeKey } from "./input";
import { mistakeText, newsOf, whoTimedOut } from "./news";
import { otherWaysShown, queryOf, roundAnswer } from "./result";
import { answering, isSameRound, isStillOpen, mayBuzz } from "./seats";
import { Session } from "./session";
import { SetupForm } from "./setup";
import { type Table, drawTable, lightFuse } from "./table";
import { Workbench } from "./workbench";

export class PlayView implements View, Table {
  readonly root = h("div", { class: "play", tabindex: -1 });
  bench = new Workbench([]);
  typed = "";
  mistake: Claim | undefined;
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
    this.root.addEventListener("keydown", ignoreHeldKey);
    this.root.addEventListener("touchend", clickDespiteOtherFingers);
    whenAnotherTabStores(
      "game",
      this.enqueue.bind(this, () => this.session.catchUp()),
    );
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

  open(): void {
    this.draw();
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

  claim(answer: string): void {
    const player = this.game && answering(this.game);
    if (player !== undefined) this.play({ move: "claim", player, answer });
  }

  play(move: Move): void {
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
        if (!this.session.game || !isStillOpen(move, seen, this.session.game)) return;
        const claim = await this.session.play(move);
        if (claim) this.mistake = claim.outcome === "won" ? undefined : claim;
      } finally {
        if (move.move === "buzz") this.buzzing = undefined;
      }
    });
  }

  leave(): void {
    this.show("setup");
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

  private start(setup: GameSetup): void {
    this.enqueue(async () => {
      await this.session.start(setup);
      this.screen = "table";
    });
  }

  private show(screen: "setup" | "table"): void {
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
    const fault: Claim = { outcome: "wrong", verdict: { ...verdict, place: null }, left: [] };
    this.mistake = expression ? undefined : fault;
    if (!expression) return;
    bench.land(place, expression);
    announce(typeset(expression.steps.at(-1) ?? expression));
    const complete = bench.usesEveryCard || game.rules.use === "any";
    if (complete && verdict.reason === "correct") this.claim(expression.text);
    else if (bench.usesEveryCard && game.rules.goal === "exact") this.mistake = fault;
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
      const news = [
        ...(mistake ? [mistakeText(mistake)] : []),
        ...(game ? newsOf(before, game) : []),
      ];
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
      this.typed = "";
      this.tooSlow = whoTimedOut(before, game);
      if (!earlier || this.tooSlow !== undefined) this.mistake = undefined;
    }
    if (!earlier) {
      this.reviewer.cancel();
      this.solutions = undefined;
    }
    if (game.round.over && !earlier?.round.over) void this.review(game);
  }

  private async review(game: Game): Promise<void> {
    const { text, value } = roundAnswer(game);
    const request = {
      ...queryOf(game),
      target: value.text,
      found: [text],
      most: otherWaysShown + 1,
    };
    // The list is an extra. Some rules have none, and the next deal cuts it short.
    this.solutions = await this.reviewer.call("solutions", request).catch(() => undefined);
    this.draw();
  }

  private directAttention(before: Game | undefined, game: Game): void {
    const { round, players } = game;
    if (!isSameRound(before, game)) {
      focus(round.over ? "result" : "felt", { preventScroll: true });
      scrollTo(0, 0);
    } else if (round.over && !before?.round.over) {
      // Where the clock ended the round, an Enter meant for an answer must not skip the result.
      const computerWon = round.winner !== null && players[round.winner]?.seat !== "human";
      focus(computerWon || this.tooSlow !== undefined ? "result" : "next");
      reveal("#result");
    } else if (round.hints.length !== before?.round.hints.length) reveal(".hints li:last-child");
    if (whoTimedOut(before, game) !== undefined) reveal("#verdict");
  }
}
