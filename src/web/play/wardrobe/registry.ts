/** The items that are earned by play, and the records that earn each. All others are free. */
import type { GameId } from "../../../games/registry.ts";
import type { Item } from "../../kit/garden/look.ts";
import type { Records, Tally } from "../records.ts";

/** Something that a player does in a game, counted from that game's records. */
interface Feat {
  readonly name: "bestScore" | "gamesPlayed" | "boardsFilled" | "roundsWon";
  readonly game: GameId;
  countIn(tallies: Readonly<Record<string, Tally>>): number;
}

export interface Prize {
  readonly item: Item;
  readonly feat: Feat;
  readonly needed: number;
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

const BEST_SCORE: Feat = {
  name: "bestScore",
  game: "snake",
  countIn: (tallies) => Math.max(0, ...Object.values(tallies).map(({ best }) => best ?? 0)),
};

const GAMES_PLAYED: Feat = {
  name: "gamesPlayed",
  game: "snake",
  countIn: (tallies) =>
    sum(Object.values(tallies).map(({ wins, draws, losses }) => wins + draws + losses)),
};

const BOARDS_FILLED: Feat = {
  name: "boardsFilled",
  game: "snake",
  countIn: (tallies) => sum(Object.values(tallies).map(({ wins }) => wins)),
};

const ROUNDS_WON: Feat = {
  name: "roundsWon",
  game: "snake-battle",
  // Rounds among bots alone have tallies too, and only the stored name tells them apart.
  countIn: (tallies) =>
    sum(Object.entries(tallies).map(([name, { wins }]) => (name.includes("person") ? wins : 0))),
};

/** Roughly from the easiest to the hardest. */
export const PRIZES: readonly Prize[] = [
  { item: "watermelon", feat: BEST_SCORE, needed: 10 },
  { item: "pineapple", feat: ROUNDS_WON, needed: 3 },
  { item: "hearts", feat: BEST_SCORE, needed: 25 },
  { item: "cashew", feat: GAMES_PLAYED, needed: 20 },
  { item: "lightning", feat: ROUNDS_WON, needed: 10 },
  { item: "midnight", feat: BEST_SCORE, needed: 40 },
  { item: "snow", feat: ROUNDS_WON, needed: 25 },
  { item: "stars", feat: BEST_SCORE, needed: 60 },
  { item: "gold", feat: BOARDS_FILLED, needed: 1 },
];

export function progressTowards({ feat }: Prize, records: Records): number {
  return feat.countIn(records[feat.game]?.categories ?? {});
}
