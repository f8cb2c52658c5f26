// What is shown once a round is over.

import { type Child, h } from "../dom";
import type { Game, Query, Solutions } from "../engine/types";
import { linkTo } from "../link";
import { levelBadge, solutionList } from "../maths";
import { changesTo, queryFor } from "../rules";
import { t } from "../text/language";
import { hasBuzzers, nameOf } from "./seats";

export const otherWaysShown = 6;

export function queryOf({ preset, rules, round }: Game): Query {
  return queryFor(changesTo(preset, rules), round.puzzle);
}

function isYou(game: Game, player: number): boolean {
  return player === 0 && !hasBuzzers(game);
}

export function roundHeadline(game: Game): string {
  const { winner } = game.round;
  if (winner === null) return game.players.length > 1 ? t.play.nobody : t.play.oneWay;
  return isYou(game, winner) ? t.play.youWon : t.play.won(nameOf(game, winner));
}

export function gameHeadline(game: Game): string {
  const { players, leaders, round } = game;
  const [leader = 0] = leaders;
  if (players.length === 1) return t.play.score(players[0]?.roundsWon ?? 0, round.number);
  if (leaders.length > 1) return t.play.tie(leaders.map((player) => nameOf(game, player)));
  return isYou(game, leader) ? t.play.youWin : t.play.wins(nameOf(game, leader));
}

export function drawReview(game: Game, solutions: Solutions | undefined): Child {
  const { answer, outlook, puzzle, rating } = game.round;
  const others = solutions?.shown.filter(({ sameAs }) => sameAs === null) ?? [];
  const otherCount = (solutions?.count ?? 1) - 1;
  const { status, goal } = outlook;
  const rated = rating.status === "exact";
  const shortfall = [t.play.outOfReach(puzzle.target), t.bestIs(goal, puzzle.target, answer.value)];
  const remark = status === "best" ? shortfall : rated && t.rating(rating);
  const explore = h("a", { href: linkTo("solve", queryOf(game)) }, t.play.explore);
  return h(
    "section",
    { class: "panel review" },
    h("div", { class: "spread" }, h("p", {}, rated && levelBadge(rating.level), remark), explore),
    otherCount > 0 && h("h3", {}, t.play.otherWays(otherCount)),
    solutionList(others.slice(0, otherWaysShown)),
  );
}
