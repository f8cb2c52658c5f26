// The green table during a round: the cards, the operators and the place to type.

import { numberCard, playingCard } from "../cards";
import { button, form, input, submitButton } from "../controls";
import { type Child, h } from "../dom";
import { operatorsIn } from "../engine/catalogue";
import type { Game, Move, Operator } from "../engine/types";
import { t } from "../text/language";
import { pretty } from "../text/symbols";
import { answering, hasBuzzers, nameOf } from "./seats";
import type { Workbench } from "./workbench";

export interface Table {
  bench: Workbench;
  typed: string;
  tap(place: number): void;
  choose(operator: Operator): void;
  undo(): void;
  claim(answer: string): void;
  play(move: Move): void;
}

export function dealtCard(game: Game, place: number): Child {
  const card = game.round.cards[place];
  const standardDeck = game.preset === "ccc" || game.preset === "classic";
  return card && (standardDeck ? playingCard(card) : numberCard(card.value));
}

export function drawGoal({ round, rules }: Game): HTMLElement {
  return h(
    "h2",
    { class: "goal" },
    h("strong", {}, t.play.make(round.puzzle.target)),
    h("small", {}, t.play.fallback[rules.goal ?? ""]),
  );
}

export function drawHand(game: Game, table: Table, justDealt: boolean): HTMLElement {
  const { tiles, selected } = table.bench;
  const slots = tiles.map((tile, place) => {
    if (!tile) return h("div", { class: "slot vacant" });
    const face = tile.made ? numberCard(tile.value, "made") : dealtCard(game, place);
    const working = tile.made && h("span", { class: "working" }, pretty(tile.text));
    const tap = (): void => {
      table.tap(place);
    };
    return button(`card-${place}`, [face, working], tap, {
      class: "slot",
      "aria-pressed": String(place === selected),
      disabled: answering(game) === undefined,
    });
  });
  return h("div", { class: `hand of-${tiles.length} ${justDealt ? "dealing" : ""}` }, slots);
}

export function drawKeys(game: Game, table: Table): HTMLElement {
  const { bench } = table;
  const tile = bench.selectedTile;
  const finished = bench.usesEveryCard;
  const key = (operator: Operator, index: number): HTMLElement => {
    const choose = (): void => {
      table.choose(operator);
    };
    return button(`operator-${index}`, operator.sign, choose, {
      class: "key",
      "aria-label": t.operators[operator.name],
      "aria-pressed": String(operator === bench.operator),
      disabled: !tile,
    });
  };
  const undo = (): void => {
    table.undo();
  };
  const claim = (): void => {
    if (tile) table.claim(tile.text);
  };
  const mayFallShort = game.rules.goal !== "exact" && (finished || game.rules.use === "any");
  return h(
    "div",
    { class: "keys" },
    !finished && operatorsIn(game.rules.ops ?? "").map(key),
    button("undo", t.play.undo, undo, { class: "key word", disabled: !bench.canUndo }),
    tile &&
      mayFallShort &&
      button("claim", t.play.claim(tile.value), claim, { class: "key word bright" }),
  );
}

export function drawPrompt(game: Game, buzzerLeft: number | undefined): Child {
  const player = answering(game);
  if (player === undefined) return h("p", { class: "prompt" }, t.play.buzzHelp);
  if (!hasBuzzers(game)) return h("p", { class: "prompt" }, t.play.tapHelp);
  const fuse = h("span", { class: "fuse" });
  const left = buzzerLeft ?? 0;
  fuse.animate({ scale: [`${left / game.buzzerTime} 1`, "0 1"] }, { duration: left });
  return h("p", { class: "prompt" }, h("strong", {}, t.play.buzzed(nameOf(game, player))), fuse);
}

export function drawAnswerRow(game: Game, table: Table): HTMLElement {
  const player = answering(game);
  const submit = (): void => {
    table.claim(table.typed);
  };
  const hint = (): void => {
    table.play({ move: "hint" });
  };
  const pass = (): void => {
    if (player !== undefined) table.play({ move: "pass", player });
  };
  const field = input("answer", table.typed, (text) => (table.typed = text), {
    placeholder: t.play.typeAnswer,
    "aria-label": t.play.typeAnswer,
  });
  return form(
    "answer-row",
    submit,
    h("fieldset", { disabled: player === undefined }, field, submitButton("submit", t.play.answer)),
    button("hint", t.play.hint, hint, { disabled: game.round.hintsLeft === 0 }),
    button("pass", game.players.length > 1 ? t.play.pass : t.play.skip, pass, {
      disabled: player === undefined,
    }),
  );
}
