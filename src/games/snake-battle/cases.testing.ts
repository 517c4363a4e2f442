import { expect } from "vitest";
import { playOut } from "../../core/bots.ts";
import { createBot } from "../../library.ts";

export const setups = [
  {},
  { width: 7, height: 8, players: 4 },
  { width: 9, height: 7, players: 3, mode: "wrap" },
];

/** Texts near enough to a move to get past the notation, some of them legal. */
export const moveLike = /^ ?[UDLRudlrX]{1,2}$/;

/** Each of their moves is a search, so they are asked for fewer. */
export const slowBots = ["best"];

/** The snake leaves the board, and cannot win. */
export function checkResignation(match, quitter) {
  expect(match.view(quitter).snakes[quitter]).toMatchObject({ body: [], out: "resigned" });
  expect(match.outcome?.winners ?? []).not.toContain(quitter);
}

export const sampleOutcome = { winners: [2], reason: "survived", ranks: [2, 4, 1, 3] };

/** Plays on until something shows that the view hid. */
export function hiddenIn(match) {
  const bots = match.seats.map((seat) => createBot(match.game, "medium", seat));
  playOut(match, bots, 60);
  return match.view().apples;
}
