import { CELL_NAMES } from "../../../games/battleship/sea.ts";
import type { BattleshipTexts } from "../../../messages/games/battleship/play.ts";
import { type Chart, type Radar, shipOn } from "./chart.ts";

export function percentOf(share: number): number {
  return Math.round(100 * share);
}

/** All that is drawn on each cell, in words: "C4, Boat, sunk, last shot". */
export function cellNames(chart: Chart, radar: Radar | undefined, text: BattleshipTexts): string[] {
  const answers = new Map(chart.shots.map((shot) => [shot.cell, shot.answer]));

  return CELL_NAMES.map((cell, index) => {
    const ship = shipOn(chart, cell);
    const answer = ship?.sunk ? "sunk" : answers.get(cell);
    const facts = [
      cell,
      ship && text.ships[ship.kind],
      answer && text.answers[answer],
      !ship && !answer && text.empty,
      cell === chart.shots.at(-1)?.cell && text.lastShot,
      radar && !answer && text.radar.chance(percentOf(radar.chances[index])),
      cell === radar?.hint && text.radar.hint,
    ];
    return facts.filter(Boolean).join(", ");
  });
}
