// What a move has changed, in words, for those who cannot see the table.

import { type Child, textOf } from "../dom";
import type { Claim, Game } from "../engine/types";
import { equation, inOneLine } from "../notation";
import { t } from "../text/language";
import { gameHeadline, roundHeadline } from "./result";
import { isSameRound, nameOf } from "./seats";

/** A player who taps has not seen the text that the verdict may quote. */
export type Mistake = Claim & { tapped?: boolean };

export function mistakeText({ outcome, verdict, left, tapped }: Mistake): string {
  if (outcome === "unfinished") return `${t.keepGoing(left)} ${t.play.nextStep}`;
  const short = outcome === "not-best" && verdict.value;
  if (short) return t.play.notBest(short);
  return (tapped && t.play.tappedFaults[verdict.fault]) || t.verdict(verdict);
}

export function whoTimedOut(before: Game | undefined, game: Game): number | undefined {
  const player = isSameRound(before, game) ? before?.round.buzzed : undefined;
  return game.players[player ?? -1]?.standing === "too-slow" ? (player ?? undefined) : undefined;
}

export function newsOf(before: Game | undefined, game: Game): string[] {
  const { round } = game;
  const earlier = isSameRound(before, game) ? before : undefined;
  const { numbers, target } = round.puzzle;
  const dealt = [t.play.make(target), ": ", numbers.map(inOneLine).join(", ")];
  const standings = game.players.map(({ standing }, player) => {
    if (!earlier || standing === earlier.players[player]?.standing) return false;
    const name = nameOf(game, player);
    return standing === "too-slow"
      ? t.play.tooSlow(name)
      : `${name}: ${t.play.standings[standing]}.`;
  });
  const hint = round.outlook.hints.at(earlier?.round.outlook.hints.length ?? Infinity);
  const news: Child[] = [
    !earlier && !round.over && dealt,
    ...(game.players.length > 1 ? standings : []),
    round.buzzed !== null &&
      round.buzzed !== earlier?.round.buzzed &&
      t.play.buzzed(nameOf(game, round.buzzed)),
    hint && t.hint(hint, round.outlook),
    round.over && !earlier?.round.over && [roundHeadline(game), " ", equation(round.answer)],
    game.over && !earlier?.over && gameHeadline(game),
  ];
  return news.filter(Boolean).map(textOf);
}
