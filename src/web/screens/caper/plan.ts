import { caper } from "../../../games/caper/game.ts";
import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import { startMatch } from "../../../library.ts";
import type { SessionPlan } from "../../kit/session.ts";

export const plan: SessionPlan<CaperSetup, CaperView> = {
  game: caper,
  newMatch: () => startMatch(caper),
  // Each level has its own record, under the name of its file.
  category: () => "Medio03",
};
