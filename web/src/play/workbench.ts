import type { Exact, Expression, Written } from "../engine/types";
import type { Key } from "../keys";

/** A card as it was dealt, or what steps have made of some. */
export interface Tile extends Written {
  value: Exact;
  /** Only a tile that was made has these, and one that is a numeral has none. */
  steps?: Expression["steps"];
}

/** An answer being built by tapping. A step lands on its last card and empties the other's place. */
export class Workbench {
  tiles: (Tile | null)[];
  selected: number | undefined;
  /** The key that waits for its second operand. */
  pending: Key | undefined;
  private readonly history: (Tile | null)[][] = [];

  constructor(numbers: Exact[]) {
    this.tiles = numbers.map((value) => ({ ...value, value }));
  }

  get canUndo(): boolean {
    return this.history.length > 0 || this.selected !== undefined;
  }

  get selectedTile(): Tile | undefined {
    return this.selected === undefined ? undefined : (this.tiles[this.selected] ?? undefined);
  }

  get usesEveryCard(): boolean {
    return this.tiles.filter(Boolean).length === 1;
  }

  /** The steps so far, as the library reads working. */
  get working(): string {
    return this.tiles
      .flatMap((tile) => (tile?.steps?.length ? `${tile.text} = ${tile.value.text}` : []))
      .join("\n");
  }

  accepts(key: Key): boolean {
    const tile = this.selectedTile;
    if (!tile || (key.operands === 2 && this.usesEveryCard)) return false;
    return key.write(tile.text, "") !== undefined;
  }

  /** Selects a card or, if the tap completes a step, returns that step for the library to work. */
  tap(place: number): string | undefined {
    const left = this.selectedTile;
    const right = place === this.selected ? undefined : this.tiles[place];
    const step = left && right ? this.pending?.write(left.text, right.text) : undefined;
    if (step !== undefined) return step;
    this.selected = right ? place : undefined;
    this.pending = undefined;
    return undefined;
  }

  /** The same for a key, which completes a step if it takes one operand. */
  press(key: Key): string | undefined {
    const tile = this.selectedTile;
    this.pending = tile && key.operands === 2 && key.name !== this.pending?.name ? key : undefined;
    return tile && key.operands === 1 ? key.write(tile.text, "") : undefined;
  }

  land(place: number, result: Expression): void {
    this.history.push(this.tiles);
    this.tiles = this.tiles.map((tile, index) => (index === this.selected ? null : tile));
    this.tiles[place] = result;
    this.selected = place;
    this.pending = undefined;
  }

  undo(): void {
    this.tiles = this.history.pop() ?? this.tiles;
    this.selected = undefined;
    this.pending = undefined;
  }
}
