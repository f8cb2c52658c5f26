import { listed } from "../engine/catalogue";
import type { Engine } from "../engine/engine";
import type { Advice, Checked, Expression, Outlook, Query, Rating } from "../engine/types";
import type { ReadPuzzle, Solutions, TargetMap } from "../engine/types";
import { recallFields, remember } from "../storage";

/** Up to this many numbers, ratings, maps and counts are quick enough to come unasked. */
const quickHand = 6;
const quickHandWithExtras = 4;
export const solutionsAtOnce = 60;
export const mapSize = 100n;
/** Targets have 64 bits. */
const furthestMap = 2n ** 63n - mapSize;

/** What the pupil has done with a puzzle. It lasts as long as the browser's tab. */
interface Progress {
  typed: string;
  /** The right answers, as they were typed. */
  found: { text: string }[];
  hintsShown: number;
  solutionsShown: number;
}

/** Stored progress is found by this name, so it must not change. It leaves out `zero-power`. */
function storageKey({ puzzle, rules }: ReadPuzzle): string {
  const texts = { numbers: puzzle.numbers.map(({ text }) => text), target: puzzle.target.text };
  return `progress.${JSON.stringify({ puzzle: texts, rules }).replace(",zero-power", "")}`;
}

/** One puzzle and all that has been asked about it so far. */
export class Study {
  readonly progress: Progress;
  found: Expression[] = [];
  outlook: Outlook | undefined;
  rating: Rating | undefined;
  advice: Advice | undefined;
  /** The verdict on what is in the answer box. */
  checked: Checked | undefined;
  /** A hint on how to go on from the working that is in the box. */
  nudge: Outlook | undefined;
  solutions: Solutions | undefined;
  map: TargetMap | undefined;
  mapStart: bigint;
  private checking: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engine: Engine,
    readonly query: Query,
    readonly read: ReadPuzzle,
  ) {
    const { target } = read.puzzle;
    const above = target.whole ? BigInt(target.text) - 1n : 0n;
    this.mapStart = above - (((above % mapSize) + mapSize) % mapSize) + 1n;
    const fresh = { typed: "", found: [], hintsShown: 0, solutionsShown: 0 };
    this.progress = { ...fresh, ...recallFields(storageKey(read), "sessionStorage") };
  }

  /** The target or, once that is proven out of reach, the best value. */
  get aim(): string {
    const best = this.outlook?.status === "best" ? this.outlook.answer?.value : undefined;
    return (best ?? this.read.puzzle.target).text;
  }

  /** What a search found before it was stopped is for another value, and no answer. */
  get hasAnswer(): boolean {
    return this.outlook?.status === "exact" || this.outlook?.status === "best";
  }

  /** The library rates only puzzles of the four operators. */
  private get hasExtras(): boolean {
    return listed(this.read.rules.with).length > 0;
  }

  get isQuick(): boolean {
    return this.read.puzzle.numbers.length <= (this.hasExtras ? quickHandWithExtras : quickHand);
  }

  private get withFound(): Query & { found: string[] } {
    return Object.assign({ found: this.progress.found.map(({ text }) => text) }, this.query);
  }

  advance(changes: Partial<Progress>): void {
    Object.assign(this.progress, changes);
    remember(storageKey(this.read), JSON.stringify(this.progress), "sessionStorage");
  }

  type(typed: string): void {
    this.checked = this.nudge = undefined;
    this.advance({ typed });
  }

  async lookAhead(): Promise<void> {
    if (!this.read.hasTarget) return;
    this.found = await this.engine.call("found", this.withFound);
    this.outlook = await this.engine.call("hints", this.query);
  }

  /** Finds all that comes unasked, and all that was on show when the puzzle was left. */
  async fillIn(): Promise<void> {
    const status = this.outlook?.status;
    if (this.isQuick && status === "exact" && !this.hasExtras) {
      this.rating = await this.engine.call("rate", this.query);
    }
    if (this.isQuick && (status === "impossible" || status === "best")) {
      this.advice = await this.engine.call("advice", this.query);
    }
    await this.recount();
    if (this.isQuick) await this.chart(this.mapStart);
  }

  /** Checks run one after another, since each must know what the last one found. */
  check(): Promise<void> {
    const checking = this.checking.then(this.checkTyped.bind(this));
    this.checking = checking.catch(() => undefined);
    return checking;
  }

  async hintFromWorking(): Promise<void> {
    const { typed: working } = this.progress;
    const nudge = await this.engine.call("hints", { ...this.query, working });
    if (working === this.progress.typed) this.nudge = nudge;
  }

  async showMoreSolutions(): Promise<void> {
    const solutionsShown = this.progress.solutionsShown + solutionsAtOnce;
    await this.listSolutions(solutionsShown);
    this.advance({ solutionsShown });
  }

  async chart(start: bigint): Promise<void> {
    if (start > furthestMap) start = furthestMap;
    if (start < -furthestMap) start = -furthestMap;
    const range = `${start}..${start + mapSize - 1n}`;
    const rated = this.read.puzzle.numbers.length < quickHand && !this.hasExtras;
    this.map = await this.engine.call("targets", { ...this.query, range, rated });
    this.mapStart = start;
  }

  private async checkTyped(): Promise<void> {
    if (this.checked) return;
    const { typed, found } = this.progress;
    const checked = await this.engine.call("check", { ...this.withFound, answer: typed });
    if (typed !== this.progress.typed) return;
    this.checked = checked;
    if (checked.left) this.advance({ typed: `${typed.trimEnd()}\n` });
    const { verdict, expression, sameAs } = checked;
    if (verdict.reason !== "correct" || !expression || sameAs) return;
    this.found.push(expression);
    this.advance({ found: [...found, { text: typed }] });
    await this.recount();
  }

  private async recount(): Promise<void> {
    const { found, solutionsShown } = this.progress;
    const wanted = solutionsShown > 0 || (found.length > 0 && this.isQuick);
    if (wanted && this.read.listable) await this.listSolutions(solutionsShown);
  }

  private async listSolutions(most: number): Promise<void> {
    const request = { ...this.withFound, target: this.aim, most };
    this.solutions = await this.engine.call("solutions", request);
  }
}
