/** A shot in words, for the seat that fired it and for the one that took it. */
import type { Position } from "../../../core/timeline.ts";
import type { BattleshipView, Shot } from "../../../games/battleship/view.ts";
import type { BattleshipTexts } from "./play.ts";

export function ownShotSentence({ cell, answer, ship }: Shot, text: BattleshipTexts): string {
  if (ship) return text.sank(cell, text.ships[ship]);
  return answer === "hit" ? text.hit(cell) : text.missed(cell);
}

export function enemyShotSentence(
  { cell, answer }: Shot,
  { fleet }: BattleshipView,
  text: BattleshipTexts,
): string {
  const ship = fleet.find(({ cells }) => cells.includes(cell));
  if (!ship) return text.enemyMissed(cell);
  return (answer === "sunk" ? text.enemySank : text.enemyHit)(cell, text.ships[ship.kind]);
}

/** The shot that led to `position`, unless the move was something else. */
export function shotOf({ move, views }: Position<BattleshipView>): Shot | undefined {
  const shot = move ? views[move.seat].shots.at(-1) : undefined;
  return shot?.cell === move?.text ? shot : undefined;
}
