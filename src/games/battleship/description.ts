import type { GameDescription } from "../../core/description.ts";
import { oneOf } from "../../core/options.ts";
import type { BattleshipSetup } from "./setup.ts";
import { SETUP_OPTIONS } from "./setup.ts";
import type { BattleshipView } from "./view.ts";

export type BattleshipChoices = {
  readonly opponent: "solo" | "easy" | "medium" | "best" | "person";
  readonly fleet: BattleshipSetup["fleet"];
  readonly touching: boolean;
  readonly extraShot: boolean;
};

export const description: GameDescription<BattleshipSetup, BattleshipView, BattleshipChoices> = {
  options: {
    opponent: oneOf(["solo", "easy", "medium", "best", "person"]),
    fleet: SETUP_OPTIONS.fleet,
    touching: SETUP_OPTIONS.touching,
    extraShot: SETUP_OPTIONS.extraShot,
  },

  // Alone, the player fires every shot, so `extraShot` would change nothing.
  setupFor: ({ opponent, fleet, touching, extraShot }) =>
    opponent === "solo" ? { fleet, touching } : { mode: "duel", fleet, touching, extraShot },

  categoryName({ setup, opponent }) {
    const sea = `${setup.fleet}/${setup.touching ? "touching" : "apart"}`;
    if (setup.mode === "solo") return `solo/${sea}`;
    return `duel/${sea}/${setup.extraShot ? "extra" : "single"}/${opponent}`;
  },

  onlineSetup: { mode: "duel" },
  hasSecrets: true,
};
