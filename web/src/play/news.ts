// What a move has changed, in words, for those who cannot see the table.

import type { Claim, Game, Outlook } from "../engine/types";
import { t } from "../text/language";
import { inOneLine, pretty } from "../text/symbols";
import { gameHeadline, roundAnswer, roundHeadline } from "./result";
import { isSameRound, nameOf } from "./seats";

export function mistakeText({ outcome, verdict, left }: Claim): string {
  if (outcome === "unfinished") return `${t.keepGoing(left)} ${t.play.nextStep}`;
  return outcome === "not-best" ? t.play.notBest(verdict.value ?? "") : t.verdict(verdict);
}

export function outlookOf({ round, rules }: Game): Outlook {
  const status = round.best.value === round.puzzle.target ? "exact" : "best";
  return { status, answer: round.best, goal: rules.goal ?? "" };
}

export function whoTimedOut(before: Game | undefined, game: Game): number | undefined {
  const player = isSameRound(before, game) ? before?.round.buzzed : undefined;
  return game.players[player ?? -1]?.standing === "too-slow" ? (player ?? undefined) : undefined;
}

export function newsOf(before: Game | undefined, game: Game): string[] {
  const { round } = game;
  const earlier = isSameRound(before, game) ? before : undefined;
  const dealt = `${t.play.make(round.puzzle.target)}: ${round.puzzle.numbers.join(", ")}`;
  const standings = game.players.map(({ standing }, player) => {
    if (!earlier || standing === earlier.players[player]?.standing) return false;
    const name = nameOf(game, player);
    return standing === "too-slow"
      ? t.play.tooSlow(name)
      : `${name}: ${t.play.standings[standing]}.`;
  });
  const hint = round.hints.at(earlier?.round.hints.length ?? Infinity);
  const answer = roundAnswer(game);
  const news = [
    !earlier && !round.over && dealt,
    ...(game.players.length > 1 ? standings : []),
    round.buzzed !== null &&
      round.buzzed !== earlier?.round.buzzed &&
      t.play.buzzed(nameOf(game, round.buzzed)),
    hint && t.hint(hint, outlookOf(game)),
    round.over &&
      !earlier?.round.over &&
      `${roundHeadline(game)} ${pretty(answer)} = ${answer.value}`,
    game.over && !earlier?.over && gameHeadline(game),
  ];
  return news.flatMap((item) => (item ? inOneLine(item) : []));
}
