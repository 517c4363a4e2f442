import type { SetupFlags } from "../choices.ts";

/** As `--bot`, it seats a person where the bot would sit. */
export const NO_BOT = "none";

export interface PlayFlags extends SetupFlags {
  readonly bot?: string;
  readonly seat?: string;
  readonly seed?: string;
  readonly speed?: string;
  readonly save?: string;
}
