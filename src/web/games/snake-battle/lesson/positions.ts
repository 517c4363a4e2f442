/** The positions that the lesson shows. The game's own rules and bots make them. */
import { seededBot } from "../../../../core/bots.ts";
import type { Direction } from "../../../../core/grid.ts";
import { Match } from "../../../../core/match.ts";
import { Territory } from "../../../../games/snake-battle/bots/territory.ts";
import { TrialBoard } from "../../../../games/snake-battle/bots/trialBoard.ts";
import { snakeBattle } from "../../../../games/snake-battle/game.ts";
import type { SnakeBattleSetup } from "../../../../games/snake-battle/setup.ts";
import type { BattleSnake, Board } from "../../../../games/snake-battle/turn.ts";

export const SMALL_DUEL: SnakeBattleSetup = { width: 7, height: 7, players: 2, mode: "walls" };

/** The first snake's length at the meeting, against a rival of 4. */
const LENGTHS = { shorter: 3, equal: 4, longer: 5 };
export type Length = keyof typeof LENGTHS;

/** By seat: the steps that are free at the meeting. */
export const MEETING_MOVES: readonly (readonly Direction[])[] = [
  ["U", "R", "D"],
  ["L", "D", "R"],
];

/** Two heads that can both reach two cells, one of which has an apple. */
export function meeting(length: Length): Board {
  const snakes = [
    snakeOn([23, 22, 29, 36, 37].slice(0, LENGTHS[length]), "R"),
    snakeOn([17, 10, 11, 12], "D"),
  ];
  return { setup: SMALL_DUEL, turn: 20, apples: [24], snakes };
}

function snakeOn(body: number[], direction: Direction): BattleSnake {
  return { body, direction, health: 80, out: null, vacated: null, exit: null };
}

/** What has become of the first of two snakes. */
export function fateIn({ snakes: [own, rival] }: Board): "wins" | "loses" | "draws" | "goesOn" {
  if (own.out) return rival.out ? "draws" : "loses";
  return rival.out ? "wins" : "goesOn";
}

/** By the number of snakes: a short match that ends with a snake shut in. */
export const SHUT_IN_SEEDS = { 2: 31, 4: 51 };

/** Every turn of a match between `medium` bots. */
export function turnsOfMatch(players: number, seed: number): Board[] {
  const side = players === 2 ? 7 : 9;
  const match = new Match(snakeBattle, { width: side, height: side, players }, seed);
  const bot = seededBot(snakeBattle, "medium", seed);
  const turns = [match.view(0)];
  while (!match.outcome) {
    for (const seat of match.toMove) match.play(bot(match.view(seat)), seat);
    turns.push(match.view(0));
  }
  return turns;
}

export function territoryOf(board: Board): Territory {
  const territory = new Territory(new TrialBoard(board));
  territory.measure();
  return territory;
}
