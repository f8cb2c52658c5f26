import type { Exact, Operator } from "../engine/types";

/** A card as it was dealt, or two that have been combined. */
export interface Tile {
  text: string;
  value: Exact;
  made: boolean;
}

/** An answer being built by tapping. A step lands on its second card and empties the first's place. */
export class Workbench {
  tiles: (Tile | null)[];
  selected: number | undefined;
  operator: Operator | undefined;
  private readonly history: (Tile | null)[][] = [];

  constructor(numbers: Exact[]) {
    this.tiles = numbers.map((value) => ({ text: value, value, made: false }));
  }

  get canUndo(): boolean {
    return this.history.length > 0 || this.selected !== undefined;
  }

  get selectedTile(): Tile | undefined {
    return this.selected === undefined ? undefined : (this.tiles[this.selected] ?? undefined);
  }

  get usesEveryCard(): boolean {
    return this.history.length === this.tiles.length - 1;
  }

  /** Selects a card or, if the tap completes a step, returns that step for the library to work. */
  tap(place: number): string | undefined {
    const left = this.selectedTile;
    const right = this.tiles[place];
    if (left && right && this.operator && place !== this.selected) {
      return `(${left.text})${this.operator.symbol}(${right.text})`;
    }
    this.selected = place === this.selected ? undefined : place;
    this.operator = undefined;
    return undefined;
  }

  combine(place: number, result: Tile): void {
    this.history.push(this.tiles);
    this.tiles = this.tiles.map((tile, index) => (index === this.selected ? null : tile));
    this.tiles[place] = result;
    this.selected = place;
    this.operator = undefined;
  }

  undo(): void {
    this.tiles = this.history.pop() ?? this.tiles;
    this.selected = undefined;
    this.operator = undefined;
  }
}
