/** Stars, lives and points. They belong to the campaign: the game's rules know none of them. */
import { CODES } from "../../../../games/caper/blocks.ts";
import { parseMap } from "../../../../games/caper/map.ts";
import type { CaperView } from "../../../../games/caper/rules.ts";
import { STARS, type Star } from "./stars.ts";

export const LIVES = 5;
/** A win within this many leaps of par earns a star. */
export const NEAR_PAR = 2;

export const POINTS = { win: 500, gem: 100, atPar: 300, nearPar: 100, death: 100, restart: 50 };

/** A run through a series. */
export interface SeriesRun {
  /** The level being played, from 0. */
  readonly index: number;
  readonly lives: number;
  readonly points: number;
  /** A hint was used, so the points set no record. */
  readonly assisted: boolean;
}

export const NEW_RUN: SeriesRun = { index: 0, lives: LIVES, points: 0, assisted: false };

export function isUnderWay({ index, lives }: SeriesRun): boolean {
  return index > 0 || lives < LIVES;
}

/** Stars add up over tries, so each can be won in a different try. */
export function joinStars(held: readonly Star[], earned: readonly Star[]): Star[] {
  return STARS.filter((star) => held.includes(star) || earned.includes(star));
}

export interface Gems {
  readonly taken: number;
  readonly total: number;
}

export function gemsOf(view: CaperView): Gems {
  const count = (blocks: readonly number[]): number =>
    blocks.filter((code) => code === CODES.gem).length;
  const total = count(parseMap(view.setup.map).blocks);
  return { taken: total - count(view.blocks), total };
}

export interface Win {
  readonly gems: Gems;
  /** Leaps beyond par; `null` in a level whose par is unknown. */
  readonly overPar: number | null;
}

/** Where par is unknown, any win counts as near it. */
export function starsFor({ gems, overPar }: Win): Star[] {
  const earned = { win: true, gems: gems.taken === gems.total, par: (overPar ?? 0) <= NEAR_PAR };
  return STARS.filter((star) => earned[star]);
}

export function pointsFor(win: Win): number {
  const points = POINTS.win + win.gems.taken * POINTS.gem;
  if (win.overPar === 0) return points + POINTS.atPar;
  return starsFor(win).includes("par") ? points + POINTS.nearPar : points;
}

export function afterWin(run: SeriesRun, win: Win): SeriesRun {
  return { ...run, index: run.index + 1, points: run.points + pointsFor(win) };
}

export function afterDeath(run: SeriesRun): SeriesRun {
  return { ...run, lives: run.lives - 1, points: Math.max(run.points - POINTS.death, 0) };
}

export function afterRestart(run: SeriesRun): SeriesRun {
  return { ...run, points: Math.max(run.points - POINTS.restart, 0) };
}

/** After a game over, play goes on from the same level with the score reset. */
export function continued(run: SeriesRun): SeriesRun {
  return run.lives > 0 ? run : { ...NEW_RUN, index: run.index };
}
