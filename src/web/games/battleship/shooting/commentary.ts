/** A match in words, from one seat's view. */

import { otherSeat } from "../../../../core/game.ts";
import type { BattleshipView } from "../../../../games/battleship/view.ts";
import type { BattleshipTexts } from "../../../../messages/games/battleship/play.ts";
import { enemyShotSentence, ownShotSentence } from "../../../../messages/games/battleship/shots.ts";
import type { EndingWords } from "../../../../messages/players.ts";
import { percentOf } from "../cellNames.ts";
import type { SeatProps } from "../seat.ts";

type Names = SeatProps["names"];

/** Whether the seat to move also fired the last shot, having earned another. */
function firesAgain({ setup, seat, toMove, shots, received }: BattleshipView): boolean {
  const last = (toMove.includes(seat) ? shots : received).at(-1);
  return setup.extraShot && last !== undefined && last.answer !== "water";
}

/** The last shot by either side, or nothing before the first. */
export function latestSentence(view: BattleshipView, text: BattleshipTexts): string {
  const isOwn = view.setup.mode === "solo" || view.toMove.includes(view.seat) === firesAgain(view);
  const shot = (isOwn ? view.shots : view.received).at(-1);
  if (!shot) return "";
  return isOwn ? ownShotSentence(shot, text) : enemyShotSentence(shot, view, text);
}

/** Whose turn it is, in a duel. */
export function turnSentence(view: BattleshipView, names: Names, text: BattleshipTexts): string {
  if (view.setup.mode === "solo" || view.outcome) return "";
  if (view.phase === "placing") return text.placing.waiting;
  if (!view.toMove.includes(view.seat)) return text.turnOf(names.enemy);
  if (firesAgain(view)) return text.fireAgain;
  return names.own ? text.turnOf(names.own) : text.yourTurn;
}

/** `bestNeeds` is the shots that the strongest bot takes on the same fleet, once that is known. */
export function describeEnd(
  view: BattleshipView,
  names: Names,
  bestNeeds: number | undefined,
  text: BattleshipTexts,
): EndingWords {
  const { shots, received, afloat, seat, outcome } = view;
  const hits = shots.filter((shot) => shot.answer !== "water").length;
  const isUnfought = shots.length + received.length === 0;
  const sentences = [
    isUnfought ? text.noShotFired : afloat.length > 0 && text.escaped(afloat.length),
    shots.length > 0 && text.tally(shots.length, percentOf(hits / shots.length)),
    bestNeeds !== undefined && text.bestNeeds(bestNeeds),
  ];
  return {
    mood: outcome?.winners.includes(seat) ? "win" : "loss",
    title: endTitle(view, names, text),
    detail: sentences.filter(Boolean).join(" "),
  };
}

function endTitle(
  { setup, seat, outcome }: BattleshipView,
  names: Names,
  text: BattleshipTexts,
): string {
  if (outcome?.reason === "resigned") {
    const quitter = outcome.winners.includes(seat) ? names.enemy : names.own;
    return quitter ? text.gaveUpBy(quitter) : text.gaveUp;
  }
  if (setup.mode === "solo") return text.won;
  if (outcome?.winners.includes(otherSeat(seat))) return text.ownSunk;
  return names.own ? text.wonBy(names.own) : text.youWon;
}
