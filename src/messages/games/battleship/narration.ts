/** What a replay says about this game. */
import type { Dictionary } from "../../language.ts";

const en = {
  bots: { easy: "Cadet bot", medium: "Captain bot", best: "Admiral bot" },
  seaOf: (name: string): string => `Fleet: ${name}`,
  placedFleet: "fleet placed",
  fleetSunk: "Fleet sunk",
};

const pt: typeof en = {
  bots: { easy: "Robô Grumete", medium: "Robô Capitão", best: "Robô Almirante" },
  seaOf: (name) => `Frota: ${name}`,
  placedFleet: "frota a postos",
  fleetSunk: "Frota afundada",
};

export const battleshipNarration: Dictionary<typeof en> = { en, "pt-BR": pt };
