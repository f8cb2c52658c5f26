import { button } from "../controls";
import { type Child, h } from "../dom";
import type { Game, Move, Player } from "../engine/types";
import { t } from "../text/language";

/** At the keyboard's four corners, so that four people can reach them. */
export const buzzerKeys = ["Q", "P", "Z", "M"];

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

export function nameOf(game: Game, player: number): string {
  if (game.players[player]?.seat !== "human") return t.play.computer(player);
  return hasBuzzers(game) ? t.play.player(player + 1) : t.play.you;
}

function buzzer(game: Game, player: number, play: (move: Move) => void): HTMLElement {
  const control = (move: "buzz" | "pass", label: string, key?: string): HTMLElement =>
    button(
      `${move}-${player}`,
      [label, key && [" ", h("kbd", {}, key)]],
      () => {
        play({ move, player });
      },
      {
        class: `button ${move}`,
        disabled: !mayBuzz(game, player),
        "aria-label": `${nameOf(game, player)}: ${label} ${key ?? ""}`,
        "aria-keyshortcuts": key,
      },
    );
  return h(
    "div",
    { class: "buzzer" },
    control("buzz", t.play.buzz, buzzerKeys[player]),
    control("pass", t.play.pass),
  );
}

export function drawSeats(game: Game, play: (move: Move) => void): Child {
  const seat = ({ cards, standing }: Player, player: number): HTMLElement => {
    const { buzzed, winner } = game.round;
    const sittingOut = standing !== "thinking" && !game.round.over;
    const lit = game.over ? game.leaders.includes(player) : player === (buzzed ?? winner);
    return h(
      "li",
      { class: `seat seat-${player} ${lit ? "lit" : ""}` },
      h("span", { class: cards > 0 ? "pile" : "pile empty" }),
      h(
        "span",
        { class: "who" },
        h("strong", {}, nameOf(game, player)),
        sittingOut ? h("em", {}, t.play.standings[standing]) : h("span", {}, t.play.cards(cards)),
      ),
      hasBuzzers(game) && !game.over && buzzer(game, player, play),
    );
  };
  return game.players.length > 1 && h("ul", { class: "seats" }, game.players.map(seat));
}
