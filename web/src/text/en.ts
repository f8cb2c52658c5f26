// The library already words verdicts, hints, ratings and refusals in English.

import type { Refusal } from "../engine/engine";
import type { Exact, Hint, Outlook, Rating, Rules, Suit, Verdict } from "../engine/types";
import { operatorList, pretty, prettyProse } from "./symbols";

/** Wording for the library's names, which may be more than the page knows. */
export type Words = Partial<Record<string, string>>;

function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const ranks: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };

const stepRules: Words = {
  fractions: "Fractions are allowed.",
  integers: "Division must be exact.",
  "non-negative": "No fractions or negative numbers.",
  positive: "Every step must be a whole number above 0.",
};

export const en = {
  code: "en",
  name: "English",
  title: "twentyfour",
  tabs: { play: "Play", solve: "Solve", worksheet: "Worksheet" },
  rules: "Rules",
  presets: {
    ccc: "24, no fractions",
    classic: "24, with fractions",
    countdown: "Countdown",
    krypto: "Krypto",
    make10: "Make 10",
  } as Words,
  ruleNames: {
    ops: "Operators",
    arithmetic: "Steps may be",
    use: "Use",
    order: "Order",
    goal: "Goal",
  } as Words,
  ruleChoices: {
    arithmetic: {
      fractions: "Fractions",
      integers: "Whole",
      "non-negative": "Whole, 0 or more",
      positive: "Whole, above 0",
    },
    use: { all: "All of them", any: "Any of them" },
    order: { any: "Any order", given: "As given" },
    goal: { exact: "The target", "at-most": "Best not above", closest: "Closest" },
  } as Partial<Record<string, Words>>,
  level: "Level",
  anyLevel: "Mixed",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  operators: { add: "plus", subtract: "minus", multiply: "times", divide: "divided by" } as Words,
  seed: "Seed",
  searching: "Searching…",
  cancel: "Cancel",
  cancelled: "The search was cancelled.",
  engineFailed: "The solver could not run. Reload the page, or try a newer browser.",
  card: (rank: string, suit: Suit): string => `${ranks[rank] ?? rank} of ${suit}`,
  howTo: ({ use, ops = "", order, arithmetic = "" }: Rules): string =>
    (use === "all" ? "Use every number once" : "Use each number at most once") +
    `${order === "given" ? ", in order," : ""} with ${operatorList(ops)} and brackets. ` +
    (stepRules[arithmetic] ?? ""),
  refusal: ({ message }: Refusal): string => sentence(message),
  verdict: ({ message }: Verdict): string => sentence(prettyProse(message)),
  hint: (hint: Hint, { answer }: Outlook): string =>
    sentence(
      hint.kind === "answer" && answer
        ? hint.text.replace(answer.text, pretty(answer.text))
        : prettyProse(hint.text),
    ),
  rating: ({ explanation }: Rating): string => explanation && sentence(explanation),

  play: {
    headline: "Four cards. Make 24.",
    lead: "Add, subtract, multiply and divide. The first to get there takes the cards.",
    mode: "Who is playing?",
    modes: {
      solo: ["Practice", "On your own, with no clock"],
      computer: ["Against the computer", "Up to three opponents"],
      friends: ["With friends", "One screen, a buzzer each"],
    },
    opponents: "Opponents",
    people: "Players",
    skill: "Their skill",
    seats: { human: "Person", beginner: "Beginner", regular: "Regular", champion: "Champion" },
    rounds: "Rounds",
    randomSeed: "Random",
    start: "Deal",
    resume: "Back to the game",
    newGame: "New game",
    you: "You",
    player: (number: number): string => `Player ${number}`,
    computer: (number: number): string => `Computer ${number}`,
    round: (number: number, of: number): string => `Round ${number} of ${of}`,
    cards: (count: number): string => counted(count, "card"),
    solved: (count: number): string => `${count} solved`,
    standings: { thinking: "", passed: "Passed", wrong: "Wrong", "too-slow": "Too slow" },
    make: (target: Exact): string => `Make ${target}`,
    fallback: {
      exact: "",
      "at-most": "or, if it can’t be done, the best value below",
      closest: "or, if it can’t be done, get closest",
    } as Words,
    tapHelp: "Tap a card, an operator, then another card.",
    buzzHelp: "Got it? Press your buzzer first.",
    buzz: "Buzz",
    buzzed: (name: string): string => `${name}, your answer?`,
    undo: "Undo",
    hint: "Hint",
    pass: "Pass",
    skip: "Give up",
    claim: (value: Exact): string => `Claim ${value}`,
    typeAnswer: "Or type your answer",
    answer: "Answer",
    notBest: (value: Exact): string => `That makes ${value}, but these cards can do better.`,
    youWon: "You got it!",
    won: (name: string): string => `${name} takes the cards`,
    nobody: "Nobody got it",
    oneWay: "Here is one way",
    shortOf: (target: Exact, best: Exact): string =>
      `${target} can’t be made, and ${best} is the best.`,
    otherWays: (count: number): string => counted(count, "other way"),
    explore: "Open in the solver",
    next: "Next round",
    youWin: "You win the game!",
    wins: (name: string): string => `${name} wins the game`,
    tie: (names: string[]): string => `A tie: ${names.join(" and ")}`,
    score: (won: number, of: number): string => `You solved ${won} of ${of}`,
    again: "Play again",
  },

  solve: {
    numbers: "Numbers",
    target: "Target",
    moreRules: "Change the rules",
    ask: "Can it be done?",
    intro: "Type any numbers. Nothing is given away until you ask.",
    examples: "Or try one of these",
    outlook: {
      exact: "Yes, it can be done",
      best: "Not exactly",
      impossible: "No, it cannot be done",
      unknown: "The search ran out of time or memory",
    },
    bestIs: (value: Exact): string => `The best possible is ${value}.`,
    bestSoFar: (value: Exact): string => `The best found so far is ${value}.`,
    nearest: (value: Exact): string => `The nearest is ${value}.`,
    looser: {
      fractions: "It can be done with fractions.",
      integers: "It can be done with negative numbers.",
      "non-negative": "It can be done if a step may be 0.",
    } as Words,
    copyLink: "Copy link",
    copied: "Copied",
    hints: "Hints",
    nextHint: "Give me a hint",
    showAnswer: "Show the answer",
    checkTitle: "Check my answer",
    yourAnswer: "Your answer",
    check: "Check",
    isNew: "Correct, and it is a new solution!",
    isKnown: (earlier: string): string => `Correct, but it is a rearrangement of ${earlier}.`,
    found: (count: number, of: number | undefined): string =>
      `You have found ${count}${of === undefined ? "" : ` of ${of}`}:`,
    yours: "Yours",
    solutions: "Solutions",
    solutionsNote: "Rearrangements of one idea count once.",
    showSolutions: "Show every solution",
    count: (count: number, complete: boolean): string =>
      `${complete ? "" : "At least "}${counted(count, "distinct solution")}.`,
    firstFew: (count: number): string => `The simplest ${count} are shown.`,
    map: "What else these numbers make",
    showMap: "Show the map",
    mapCount: (count: number, complete: boolean, first: bigint, last: bigint): string =>
      `${complete ? "" : "At least "}${count} of the targets from ${first} to ${last}.`,
    lower: "Lower targets",
    higher: "Higher targets",
  },

  worksheet: {
    count: "Puzzles",
    shuffle: "New puzzles",
    print: "Print",
    title: (target: Exact | null): string => `Make ${target ?? "the target"}`,
    name: "Name",
    date: "Date",
    key: "Answer key",
    keyNote: "One answer is given for each puzzle. Others may be right too.",
    sheet: (seed: string): string => `Sheet ${seed}`,
  },
};

export type Text = typeof en;
