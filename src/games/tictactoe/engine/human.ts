/**
 * Players who err as people do. They never miss a five, and never make a move that no person would.
 * But they misjudge moves a little, look only a short way ahead, and are sometimes so taken up with
 * their own plan that they do not look at the other player's.
 */
import type { Random } from "../../../core/game.ts";
import type { TictactoeView } from "../rules.ts";
import { middleCells } from "./choose.ts";
import { bestMove } from "./deepening.ts";
import { learntKnowledge } from "./knowledge.ts";
import { sortedMoves } from "./moves.ts";
import { MAKES_FIVE } from "./patterns.ts";
import { Position } from "./position.ts";
import { cellOf } from "./spots.ts";

/** No misjudgement makes it play a move that looks worse than this many others. */
const PLAUSIBLE_MOVES = 12;

export interface Skill {
  /** The chance, at each move, that it looks only at its own lines. */
  readonly carelessness: number;
  /** How many points a move's promise may be misjudged by. */
  readonly blur: number;
  /** How many of the best-looking moves it thinks about, and for how many marks. */
  readonly ideas: number;
  readonly work: number;
}

export const HARD: Skill = { carelessness: 0.2, blur: 4500, ideas: 1, work: 0 };
export const EXPERT: Skill = { carelessness: 0.08, blur: 3000, ideas: 3, work: 100 };

export function humanCells(view: TictactoeView, random: Random, skill: Skill): number[] {
  if (view.legal.length === view.cells.length) return middleCells(view);
  const position = new Position(view);
  return [cellOf(chooseSpot(position, random, skill), position.width)];
}

function chooseSpot(position: Position, random: Random, skill: Skill): number {
  const { turn } = position;
  for (const seat of [turn, 1 - turn]) {
    if (position.count(MAKES_FIVE, seat) > 0) return position.find(MAKES_FIVE, seat);
  }

  const { makes } = learntKnowledge();
  const isCareless = random() < skill.carelessness;
  const seen = isCareless
    ? [...position.spots].filter((spot) => position.isFree(spot))
    : sortedMoves(position);
  const promiseOf = (spot: number): number =>
    isCareless ? makes[position.patternAt(spot, turn)] : position.promiseOf(spot);

  const ideas = seen
    .sort((one, other) => promiseOf(other) - promiseOf(one))
    .slice(0, PLAUSIBLE_MOVES)
    .map((spot) => ({ spot, bonus: 0, look: promiseOf(spot) + skill.blur * random() }))
    .sort((one, other) => other.look - one.look)
    .slice(0, skill.ideas);
  return isCareless || ideas.length === 1
    ? ideas[0].spot
    : bestMove(position, ideas, skill.work).spot;
}
