/** Playing one level of the campaign: what its tries do to the stars, the run and its record. */

import { caper } from "../../../../games/caper/game.ts";
import { parseMap } from "../../../../games/caper/map.ts";
import type { CaperSetup, CaperView } from "../../../../games/caper/rules.ts";
import { type Solution, solveLevel } from "../../../../games/caper/solver/solve.ts";
import { startMatch } from "../../../../library.ts";
import type { SessionPlan } from "../../../play/plans.ts";
import type { Comparison } from "../../../play/records.ts";
import type { Session } from "../../../play/session.ts";
import type { ListedLevel, ListedSeries } from "./catalogue.ts";
import { awardStars, changeRun, recordRun, runIn, slotOfRun } from "./progress.ts";
import type { SeriesRun, Win } from "./scoring.ts";
import { afterDeath, afterRestart, afterWin, gemsOf, starsFor } from "./scoring.ts";

export type CaperSession = Session<CaperSetup, CaperView>;

export interface LevelResult {
  readonly win: Win | null;
  /** The run with this result counted. It is `null` where no run counts it. */
  readonly run: SeriesRun | null;
  /** Set when this result completed the series. */
  readonly runComparison: Comparison | null;
}

export class Attempt {
  readonly level: ListedLevel;
  /** The series whose run this is part of. It is `null` in practice. */
  readonly series: ListedSeries | null;
  readonly plan: SessionPlan<CaperSetup, CaperView>;
  /** The screen sets it when its worker has solved the level. */
  solution: Solution | undefined;
  /** Of the latest try that ended in this tab. */
  result: LevelResult | null = null;

  constructor(level: ListedLevel, series: ListedSeries | null) {
    this.level = level;
    this.series = series;
    this.plan = {
      game: caper,
      slot: series ? slotOfRun(series.id) : caper.id,
      newMatch() {
        const match = startMatch(caper, { map: level.map });
        if (level.isOwn) match.meta.levelName = level.title;
        return match;
      },
      resumes: (saved) => saved.setup.map === level.map,
      category: () => level.progressKey,
      // This runs before the flight is shown, so a reload in mid-air changes nothing.
      onFinish: (match) => this.#count(match.view(0), match.meta.assisted === true),
      allowsHelp: true,
    };
  }

  /** True once the run is at another level, because of a win here or in another tab. */
  get hasRunMovedOn(): boolean {
    const { series, level } = this;
    return series !== null && series.levels[runIn(series).index].id !== level.id;
  }

  noteHint(session: CaperSession): void {
    session.markAssisted();
    this.#changeRun((run) => ({ ...run, assisted: true }));
  }

  restart(session: CaperSession): void {
    if (session.catchUp()) return;
    if (session.hasBegun && !session.match.outcome) this.#changeRun(afterRestart);
    session.restart();
  }

  #count(view: CaperView, wasHelped: boolean): void {
    const win = view.flight.ending === "escaped" ? this.#winOf(view) : null;
    if (win && !wasHelped) awardStars(this.level, starsFor(win));

    const run = this.#changeRun((before) => ({
      ...(win ? afterWin(before, win) : afterDeath(before)),
      assisted: before.assisted || wasHelped,
    }));
    const { series } = this;
    const isComplete = series && run?.index === series.levels.length;
    this.result = { win, run, runComparison: isComplete ? recordRun(series, run) : null };
  }

  #winOf(view: CaperView): Win {
    // Only a very quick win on a slow device comes before the worker's answer.
    const { par } = this.solution ?? solveLevel(parseMap(this.level.map));
    return { gems: gemsOf(view), overPar: par === undefined ? null : view.leaps - par };
  }

  #changeRun(change: (run: SeriesRun) => SeriesRun): SeriesRun | null {
    return this.series && changeRun(this.series, this.level, change);
  }
}
