/**
 * A model of a beginner at Batalha de Cobrinhas, for choosing the usual board and speed. Its
 * numbers are guesses, and were not measured on people.
 * Run: npx tsx bench/snakeBattleBeginner.ts SIDE MODE SPEED, where a tall SIDE is written 11x15
 */
import type { Bot, Random } from "../src/core/game.ts";
import { DIRECTIONS, neighbour, OPPOSITE, OUTSIDE } from "../src/core/grid.ts";
import { Match } from "../src/core/match.ts";
import { createRandom, pickOne } from "../src/core/random.ts";
import { resultFor } from "../src/core/scores.ts";
import { bots } from "../src/games/snake-battle/bots/bots.ts";
import { snakeBattle } from "../src/games/snake-battle/game.ts";
import type { SnakeBattleView } from "../src/games/snake-battle/rules.ts";
import type { BattleSnake } from "../src/games/snake-battle/turn.ts";

const ROUNDS = 200;
/** It sees the rival and the apples as they were this long ago, and expects no turn since. */
const REACTION_MS = 350;
/** It aims each press at the middle of a turn, and is late by this much on average. */
const MEAN_LATENESS_MS = 50;
const WRONG_KEY_CHANCE = 0.02;

/** Where the rival would be after some more turns, if it went straight on. */
function carriedOn({ setup, snakes: [, rival] }: SnakeBattleView, turns: number): BattleSnake {
  let { body } = rival;
  for (let turn = 0; turn < turns && rival.direction; turn++) {
    const head = neighbour(setup, body[0], rival.direction);
    if (head !== OUTSIDE) body = [head, ...body.slice(0, -1)];
  }
  return { ...rival, body };
}

/** It chooses as `medium` does, from an old picture, and its fingers slip. */
function beginner(random: Random, speed: number): Bot<SnakeBattleView> {
  const choose = bots.medium(random);
  const turnMs = 1000 / speed;
  const lateChance = Math.exp(-turnMs / 2 / MEAN_LATENESS_MS);
  const seen: SnakeBattleView[] = [];

  return (view) => {
    seen.push(view);
    const turnsBehind = Math.floor(REACTION_MS / turnMs + random());
    const old = seen[Math.max(0, seen.length - 1 - turnsBehind)];
    const [own] = view.snakes;
    const rival = carriedOn(old, view.turn - old.turn);
    const wanted = choose({ ...view, apples: old.apples, snakes: [own, rival] });

    const heading = own.direction;
    if (!heading || wanted === heading) return wanted;
    if (random() < lateChance) return heading;
    const pressed = random() < WRONG_KEY_CHANCE ? pickOne(random, DIRECTIONS) : wanted;
    return pressed === OPPOSITE[heading] ? heading : pressed;
  };
}

function measure(setup: object, speed: number, rival: string): string {
  const results = { win: 0, draw: 0, loss: 0 };
  const turns: number[] = [];
  for (let seed = 0; seed < ROUNDS; seed++) {
    const match = new Match(snakeBattle, setup, seed);
    const players = [
      beginner(createRandom(seed, "beginner"), speed),
      bots[rival](createRandom(seed, "rival")),
    ];
    while (!match.outcome) match.play(players[match.toMove[0]](match.view()));
    results[resultFor(match.outcome, 0)]++;
    turns.push(match.view().turn);
  }
  const median = turns.sort((one, other) => one - other)[ROUNDS / 2];
  const { win, draw, loss } = results;
  return `${rival}: ${win} won, ${draw} drawn, ${loss} lost, ${Math.round(median / speed)} s`;
}

const [side = "11", mode = "walls", speed = "3"] = process.argv.slice(2);
const [width, height = width] = side.split("x").map(Number);
const setup = { width, height, mode };
for (const rival of ["easy", "medium"]) console.log(measure(setup, Number(speed), rival));
