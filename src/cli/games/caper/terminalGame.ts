import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import type { TerminalGame } from "../terminalGame.ts";
import { drawFlight, framesOf } from "./flight.ts";
import { CaperInput } from "./input.ts";
import { levelAfter, readLevel, shippedLevelOf, shippedLevels } from "./levels.ts";

const REST_MS = 700;

export const caperTerminal: TerminalGame<CaperSetup, CaperView> = {
  draw: drawFlight,
  frames: framesOf,
  restMs: () => REST_MS,
  subtitle: (setup) => shippedLevelOf(setup)?.title ?? "",
  createInput: () => new CaperInput(),
  levels: { list: shippedLevels, read: readLevel, after: levelAfter },
};
