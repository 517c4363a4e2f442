import type { Bot, Random } from "../../core/game.ts";
import { pickOne } from "../../core/random.ts";
import { formatLeap, LEAPS } from "./notation.ts";
import type { CaperView } from "./rules.ts";

export function randomBot(random: Random): Bot<CaperView> {
  return () => formatLeap(pickOne(random, LEAPS));
}
