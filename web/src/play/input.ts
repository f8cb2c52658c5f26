// The keyboard and the touch screen, which several people may be using at once.

import { focus } from "../dom";
import type { Game } from "../engine/types";
import { keysFor } from "../keys";
import { answering, buzzerKeys, hasBuzzers } from "./seats";
import type { PlayView } from "./view";

/** Buzzers and operators have keys, and anything else that is typed goes to the answer box. */
export function routeKey(event: KeyboardEvent, game: Game, table: PlayView): void {
  // A held key would go on through whichever buttons come to have the focus.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const isCharacter = event.key.length === 1 && event.key !== " ";
  if (!isCharacter || event.ctrlKey || event.metaKey || event.altKey) return;
  const player = hasBuzzers(game) ? buzzerKeys.indexOf(event.key.toUpperCase()) : -1;
  const key = keysFor(game.rules).find(({ symbol }) => symbol === event.key);
  const typing = event.target instanceof HTMLInputElement;
  if (player >= 0 && (!table.typed || event.repeat)) {
    if (!event.repeat) table.play({ move: "buzz", player });
  } else if (key && !typing && table.bench.selectedTile) {
    table.press(key);
  } else if (answering(game) !== undefined) {
    focus("answer");
    return;
  }
  // So a buzzer does not start an answer, and Firefox does not take "/" for Quick Find.
  event.preventDefault();
}

/** A rival's buzzer is a letter that stands alone, or beside a card's, and not in a word like "plus". */
export function withoutBuzzes(typed: string): string {
  const [card, buzzers] = ["[atjqkx]?", `[${buzzerKeys.join("")}]+`];
  return typed.replace(new RegExp(`(?<=(?:^|[^a-z])${card})${buzzers}(?=${card}[^a-z])`, "gi"), "");
}

/** While another finger is on the screen a browser turns no tap into a click, so this does. */
export function clickDespiteOtherFingers(event: TouchEvent): void {
  // A touch that has scrolled or zoomed can no longer be cancelled.
  if (event.touches.length === 0 || !event.cancelable) return;
  for (const { target, clientX, clientY } of event.changedTouches) {
    const pressed = document.elementFromPoint(clientX, clientY)?.closest("button");
    if (!(target instanceof Node) || !pressed?.contains(target)) continue;
    event.preventDefault();
    pressed.click();
  }
}
