// What the calls in bridge/ take and return.

/** twentyfour/formula.hpp describes the fields. */
export interface Formula {
  op: string | null;
  operands: Formula[];
  digits: string;
  recurring: string;
  denominator: string;
  negative: boolean;
  bracketed: boolean;
}

/** A number, an expression or, with a `result`, a step. The library reads `text` back. */
export interface Written {
  text: string;
  formula: Formula;
  result?: Exact;
}

export type Exact = Written & { whole: boolean };
export type Expression = Written & { value: Exact; steps: Omit<Written, "text">[] };
export type Suit = "spades" | "hearts" | "clubs" | "diamonds";
export type Status = "exact" | "best" | "impossible" | "unknown";
export type Level = "easy" | "medium" | "hard" | "expert";
export type Seat = "human" | "beginner" | "regular" | "champion";

/** Each rule by its name, in the words of the command line. `largest` is the cap in force. */
export type Rules = Partial<Record<string, string>>;
/** `rules` names a preset, and a field with the name of a rule overrides it. */
export type RuleFields = Rules & { rules: string };

export interface Rule {
  name: string;
  help: string;
  choices: string[];
  isList: boolean;
}

export interface Operator {
  name: string;
  /** As an expression holds it, and as the page shows it. */
  symbol: string;
  sign: string;
  fixity: "infix" | "prefix" | "postfix";
  /** Whether the rule `ops` covers it. */
  basic: boolean;
}

export interface Catalogue {
  presets: Preset[];
  rules: Rule[];
  operators: Operator[];
}

export interface Preset {
  name: string;
  rules: Rules;
  target: string | null;
  handSize: number;
}

export interface Puzzle {
  numbers: Exact[];
  target: Exact;
}

/** A puzzle as it was typed. */
export type Query = RuleFields & Asked;
type Asked = Record<"rules" | "numbers" | "target", string>;

/** `fault` says which of the facts hold: see twentyfour/fault.hpp. */
export interface Verdict {
  reason: string;
  fault: string;
  message: string;
  place: { before: string; at: string; after: string } | null;
  symbol: string;
  value: Exact | null;
  number: Exact | null;
  numbers: Exact[];
  used: number;
  held: number;
  step: Written | null;
  target: Exact | null;
  lacksBrackets: boolean;
}

/** twentyfour/hints.hpp describes the facts. */
export interface Hint {
  kind: "outlook" | "sub-goal" | "first-step" | "answer";
  text: string;
  op: string | null;
  step: Written | null;
  undo: Written | null;
  toMake: Exact[];
  kept: Exact | null;
  cancelling: Exact[];
  only: string | null;
  idea: string | null;
}

export interface Outlook {
  status: Status;
  answer: Expression | null;
  goal: string;
  /** The limit that left the status unknown. */
  stoppedBy: string | null;
  hints: Hint[];
}

/** For a target out of reach: the closest value, and a looser arithmetic that makes it. */
export interface Advice {
  nearest: Expression | null;
  arithmetic: string | null;
}

export interface Rating {
  status: Status;
  level: Level;
  reasons: string[];
  explanation: string;
}

export interface Solutions {
  /** `sameAs` is one of the request's `found`. */
  shown: { expression: Expression; sameAs: Expression | null }[];
  count: number;
  complete: boolean;
}

export interface TargetMap {
  made: { value: Exact; level: Level | null }[];
  complete: boolean;
}

export interface Player {
  seat: Seat;
  cards: number;
  roundsWon: number;
  standing: "thinking" | "passed" | "wrong" | "too-slow";
}

export interface Round {
  number: number;
  cards: { value: Exact; suit: Suit }[];
  puzzle: Puzzle;
  /** With the hints that have been taken. */
  outlook: Outlook;
  rating: Rating;
  hintsLeft: number;
  buzzed: number | null;
  over: boolean;
  winner: number | null;
  /** The winner's, or else the easiest. */
  answer: Expression;
}

export interface Game {
  saved: string;
  preset: string;
  rules: Rules;
  rounds: number;
  seed: string;
  players: Player[];
  round: Round;
  /** Whether the deck is an ordinary pack. */
  playingCards: boolean;
  /** Milliseconds until a computer player moves or a buzzer runs out. */
  nextEvent: number | null;
  buzzerTime: number;
  over: boolean;
  leaders: number[];
}

/** Besides the rules it may have `target`, `level`, and the fields that say which cards to deal. */
export interface GameSetup {
  fields: RuleFields;
  seats: Seat[];
  rounds: number;
}

export type Move =
  | { move: "wait" | "hint" | "next" }
  | { move: "hint-after"; working: string; taken: number }
  | { move: "pass" | "buzz"; player: number }
  | { move: "claim"; player: number; answer: string };

export interface Claim {
  outcome: "won" | "unreadable" | "wrong" | "not-best" | "unfinished";
  verdict: Verdict;
  /** After unfinished working, the values on the table. */
  left: Exact[];
}

export interface Played {
  game: Game;
  claim: Claim | null;
  /** For "hint-after": with one hint, or none if there is no more to tell. */
  hinted: Outlook | null;
}

export interface Checked {
  verdict: Verdict;
  expression: Expression | null;
  /** One of the request's `found`. */
  sameAs: Expression | null;
  /** On working: what might be written better, and the step that put the target out of reach. */
  remarks: string[];
  deadEnd: string | null;
  /** The values on the table, if the working is unfinished and can still get there. */
  left: Exact[] | null;
}

/** As it was typed. The fields are those of a worksheet's link. */
export type WorksheetOrder = RuleFields & Record<"count" | "seed", string>;

export interface Sheet {
  /** As it is printed, and as `seed` takes it. */
  number: string;
  rows: { puzzle: Puzzle; answer: Expression; level: Level | null }[];
}

export interface Worksheet {
  rules: Rules;
  sheets: Sheet[];
}

export interface TargetSheet {
  rules: Rules;
  numbers: Exact[];
  rows: { target: Exact; answer: Expression | null }[];
  /** Whether a target with no answer is proven to have none. */
  complete: boolean;
}

export interface ReadPuzzle {
  puzzle: Puzzle;
  rules: Rules;
  /** If not, the puzzle has the first target that the game deals. */
  hasTarget: boolean;
  targetInHand: boolean;
  /** Whether the library can list its solutions. */
  listable: boolean;
}

export interface Calls {
  catalogue(request: object): Catalogue;
  read(request: Asked): ReadPuzzle;
  found(request: Asked & { found: string[] }): Expression[];
  hints(request: Asked & { working?: string }): Outlook;
  advice(request: Asked): Advice;
  rate(request: Asked): Rating;
  solutions(request: Asked & { found: string[]; most: number }): Solutions;
  check(request: Asked & { answer: string; found: string[] }): Checked;
  step(request: Asked & { answer: string }): Pick<Checked, "verdict" | "expression">;
  targets(request: Asked & { range: string; rated: boolean }): TargetMap;
  worksheet(request: WorksheetOrder): Worksheet;
  targetSheet(request: WorksheetOrder): TargetSheet;
  newGame(request: Omit<GameSetup, "fields">): Game;
  play(request: Move & { saved: string; waited: number; deck: string }): Played;
}

export interface Call {
  name: keyof Calls;
  request: unknown;
}

/** twentyfour/error.hpp describes `flaw` and `facts`. */
export interface BadInput {
  /** The request's field that is at fault, if it is one field, and what was typed there. */
  field: string;
  value: string;
  message: string;
  flaw: string;
  facts: string[];
}

export type Reply = { result: unknown } | BadInput;
