/** What a replay says about this game. */
import type { Dictionary } from "../../language.ts";

const en = {
  leapt: (angle: number, power: number): string => `Angle ${angle}°, power ${power}`,
  ends: { escaped: "Escaped", fell: "Fell", exploded: "Blew up", rested: "Stopped" },
};

const pt: typeof en = {
  leapt: (angle, power) => `Ângulo ${angle}°, força ${power}`,
  ends: { escaped: "Escapou", fell: "Caiu", exploded: "Explodiu", rested: "Parou" },
};

export const caperNarration: Dictionary<typeof en> = { en, "pt-BR": pt };
