import { playOut } from "../../core/bots.ts";
import { createBot } from "../../library.ts";

export const setups = [
  {},
  { width: 6, height: 6 },
  { width: 8, height: 6, mode: "wrap" },
  { width: 10, height: 64, mode: "maze" },
  { width: 6, height: 8, mode: "wrap", apples: 5 },
];

/** Texts near enough to a move to get past the notation, some of them legal. */
export const moveLike = /^ ?[UDLRudlrX]{1,2}$/;

export const sampleOutcome = { winners: [], reason: "crashed", score: 14 };

/** Plays on until something shows that the view hid. */
export function hiddenIn(match) {
  const bot = createBot(match.game, "medium", 1);
  const { score } = match.view();
  while (!match.outcome && match.view().score === score) playOut(match, [bot], 1);
  return match.view().apples;
}
