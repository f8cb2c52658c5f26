import { button, failureNotice } from "../controls";
import { type Child, type View, announce, focus, h, redraw } from "../dom";
import { operatorsIn } from "../engine/catalogue";
import type { Engine } from "../engine/engine";
import type { Claim, Game, GameSetup, Move, Operator, Solutions } from "../engine/types";
import { verdictNotice } from "../maths";
import { t } from "../text/language";
import { drawReview, gameHeadline, queryOf, roundAnswer, roundHeadline } from "./result";
import { answering, buzzerKeys, drawSeats, hasBuzzers, mayBuzz } from "./seats";
import { Session } from "./session";
import { SetupForm } from "./setup";
import { type Table, drawAnswerRow, drawGoal, drawHand, drawKeys, drawPrompt } from "./table";
import { Workbench } from "./workbench";

function mistakeText({ outcome, verdict }: Claim): string {
  if (outcome === "not-best") return t.play.notBest(verdict.value ?? "");
  return t.verdict(verdict);
}

function hintTexts({ round }: Game): string[] {
  const status = round.best.value === round.puzzle.target ? "exact" : "best";
  return round.hints.map((hint) => t.hint(hint, { status, answer: round.best }));
}

export class PlayView implements View, Table {
  readonly root = h("div", { class: "play" });
  bench = new Workbench([]);
  typed = "";
  private readonly session: Session;
  private readonly setup: SetupForm;
  /** Moves are made one after another, each on the game that the last one left. */
  private queue = Promise.resolve();
  private screen: "loading" | "setup" | "table" = "loading";
  private mistake: Claim | undefined;
  private solutions: Solutions | undefined;
  private failure: unknown;
  private justDealt = false;

  constructor(private readonly engine: Engine) {
    this.session = new Session(engine, this.play.bind(this, { move: "wait" }));
    this.setup = new SetupForm(this.draw.bind(this), this.start.bind(this));
    document.addEventListener("visibilitychange", this.setClock.bind(this));
    document.addEventListener("keydown", this.press.bind(this));
    this.enqueue(async () => {
      this.screen = "setup";
      await this.session.restore();
      if (this.session.game) this.screen = "table";
    });
  }

  open(): void {
    this.draw();
  }

  close(): void {
    this.session.setRunning(false);
  }

  tap(place: number): void {
    this.enqueue(async () => {
      const { game } = this.session;
      if (!game || answering(game) === undefined) return;
      const answer = this.bench.tap(place);
      if (answer === undefined) return;
      const step = { ...queryOf(game), use: "any", answer, found: [] };
      const { verdict, expression } = await this.engine.call("check", step);
      const fault: Claim = { outcome: "wrong", verdict: { ...verdict, place: null } };
      this.mistake = expression ? undefined : fault;
      if (!expression) return;
      this.bench.combine(place, { ...expression, made: true });
      announce(expression.steps.at(-1)?.text ?? "");
      const complete = this.bench.usesEveryCard || game.rules.use === "any";
      if (complete && verdict.reason === "correct") this.claim(expression.text);
      else if (this.bench.usesEveryCard && game.rules.goal === "exact") this.mistake = fault;
    });
  }

  choose(operator: Operator): void {
    this.enqueue(() => {
      this.bench.operator = operator === this.bench.operator ? undefined : operator;
    });
  }

  undo(): void {
    this.enqueue(() => {
      this.bench.undo();
      this.mistake = undefined;
    });
  }

  claim(answer: string): void {
    const player = this.session.game && answering(this.session.game);
    if (player !== undefined) this.play({ move: "claim", player, answer });
  }

  play(move: Move): void {
    const seen = this.session.game;
    this.enqueue(async () => {
      // A second click, or a buzzer that lost the race, was meant for a position that has gone.
      if (move.move !== "wait" && this.session.game !== seen) return;
      const claim = await this.session.play(move);
      if (claim) this.mistake = claim.outcome === "won" ? undefined : claim;
      if (move.move === "next" || move.move === "buzz") this.mistake = undefined;
    });
  }

  draw(): void {
    const { game } = this.session;
    const notice = failureNotice(this.failure);
    if (this.screen === "table" && game) redraw(this.root, this.drawTable(game), notice);
    if (this.screen === "setup") {
      const unfinished = game && !game.over;
      const resume = unfinished && button("resume", t.play.resume, this.show.bind(this, "table"));
      redraw(this.root, this.setup.draw(notice, resume));
    }
    this.justDealt = false;
    this.setClock();
  }

  private start(setup: GameSetup): void {
    this.enqueue(async () => {
      await this.session.start(setup);
      this.screen = "table";
      this.mistake = undefined;
      scrollTo(0, 0);
    });
  }

  private show(screen: "setup" | "table"): void {
    this.screen = screen;
    this.failure = undefined;
    this.draw();
    focus(screen === "setup" ? "deal" : "card-0");
  }

  private setClock(): void {
    this.session.setRunning(this.root.isConnected && this.screen === "table" && !document.hidden);
  }

  private enqueue(work: () => void | Promise<void>): void {
    this.queue = this.queue.then(async () => {
      const before = this.screen === "table" ? this.session.game : undefined;
      const mistakeBefore = this.mistake;
      this.failure = undefined;
      try {
        await work();
        if (this.session.game) await this.follow(before, this.session.game);
      } catch (failure) {
        this.failure = failure;
      }
      this.draw();
      this.moveFocus(before);
      if (this.mistake && this.mistake !== mistakeBefore) {
        announce(mistakeText(this.mistake));
      }
    });
  }

  /** Brings the table up to date with whatever has changed in the game. */
  private async follow(before: Game | undefined, game: Game): Promise<void> {
    const { round } = game;
    this.justDealt = before?.round.number !== round.number;
    if (this.justDealt || (before && answering(before) !== answering(game))) {
      this.bench = new Workbench(round.puzzle.numbers);
      this.typed = "";
    }
    if (round.over && !before?.round.over) {
      announce(`${roundHeadline(game)} ${roundAnswer(game)}`);
      const found = [(round.winningAnswer ?? round.best).text];
      const request = { ...queryOf(game), target: round.best.value, found };
      this.solutions = await this.engine.call("solutions", request);
    } else if (this.justDealt) {
      announce(`${t.play.make(round.puzzle.target)}: ${round.puzzle.numbers.join(", ")}`);
    } else if (round.hints.length !== before?.round.hints.length) {
      announce(hintTexts(game).at(-1) ?? "");
    }
  }

  private moveFocus(before: Game | undefined): void {
    const { game } = this.session;
    if (!game || this.screen !== "table") return;
    // After a computer's win not the button, or an Enter meant for an answer would skip the result.
    if (game.round.over && !before?.round.over) {
      const computerWon = game.players.some(
        ({ seat }, player) => player === game.round.winner && seat !== "human",
      );
      focus(computerWon ? "result" : "next");
    } else if (document.activeElement === document.body) focus("felt", { preventScroll: true });
  }

  /** Buzzers and operators have keys, and starting to type an answer goes to the answer box. */
  private press(event: KeyboardEvent): void {
    const { game } = this.session;
    const elsewhere = !this.root.isConnected || this.screen !== "table";
    if (!game || elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const player = buzzerKeys.indexOf(event.key.toUpperCase());
    const operator = operatorsIn(game.rules.ops ?? "").find(({ symbol }) => symbol === event.key);
    const typing = event.target instanceof HTMLInputElement;
    if (mayBuzz(game, player)) this.play({ move: "buzz", player });
    else if (operator && !typing && this.bench.selectedTile) this.choose(operator);
    else if ((hasBuzzers(game) ? /^[\d(]$/ : /^[\d(ajqk]$/i).test(event.key)) focus("answer");
  }

  private drawTable(game: Game): Child {
    const { round, players } = game;
    const solved = players.length === 1 && ` · ${t.play.solved(players[0]?.roundsWon ?? 0)}`;
    const hints = round.over ? [] : hintTexts(game);
    return [
      h(
        "div",
        { class: "spread status" },
        h("p", {}, h("strong", {}, t.play.round(round.number, game.rounds)), solved),
        button("new-game", t.play.newGame, this.show.bind(this, "setup"), {
          class: "button quiet",
        }),
      ),
      drawSeats(game, this.play.bind(this)),
      h(
        "section",
        { id: "felt", class: "felt", tabindex: -1 },
        drawGoal(game),
        drawHand(game, this, this.justDealt),
        round.over
          ? this.drawResult(game)
          : [drawKeys(game, this), drawPrompt(game, this.session.timeLeft())],
      ),
      this.mistake && verdictNotice(mistakeText(this.mistake), "bad", this.mistake.verdict),
      hints.length > 0 &&
        h(
          "ol",
          { class: "hints" },
          hints.map((text) => h("li", {}, text)),
        ),
      round.over ? drawReview(game, this.solutions) : drawAnswerRow(game, this),
      h("p", { class: "footnote" }, t.howTo(game.rules), h("span", {}, `${t.seed} ${game.seed}`)),
    ];
  }

  private drawResult(game: Game): Child {
    const onward = game.over
      ? this.show.bind(this, "setup")
      : this.play.bind(this, { move: "next" });
    return h(
      "div",
      { id: "result", class: "result", tabindex: -1 },
      h("h3", {}, roundHeadline(game)),
      h("p", { class: "maths" }, roundAnswer(game)),
      game.over && h("h3", { class: "final" }, gameHeadline(game)),
      button("next", game.over ? t.play.again : t.play.next, onward, { class: "key word bright" }),
    );
  }
}
