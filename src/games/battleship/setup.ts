import { type Options, oneOf, readSetup } from "../../core/options.ts";

export interface BattleshipSetup {
  readonly mode: "solo" | "duel";
  readonly fleet: "small" | "classic";
  /** Whether ships may touch. If not, they may not even meet at a corner. */
  readonly touching: boolean;
  /** Whether a hit earns another shot. */
  readonly extraShot: boolean;
}

export const SETUP_OPTIONS: Options<BattleshipSetup> = {
  mode: oneOf(["solo", "duel"]),
  fleet: oneOf(["small", "classic"]),
  touching: oneOf([true, false]),
  extraShot: oneOf([false, true]),
};

export function parseSetup(input: unknown): BattleshipSetup {
  return readSetup(SETUP_OPTIONS, input);
}
