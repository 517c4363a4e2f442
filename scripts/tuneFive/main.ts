/**
 * Tunes the five-in-a-row weights. In each generation the engine plays itself, and its weights are
 * then fitted to what its searches found. It starts from today's weights, and rewrites their file.
 */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { knowledgeFrom } from "../../src/games/tictactoe/engine/knowledge.ts";
import { WEIGHTS } from "../../src/games/tictactoe/engine/weights.ts";
import { fitWeights } from "./fit.ts";
import { playGame } from "./selfPlay.ts";

const FILE = new URL("../../src/games/tictactoe/engine/weights.ts", import.meta.url);
const HEADING = `/** Written by \`npm run tune\`. \`knowledge.ts\` says what the numbers mean. */
import type { Weights } from "./knowledge.ts";
`;

const { values } = parseArgs({
  options: {
    generations: { type: "string", default: "2" },
    games: { type: "string", default: "2000" },
    work: { type: "string", default: "3000" },
    seed: { type: "string", default: "0" },
  },
});

let weights = WEIGHTS;
let seed = Number(values.seed);
for (let generation = 1; generation <= Number(values.generations); generation++) {
  console.log(`Generation ${generation}`);
  const knowledge = knowledgeFrom(weights);
  const games = Array.from({ length: Number(values.games) }, () =>
    playGame(seed++, Number(values.work), knowledge),
  );
  weights = fitWeights(weights, games);
  writeFileSync(FILE, `${HEADING}\nexport const WEIGHTS: Weights = ${JSON.stringify(weights)};\n`);
}
