// The green table: the cards, the keys and the place to type.

import { numberCard, playingCard } from "../cards";
import { button, form, input, submitButton } from "../controls";
import { type Child, h } from "../dom";
import type { Game } from "../engine/types";
import { type Key, faceOf, hasOneOperandKeys, isExtra, keysFor } from "../keys";
import { hintList, verdictNotice } from "../maths";
import { equation, typeset } from "../notation";
import { t } from "../text/language";
import { withoutBuzzes } from "./input";
import { mistakeText } from "./news";
import { drawReview, gameHeadline, roundHeadline } from "./result";
import { answering, drawSeats, hasBuzzers, nameOf, roundName } from "./seats";
import type { PlayView } from "./view";

function dealtCard(game: Game, place: number): Child {
  const card = game.round.cards[place];
  return (
    card && (game.playingCards ? playingCard(card.value.text, card.suit) : numberCard(card.value))
  );
}

function drawGoal({ round, rules }: Game): HTMLElement {
  return h(
    "h2",
    { class: "goal" },
    h("strong", {}, t.play.make(round.puzzle.target)),
    h("small", {}, t.play.fallback[rules.goal ?? ""]),
  );
}

function drawHand(game: Game, table: PlayView): HTMLElement {
  const { tiles, selected } = table.bench;
  const slots = tiles.map((tile, place) => {
    if (!tile) return h("div", { class: "slot vacant" });
    const { formula } = tile.steps?.at(-1) ?? tile;
    const face = tile.steps ? numberCard(tile.value, "made") : dealtCard(game, place);
    const working = tile.steps && h("span", { class: "working" }, typeset({ formula }));
    return button(`card-${place}`, [face, working], table.tap.bind(table, place), {
      class: "slot",
      "aria-pressed": String(place === selected),
      disabled: answering(game) === undefined,
    });
  });
  // Each deal is a new element, and so turns up afresh.
  return h("div", { id: `hand-${roundName(game)}`, class: `hand of-${tiles.length}` }, slots);
}

function drawKeys(game: Game, table: PlayView): HTMLElement {
  const { bench } = table;
  const tile = bench.selectedTile;
  const keys = keysFor(game.rules);
  const drawKey = (key: Key): HTMLElement =>
    button(`key-${key.name}`, faceOf(key), table.press.bind(table, key), {
      class: isExtra(key) ? "key extra" : "key",
      "aria-label": t.operators[key.name] ?? key.name,
      "aria-pressed": key.operands === 2 && String(key.name === bench.pending?.name),
      disabled: !bench.accepts(key),
    });
  // Without a Claim key, the step that uses the last card is the claim.
  const mayStopEarly = game.rules.use === "any";
  return h(
    "div",
    { class: "keys" },
    keys.map(drawKey),
    button("undo", t.play.undo, table.undo.bind(table), {
      class: "key word",
      disabled: !bench.canUndo,
    }),
    (mayStopEarly || hasOneOperandKeys(game.rules)) &&
      button("claim", t.play.claim, table.claim.bind(table, tile?.text ?? "", true), {
        class: "key word bright",
        disabled: !tile || !(mayStopEarly || bench.usesEveryCard),
      }),
  );
}

function drawPrompt(game: Game): Child {
  const player = answering(game);
  if (player === undefined) return h("p", { class: "prompt" }, t.play.buzzHelp);
  if (!hasBuzzers(game)) return h("p", { class: "prompt" }, t.play.tapHelp);
  const turn = h("strong", {}, t.play.buzzed(nameOf(game, player)));
  return h("p", { class: "prompt" }, turn, h("span", { id: "fuse" }));
}

export function lightFuse({ buzzerTime }: Game, left = buzzerTime): void {
  const fuse = document.getElementById("fuse");
  for (const burning of fuse?.getAnimations() ?? []) burning.cancel();
  fuse?.animate({ scale: [`${left / buzzerTime} 1`, "0 1"] }, { duration: left });
}

function drawAnswerRow(game: Game, table: PlayView): HTMLElement {
  const player = answering(game);
  const tidied = (text: string): string => (hasBuzzers(game) ? withoutBuzzes(text) : text);
  const submit = (): void => {
    table.claim(tidied(`${table.typed} `).trimEnd());
  };
  const type = (text: string): void => {
    table.typed = tidied(text);
    if (table.typed !== text) table.draw();
  };
  const pass = (): void => {
    if (player !== undefined) table.play({ move: "pass", player });
  };
  const field = input("answer", table.typed, type, {
    placeholder: t.play.typeAnswer,
    "aria-label": t.play.typeAnswer,
  });
  return form(
    "answer-row actions",
    submit,
    h("fieldset", { disabled: player === undefined }, field, submitButton("submit", t.play.answer)),
    button("hint", t.play.hint, table.hint.bind(table), { disabled: !table.hintsHere(game).more }),
    button("pass", game.players.length > 1 ? t.play.pass : t.play.skip, pass, {
      disabled: player === undefined,
    }),
  );
}

function drawResult(game: Game, table: PlayView, leave: () => void): Child {
  const onward = game.over ? leave : table.play.bind(table, { move: "next" });
  return h(
    "div",
    { id: "result", class: "result", tabindex: -1 },
    h("h3", {}, roundHeadline(game)),
    h("p", { class: "maths" }, equation(game.round.answer)),
    game.over && h("h3", { class: "final" }, gameHeadline(game)),
    button("next", game.over ? t.play.again : t.play.next, onward, { class: "key word bright" }),
  );
}

export function drawTable(game: Game, table: PlayView): Child {
  const { round, players } = game;
  const { mistake, tooSlow } = table;
  const leave = table.show.bind(table, "setup");
  const solved = players.length === 1 && ` · ${t.play.solved(players[0]?.roundsWon ?? 0)}`;
  return [
    h(
      "div",
      { class: "spread" },
      h("p", {}, h("strong", {}, t.play.round(round.number, game.rounds)), solved),
      button("new-game", t.play.newGame, leave, { class: "button quiet" }),
    ),
    drawSeats(game, table.play.bind(table)),
    h(
      "section",
      { id: "felt", class: "felt", tabindex: -1 },
      drawGoal(game),
      drawHand(game, table),
      round.over ? drawResult(game, table, leave) : [drawKeys(game, table), drawPrompt(game)],
    ),
    mistake &&
      verdictNotice(
        mistakeText(mistake),
        mistake.outcome === "unfinished" ? "" : "bad",
        mistake.tapped ? undefined : mistake.verdict,
      ),
    tooSlow !== undefined && verdictNotice(t.play.tooSlow(nameOf(game, tooSlow)), "bad"),
    !round.over && hintList(table.hintsHere(game).outlook),
    round.over ? drawReview(game, table.solutions) : drawAnswerRow(game, table),
    h("p", { class: "footnote" }, t.howTo(game.rules), h("br"), `${t.seed} ${game.seed}`),
  ];
}
