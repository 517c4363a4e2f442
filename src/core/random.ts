/**
 * Seeded randomness. Recordings depend on these exact sequences, so they never change: the tests
 * pin them.
 */
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { coreError } from "./coreErrors.ts";
import { quote } from "./errors.ts";
import type { Random } from "./game.ts";

export const SEED_COUNT = 0x1_0000_0000;
const GOLDEN_RATIO = 0x9e3779b9;

export function checkSeed(seed: number): number {
  if (!Number.isInteger(seed) || seed < 0 || seed >= SEED_COUNT) {
    throw coreError("seed-invalid", { value: quote(seed) });
  }
  return seed >>> 0;
}

/** MurmurHash3's finalizer: neighbouring inputs give unrelated outputs. */
function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/**
 * One seed gives many unrelated sequences, told apart by `purpose` and `index`: the seventh apple
 * is `createRandom(seed, "apple", 7)`. So a state needs to keep no generator, only the seed.
 */
export function createRandom(seed: number, purpose: string, index = 0): Random {
  let stream = scramble(index + GOLDEN_RATIO);
  for (let place = 0; place < purpose.length; place++) {
    stream = scramble(stream ^ purpose.charCodeAt(place));
  }

  const state = [1, 2, 3, 4].map((word) => {
    const offset = Math.imul(word, GOLDEN_RATIO);
    return scramble(scramble(seed + offset) ^ scramble(stream - offset));
  });
  const generator = xoroshiro128plusFromState(state);
  return () => (generator.next() >>> 0) / SEED_COUNT;
}

/** A whole number from 0 to `count - 1`. Its bias, at most `count` in 2³², is far below notice. */
export function randomBelow(random: Random, count: number): number {
  return Math.floor(random() * count);
}

export function pickOne<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomBelow(random, items.length)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const chosen = randomBelow(random, last + 1);
    [order[last], order[chosen]] = [order[chosen], order[last]];
  }
  return order;
}
