import { sketch } from "./levels.testing.ts";
import { formatMap } from "./map.ts";

const everyBlock = sketch(
  "11111111111111111111",
  "1........7.........9",
  "5...7........8.....9",
  "5.........T........9",
  "11333224111223331611",
  "11111111111111111111",
);

export const setups = [{}, { map: formatMap(everyBlock) }];

/** Texts near enough to a move to get past the notation, some of them legal. */
export const moveLike = /^-?[0-9]?[057] ?:1?[0-9]$/;

/** Each of their moves is a search, so they are asked for fewer. */
export const slowBots = ["best"];

export const sampleOutcome = { winners: [0], reason: "escaped", score: 8 };
