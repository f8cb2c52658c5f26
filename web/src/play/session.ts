import { type Engine, Refusal } from "../engine/engine";
import type { Game, GameSetup, Move, Played } from "../engine/types";
import { recall, recallFields, remember } from "../storage";

/**
 * `game` is the library's saved text, and `waited` the milliseconds since it was made. `deck` has
 * the deck and the target as they were typed, since the saved text has 1/4 for 0.25.
 */
function readStored(): { saved: string; waited: number; deck: string } {
  const { version, game: saved, waited, deck } = recallFields("game");
  if (version === 1 && typeof saved === "string") {
    const typed = typeof deck === "string" ? deck : "";
    return { saved, waited: Math.max(0, Number(waited) || 0), deck: typed };
  }
  const message = "the saved game is damaged, or comes from a later release";
  throw new Refusal({ field: "saved", value: "", message, flaw: "other", facts: [] });
}

/**
 * The game being played: it supplies the clock that the library lacks, and stores every move. Open
 * tabs share the stored game, so none writes over a text that it has not read.
 */
export class Session {
  game: Game | undefined;
  private deck = "";
  private banked = 0;
  private runningSince: number | undefined;
  private alarm: number | undefined;
  /** The stored text as this tab last read or wrote it. */
  private seen: string | null = null;

  /** `due` is called when the library wants to be told of the time that has passed. */
  constructor(
    private readonly engine: Engine,
    private readonly due: () => void,
  ) {}

  /** Takes up the stored game, if that is news to this tab. */
  async catchUp(): Promise<void> {
    const text = recall("game");
    if (text === null || text === this.seen) return;
    this.seen = text;
    const stored = readStored();
    this.adopt((await this.engine.call("play", { move: "wait", ...stored })).game);
    this.deck = stored.deck;
  }

  async start({ fields, ...table }: GameSetup): Promise<void> {
    this.adopt(await this.engine.call("newGame", { ...fields, ...table }));
    this.deck = `${fields.deck ?? ""} ${fields.target ?? ""}`.trim();
    this.seen = recall("game");
    this.store();
  }

  async play(move: Move, { saved }: Game): Promise<Played> {
    const request = { ...move, saved, waited: this.waited(), deck: this.deck };
    const played = await this.engine.call("play", request);
    this.adopt(played.game);
    this.store();
    return played;
  }

  /** Milliseconds until a computer player moves or a buzzer runs out. */
  timeLeft(): number | undefined {
    const next = this.game?.nextEvent ?? null;
    return next === null ? undefined : Math.max(0, next - this.waited());
  }

  /** The clock runs only while the table can be seen. */
  setRunning(running: boolean): void {
    if (running === (this.runningSince !== undefined)) return;
    this.banked = this.waited();
    this.runningSince = running ? performance.now() : undefined;
    this.setAlarm();
    if (!running && this.timeLeft() !== undefined) this.store();
  }

  private waited(): number {
    const now = performance.now();
    return Math.ceil(this.banked + now - (this.runningSince ?? now));
  }

  private adopt(game: Game): void {
    this.game = game;
    this.banked = 0;
    if (this.runningSince !== undefined) this.runningSince = performance.now();
    this.setAlarm();
  }

  private setAlarm(): void {
    clearTimeout(this.alarm);
    const left = this.timeLeft();
    if (this.runningSince !== undefined && left !== undefined) {
      this.alarm = window.setTimeout(this.due, left);
    }
  }

  private store(): void {
    const current = recall("game");
    if (!this.game || (current !== null && current !== this.seen)) return;
    const stored = { version: 1, game: this.game.saved, waited: this.banked, deck: this.deck };
    remember("game", JSON.stringify(stored));
    this.seen = recall("game");
  }
}
