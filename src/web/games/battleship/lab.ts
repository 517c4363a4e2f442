import example from "../../../../examples/battleship.js?raw";
import { otherSeat } from "../../../core/game.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { battleshipGuide } from "../../../messages/games/battleship/botGuide.ts";
import { inLanguage } from "../../kit/settings.ts";
import { itsValue } from "../../play/labCells.ts";
import type { LabGame } from "../../play/labGame.ts";

const IN_ENEMY_SEA = {
  "shots.*.cell": itsValue,
  "sunk.*.cells.*": itsValue,
  "enemyFleet.*.cells.*": itsValue,
};
const IN_OWN_SEA = { "fleet.*.cells.*": itsValue, "received.*.cell": itsValue };

/** A duel's stage shows each seat's own sea, in the order of the seats. */
function seaAt(index: number): string {
  return `figure:nth-child(${index + 1}) .cell-grid`;
}

export const labGame: LabGame = {
  example,
  guide: battleshipGuide,
  loadMissions: async () => [(await import("./missions/course.ts")).course],
  presets: () =>
    ["solo", "duel"].flatMap((mode) =>
      [true, false].flatMap((touching) =>
        ["small", "classic"].map((fleet) => ({
          name: mode === "duel" ? inLanguage(battleshipGuide).duel : undefined,
          setups: [{ mode, fleet, touching }],
          isQuick: mode === "solo",
        })),
      ),
    ),
  classSetup: () => ({ mode: "solo", fleet: "classic", touching: true }),
  grids({ setup, seat }: BattleshipView) {
    if (setup.mode === "solo") return [{ selector: seaAt(0), values: IN_ENEMY_SEA }];
    return [
      { selector: seaAt(otherSeat(seat)), values: IN_ENEMY_SEA },
      { selector: seaAt(seat), values: IN_OWN_SEA },
    ];
  },
};
