/** Release 1 kept one bot for each game, without a name. It becomes that game's first named bot. */
import * as v from "valibot";
import { checksumOf } from "../../../../../formats/checksum.ts";
import type { GameId } from "../../../../../games/registry.ts";
import type { KeptBot } from "./keptBot.ts";

export const releasedBotSchema = v.object({
  code: v.optional(v.nullable(v.string()), null),
  /** The latest first. */
  earlier: v.optional(v.array(v.string()), []),
});
export type ReleasedBot = v.InferOutput<typeof releasedBotSchema>;

export function releasedKeyOf(game: GameId): string {
  return `lab:bot:${game}`;
}

/**
 * `null` if nothing was ever written. The id comes from the code, so the same bot is never added
 * twice, while the backups of two computers give two bots.
 */
export function fromRelease1(game: GameId, released: ReleasedBot, name: string): KeptBot | null {
  const { code, earlier } = released;
  if (code === null && earlier.length === 0) return null;

  return {
    id: `first-${game}-${checksumOf(code ?? earlier[0])}`,
    game,
    name,
    author: "",
    code,
    changed: 0,
    versions: [...new Set(earlier)].map((each) => ({ code: each, time: 0, hasRun: false })),
    isDeleted: false,
  };
}
