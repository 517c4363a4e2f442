import type { VNode } from "preact";
import type { Day } from "../../../core/daily.ts";
import { GAME_IDS, gameScreens } from "../../games/registry.ts";
import { resultsOn } from "./results.ts";
import "./marks.css";

/** The games that have a puzzle each day. */
export const DAILY_IDS = GAME_IDS.filter((id) => gameScreens[id].loadDaily);

/** A small mark for each of a day's puzzles: a ring, a full disc if solved, or else a dash. */
export function Marks({ day }: { day: Day }): VNode {
  const results = resultsOn(day);
  return (
    <span class="daily-marks" aria-hidden="true">
      {DAILY_IDS.map((id) => (
        <i key={id} data-solved={results[id]?.isSolved} />
      ))}
    </span>
  );
}
