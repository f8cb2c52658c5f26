import { button } from "../controls";
import { type Child, h } from "../dom";
import type { Game, Move, Player } from "../engine/types";
import { t } from "../text/language";

/** At the keyboard's four corners, so that four people can reach them. */
export const buzzerKeys = ["W", "P", "Z", "M"];

export function hasBuzzers({ players }: Game): boolean {
  return players.filter(({ seat }) => seat === "human").length > 1;
}

/** The person whose answer is awaited, if there is one. */
export function answering(game: Game): number | undefined {
  if (game.round.over) return undefined;
  return hasBuzzers(game) ? (game.round.buzzed ?? undefined) : 0;
}

export function mayBuzz(game: Game, player: number): boolean {
  const open = hasBuzzers(game) && !game.round.over && game.round.buzzed === null;
  return open && game.players[player]?.standing === "thinking";
}

/** A second click, or a move that another tab overtook, may be meant for a position that has gone. */
export function isStillOpen(move: Move, seen: Game, game: Game): boolean {
  if (move.move === "wait") return true;
  if (!isSameRound(seen, game)) return false;
  if (move.move === "hint") return game.round.hintsLeft === seen.round.hintsLeft;
  if (move.move === "hint-after") return !game.round.over;
  if (!("player" in move)) return game.round.over && !game.over;
  return mayBuzz(game, move.player) || (move.move !== "buzz" && answering(game) === move.player);
}

export function isSameRound(first: Game | undefined, second: Game): boolean {
  return first !== undefined && roundName(first) === roundName(second);
}

export function roundName({ seed, round }: Game): string {
  const { numbers, target } = round.puzzle;
  return [seed, round.number, ...numbers.map(({ text }) => text), target.text].join("_");
}

export function nameOf(game: Game, player: number): string {
  if (game.players[player]?.seat !== "human") return t.play.computer(player);
  return hasBuzzers(game) ? t.play.player(player + 1) : t.play.you;
}

function buzzer(game: Game, player: number, play: (move: Move) => void): HTMLElement {
  const name = nameOf(game, player);
  const key = buzzerKeys[player] ?? "";
  const disabled = !mayBuzz(game, player);
  const buzz = play.bind(null, { move: "buzz", player });
  return h(
    "div",
    { class: "buzzer" },
    button(`buzz-${player}`, [t.play.buzz, " ", h("kbd", {}, key)], buzz, {
      class: "button buzz",
      disabled,
      "aria-label": `${name}: ${t.play.buzz} ${key}`,
      "aria-keyshortcuts": key,
      // The first to touch wins, and not the first to let go.
      onpointerdown: buzz,
    }),
    button(`pass-${player}`, t.play.pass, play.bind(null, { move: "pass", player }), {
      class: "button pass",
      disabled,
      "aria-label": `${name}: ${t.play.pass}`,
    }),
  );
}

export function drawSeats(game: Game, play: (move: Move) => void): Child {
  const seat = ({ cards, standing }: Player, player: number): HTMLElement => {
    const { buzzed, winner } = game.round;
    const sittingOut = standing !== "thinking" && !game.over;
    const lit = game.over ? game.leaders.includes(player) : player === (buzzed ?? winner);
    const out = sittingOut && h("em", {}, t.play.standings[standing]);
    const holding = h("span", {}, t.play.cards(cards), " ", out);
    return h(
      "li",
      { class: `seat seat-${player} ${lit ? "lit" : ""}` },
      h("span", { class: cards > 0 ? "pile" : "pile empty" }),
      h("span", { class: "who" }, h("strong", {}, nameOf(game, player)), holding),
      hasBuzzers(game) && !game.over && buzzer(game, player, play),
    );
  };
  return game.players.length > 1 && h("ul", { class: "seats" }, game.players.map(seat));
}
