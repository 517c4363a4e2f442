/** Shots, turns and endings in words, for the page and the terminal. */
import { otherSeat } from "../../../core/game.ts";
import { type Player, peopleAmong } from "../../../core/players.ts";
import type { Position } from "../../../core/timeline.ts";
import type { BattleshipView, Shot } from "../../../games/battleship/view.ts";
import type { Language } from "../../language.ts";
import { describeWait, describeWin, type EndingWords, subjectOf } from "../../players.ts";
import { type BattleshipTexts, battleshipMessages } from "./play.ts";

/** Whether the seat to move also fired the last shot, and so has an extra one. */
function firesAgain({ setup, seat, toMove, shots, received }: BattleshipView): boolean {
  const last = (toMove.includes(seat) ? shots : received).at(-1);
  return setup.extraShot && last !== undefined && last.answer !== "water";
}

/** The last shot by either side, in a match under way. It is empty before the first. */
export function describeLastShot(view: BattleshipView, language: Language): string {
  const text = battleshipMessages[language];
  const isOwn = view.setup.mode === "solo" || view.toMove.includes(view.seat) === firesAgain(view);
  const shot = (isOwn ? view.shots : view.received).at(-1);
  if (!shot) return "";
  return isOwn ? ownShotSentence(shot, text) : enemyShotSentence(shot, view, text);
}

/** Who must place or fire. It is empty after the end, and after the first shot of a solo match. */
export function describeTurn(
  view: BattleshipView,
  players: readonly Player[],
  language: Language,
): string {
  const text = battleshipMessages[language];
  const { seat, toMove } = view;
  const hasTwoPeople = peopleAmong(players).length > 1;

  if (view.outcome) return "";
  if (view.setup.mode === "solo") return view.shots.length === 0 ? text.opening : "";
  if (view.phase === "placing") {
    if (!toMove.includes(seat)) return text.placing.waiting;
    const name = subjectOf(players, seat, language);
    return hasTwoPeople ? text.placing.promptFor(name) : text.placing.prompt;
  }
  if (!toMove.includes(seat)) return describeWait(players, otherSeat(seat), language);
  if (firesAgain(view)) return text.fireAgain;
  return hasTwoPeople ? describeWait(players, seat, language) : text.yourTurn;
}

/** `bestBotShots` is how many shots the strongest bot takes on the same fleet, if that is known. */
export function describeEnd(
  view: BattleshipView,
  players: readonly Player[],
  language: Language,
  bestBotShots?: number,
): EndingWords {
  const text = battleshipMessages[language];
  const { shots, received, afloat, seat, outcome } = view;
  const hits = shots.filter((shot) => shot.answer !== "water").length;
  const nobodyFired = shots.length + received.length === 0;
  const sentences = [
    nobodyFired ? text.noShotFired : afloat.length > 0 && text.escaped(afloat.length),
    shots.length > 0 && text.tally(shots.length, Math.round((100 * hits) / shots.length)),
    bestBotShots !== undefined && text.bestBotShots(bestBotShots),
  ];
  return {
    mood: outcome?.winners.includes(seat) ? "win" : "loss",
    title: endTitle(view, players, language),
    detail: sentences.filter(Boolean).join(" "),
  };
}

function endTitle(
  { setup, seat, outcome }: BattleshipView,
  players: readonly Player[],
  language: Language,
): string {
  const text = battleshipMessages[language];
  const hasWon = outcome?.winners.includes(seat);
  if (outcome?.reason === "resigned") {
    return text.gaveUpBy(subjectOf(players, hasWon ? otherSeat(seat) : seat, language));
  }
  if (setup.mode === "solo") return text.won;
  return hasWon ? describeWin(players, seat, language).title : text.ownSunk;
}

/** For the seat that fired it. */
export function ownShotSentence({ cell, answer, ship }: Shot, text: BattleshipTexts): string {
  if (ship) return text.sank(cell, text.ships[ship]);
  return answer === "hit" ? text.hit(cell) : text.missed(cell);
}

/** For the seat that took it. */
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
