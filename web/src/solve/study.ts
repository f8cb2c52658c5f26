import type { Engine } from "../engine/engine";
import type { Calls, Expression, Query, Rating, Solutions, TargetMap } from "../engine/types";

type Result<Name extends keyof Calls> = ReturnType<Calls[Name]>;

/** Up to this many numbers, ratings, maps and counts are quick enough to come unasked. */
const quickHand = 6;
export const mapSize = 100n;
/** Targets have 64 bits. */
const furthestMap = 2n ** 63n - mapSize;

/** One puzzle and all that has been asked about it so far. */
export class Study {
  outlook: Result<"hints"> | undefined;
  rating: Rating | undefined;
  advice: Result<"advice"> | undefined;
  hintsShown = 0;
  typed = "";
  checked: Result<"check"> | undefined;
  found: Expression[] = [];
  solutions: Solutions | undefined;
  solutionsShown = false;
  map: TargetMap | undefined;
  mapStart: bigint;

  constructor(
    private readonly engine: Engine,
    readonly query: Query,
    readonly read: Result<"read">,
  ) {
    const { target } = read.puzzle;
    const above = target.includes("/") ? 0n : BigInt(target) - 1n;
    this.mapStart = above - (((above % mapSize) + mapSize) % mapSize) + 1n;
  }

  /** The target or, once that is proven out of reach, the best value. */
  get aim(): string {
    const best = this.outlook?.status === "best" ? this.outlook.answer?.value : undefined;
    return best ?? this.read.puzzle.target;
  }

  get isQuick(): boolean {
    return this.read.puzzle.numbers.length <= quickHand;
  }

  async lookAhead(): Promise<void> {
    this.outlook = await this.engine.call("hints", this.query);
  }

  async rate(): Promise<void> {
    if (this.outlook?.status === "exact") this.rating = await this.engine.call("rate", this.query);
  }

  async advise(): Promise<void> {
    const outOfReach = this.outlook?.status === "impossible" || this.outlook?.status === "best";
    if (outOfReach) this.advice = await this.engine.call("advice", this.query);
  }

  async check(): Promise<void> {
    this.checked = await this.engine.call("check", { ...this.aimed(), answer: this.typed });
    const { verdict, expression, sameAs } = this.checked;
    if (verdict.reason !== "correct" || !expression || sameAs !== null) return;
    this.found.push(expression);
    if (this.isQuick) await this.listSolutions();
  }

  async listSolutions(): Promise<void> {
    this.solutions = await this.engine.call("solutions", this.aimed());
  }

  async chart(start: bigint): Promise<void> {
    if (start > furthestMap) start = furthestMap;
    if (start < -furthestMap) start = -furthestMap;
    const range = `${start}..${start + mapSize - 1n}`;
    const rated = this.read.puzzle.numbers.length < quickHand;
    this.map = await this.engine.call("targets", { ...this.query, range, rated });
    this.mapStart = start;
  }

  private aimed(): Parameters<Calls["solutions"]>[0] {
    return { ...this.query, target: this.aim, found: this.found.map(({ text }) => text) };
  }
}
