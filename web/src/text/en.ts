// The library already words verdicts, hints, ratings and refusals in English.

import { type Child, textOf } from "../dom";
import { listed, none, operatorList, withSigns } from "../engine/catalogue";
import type { BadInput, Exact, Hint, Outlook, Rating, Rules, Suit, Verdict } from "../engine/types";
import { inOneLine, quoting, typeset } from "../notation";

/** Wording for the library's names, which may be more than the page knows. */
export type Words = Partial<Record<string, string>>;

function capitalised(text = ""): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function sentence(text: string): string {
  return capitalised(text) + (/[.!?]$/.test(text) ? "" : ".");
}

function list(numbers: Exact[], separator = ", "): string {
  return numbers.map(inOneLine).join(separator);
}

function inWords(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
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
  truncating: "Division drops the remainder.",
};

const extras: Words = {
  power: "powers",
  sqrt: "square roots",
  factorial: "factorials (!)",
  "double-factorial": "double factorials (!!)",
  join: "digits side by side",
  point: "decimal points",
  recurring: "recurring decimals",
  negate: "minus signs",
  "zero-power": "0⁰ = 1",
};

function howTo(rules: Rules): string {
  const { use, ops = "", order, arithmetic = "", shape, brackets = none } = rules;
  const largest = rules["max-value"] ?? none;
  const more = listed(rules.with).map((name) => extras[name] ?? name);
  const pairs = brackets === none ? "" : `at most ${counted(Number(brackets), "pair")} of `;
  return [
    (use === "all" ? "Use every number once" : "Use each number at most once") +
      `${order === "given" ? ", in order," : ""} with ${operatorList(ops)} and ` +
      `${brackets === "0" ? "no " : pairs}brackets.`,
    more.length > 0 && `You may also use ${inWords(more)}.`,
    shape === "left-to-right" && "Each step takes your result so far and one more number.",
    stepRules[arithmetic],
    largest !== none && `No step may pass ${largest}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const timesAdvice = "Make the number. Use each card once. You need ×. You may use + − ÷ ( ).";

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
    "four-fours": "Four fours",
    year: "The year game",
    tchisla: "Tchisla",
  } as Words,
  ruleNames: {
    ops: "Operators",
    arithmetic: "Steps may be",
    use: "Use",
    order: "Order",
    goal: "Goal",
    with: "Also allow",
    "max-value": "Largest step",
    shape: "Steps go",
    brackets: "Most brackets",
  } as Words,
  ruleChoices: {
    arithmetic: {
      fractions: "Fractions",
      integers: "Whole",
      "non-negative": "Whole, 0 or more",
      positive: "Whole, above 0",
      truncating: "Whole, remainder dropped",
    },
    use: { all: "All of them", any: "Any of them" },
    order: { any: "Any order", given: "As given" },
    goal: { exact: "The target", "at-most": "Best not above", closest: "Closest" },
    shape: { any: "Any way", "left-to-right": "Left to right" },
    with: Object.fromEntries(
      Object.entries(extras).map(([name, words]) => [name, capitalised(words)]),
    ),
  } as Partial<Record<string, Words>>,
  level: "Level",
  anyLevel: "Mixed",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
  operators: {
    add: "plus",
    subtract: "minus",
    multiply: "times",
    divide: "divided by",
    power: "to the power",
    sqrt: "square root",
    factorial: "factorial",
    "double-factorial": "double factorial",
    negate: "minus sign",
    join: "join digits",
    point: "decimal point",
    recurring: "recurring",
    open: "open bracket",
    close: "close bracket",
  } as Words,
  numbers: "Numbers",
  target: "Target",
  handSize: "Cards in a puzzle",
  cards: "Cards",
  cardChoices: {
    usual: "Usual",
    range: "A range",
    negative: "Negatives",
    fractions: "Fractions",
    decimals: "Decimals",
    own: "My own list",
  },
  range: "Number range",
  deck: "Deck",
  moreRules: "Change the rules",
  copyLink: "Copy link",
  copied: "Copied",
  notSet: "Not set",
  dealt: "As dealt",
  seed: "Seed",
  searching: "Searching…",
  cancel: "Cancel",
  cancelled: "The search was cancelled.",
  engineFailed: "The solver could not run. Reload the page, or try a newer browser.",
  recurring: (decimal: string, digits: string): string => `${decimal} with the ${digits} recurring`,
  card: (rank: string, suit: Suit): string => `${ranks[rank] ?? rank} of ${suit}`,
  puzzle: (numbers: Exact[], target: Exact): string =>
    `Make ${inOneLine(target)} from ${list(numbers)}.`,
  howTo,
  bestIs: (goal: string, target: Exact, best: Exact): Child =>
    goal === "at-most"
      ? ["The best possible without going above ", typeset(target), " is ", typeset(best), "."]
      : ["The closest possible is ", typeset(best), "."],
  capped: (largest: Child): Child => ["Steps past ", largest, " are not allowed."],
  simpleRoots: "An inexact root cannot be added to anything unlike it.",
  keepGoing: (left: Exact[]): string => `Right so far. You now have ${list(left)}.`,
  refusal: ({ message }: BadInput): string => sentence(message),
  verdict: ({ message, step, value, number, target, numbers }: Verdict): string =>
    withSigns(textOf(quoting(message, [step, value, number, target, ...numbers]))),
  hint: ({ text, step, undo, toMake, cancelling }: Hint, { answer }: Outlook): Child =>
    quoting(text, [step, undo, step?.result, answer, answer?.value, ...toMake, ...cancelling]),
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
    skills: { beginner: "Beginner", regular: "Regular", champion: "Champion" },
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
    make: (target: Exact): Child => ["Make ", typeset(target)],
    fallback: {
      exact: "",
      "at-most": "or, if it can’t be done, the best value below",
      closest: "or, if it can’t be done, get closest",
    } as Words,
    tapHelp: "Tap a card, an operator, then another card.",
    buzzHelp: "Got it? Press your buzzer first.",
    buzz: "Buzz",
    buzzed: (name: string): string => `${name}, your answer?`,
    tooSlow: (name: string): string => `${name} ran out of time.`,
    nextStep: "Add a comma and the next step.",
    undo: "Undo",
    hint: "Hint",
    pass: "Pass",
    skip: "Give up",
    claim: "Claim",
    tappedFaults: {
      "oversized-step": "That step makes a number that is too big for this game.",
      "no-value": "That step does not make a number that this game can use.",
      "not-left-to-right": "Go from left to right: take your result so far, and one more card.",
    } as Words,
    typeAnswer: "Or type your answer",
    answer: "Answer",
    notBest: (value: Exact): string =>
      `That makes ${inOneLine(value)}, but these cards can do better.`,
    youWon: "You got it!",
    won: (name: string): string => `${name} takes the cards`,
    nobody: "Nobody got it",
    oneWay: "Here is one way",
    outOfReach: (target: Exact): Child => [typeset(target), " can’t be made. "],
    otherWays: (count: number): string => counted(count, "other way"),
    explore: "Open in the solver",
    next: "Next round",
    youWin: "You win the game!",
    wins: (name: string): string => `${name} wins the game`,
    tie: (names: string[]): string => `A tie: ${inWords(names)}`,
    score: (won: number, of: number): string => `You solved ${won} of ${of}`,
    again: "Play again",
  },

  solve: {
    ask: "Can it be done?",
    intro: "Type any numbers. Nothing is given away until you ask.",
    examples: "Or try one of these",
    outlook: {
      exact: "Yes, it can be done",
      best: "Not exactly",
      impossible: "No, it cannot be done",
      unknown: "The search stopped before it could tell",
    },
    stops: {
      time: "The search ran out of time",
      memory: "The search ran out of memory",
      overflow: "Some steps are too large to work out",
    } as Words,
    bestSoFar: (value: Exact): Child => ["The best found so far is ", typeset(value), "."],
    nearest: (value: Exact): Child => ["The nearest is ", typeset(value), "."],
    looser: {
      fractions: "It can be done with fractions.",
      integers: "It can be done with negative numbers.",
      "non-negative": "It can be done if a step may be 0.",
    } as Words,
    hints: "Hints",
    nextHint: "Give me a hint",
    showAnswer: "Show the answer",
    checkTitle: "Check my answer",
    yourAnswer: "Your answer or working",
    check: "Check",
    isNew: "Correct, and it is a new solution!",
    isKnown: (earlier: string): string => `Correct, but it is a rearrangement of ${earlier}.`,
    isRepeat: "Correct. You have found this one already.",
    deadEnd: (step: string): string =>
      `It cannot be done from there. Undo ${step} and try another way.`,
    remarks: {
      "run-on": "One tip: = means “is the same as”, so start afresh for each step.",
    } as Words,
    hintFromHere: "A hint from here",
    found: (count: number, of: number | undefined): string =>
      `You have found ${count}${of === undefined ? "" : ` of ${of}`}:`,
    yours: "Yours",
    solutions: "Solutions",
    solutionsNote: "Rearrangements of one idea count once.",
    showSolutions: "Show every solution",
    count: (count: number, complete: boolean): string =>
      `${complete ? "" : "At least "}${counted(count, "distinct solution")}.`,
    firstFew: (count: number): string => `The simplest ${count} are shown.`,
    showMore: (count: number): string => `Show ${count} more`,
    undecided: "Not decided",
    map: "What else these numbers make",
    showMap: "Show the map",
    mapCount: (count: number, complete: boolean, first: string, last: string): string =>
      `${complete ? "" : "At least "}${count} of the targets from ${first} to ${last}.`,
    lower: "Lower targets",
    higher: "Higher targets",
  },

  worksheet: {
    readyTitle: "Ready-made",
    ownChoice: "My own settings",
    ready: {
      adding: "Ages 6–7: add and take away",
      table: "Ages 7–9: one times table",
      tables: "Ages 7–9: all the times tables",
      twentyfour: "Ages 9–11: make 24",
      negatives: "Ages 11–13: negative numbers",
      fractions: "Ages 11–14: fractions",
      fours: "Ages 13 and up: four fours",
      year: "Ages 13 and up: the year game",
    },
    /** A title and the rules, for those ready-made sheets that are for small children. */
    forChildren: (table: string): Partial<Record<string, string[]>> => ({
      adding: [
        "Add and take away",
        "Make the number after the = sign. Use each card once, in any order, with + and −.",
      ],
      table: [`The ${table} times table`, timesAdvice],
      tables: ["Times tables", timesAdvice],
    }),
    table: "Times table",
    needsCard: "Every hand has",
    neededCards: { fraction: "A fraction", negative: "A negative" },
    needsOperator: "Every answer needs",
    puzzles: (count: number): string => counted(count, "puzzle"),
    rising: "Rising",
    count: "Puzzles",
    number: "Sheet number",
    more: "More settings",
    kind: "Kind of sheet",
    kinds: { puzzles: "Puzzles", targets: "One hand, many targets" },
    sheets: "Sheets (no repeats)",
    targetOrRange: "Target or range",
    targets: "Targets",
    shuffle: "New puzzles",
    print: "Print",
    made: (number: string, sheets: number, count: number): string =>
      `${counted(sheets, "sheet")} of ${counted(count, "puzzle")}, from number ${number}.`,
    targetsMade: (numbers: Exact[]): string => `The sheet for ${list(numbers)} is ready.`,
    title: (target?: Exact): Child => ["Make ", target ? typeset(target) : "the target"],
    targetsTitle: (numbers: Exact[]): string => `Make each with ${list(numbers, " ")}`,
    puzzleNumber: (number: number): string => `Puzzle ${number}. `,
    cannot: "cannot be made",
    name: "Name",
    date: "Date",
    key: "Answer key",
    keyNote: "One answer is given for each puzzle. Others may be right too.",
    sheet: (seed: string): string => `Sheet ${seed}`,
  },
};

export type Text = typeof en;
