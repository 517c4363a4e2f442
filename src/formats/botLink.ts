/** A bot in a link: a line each for its game, its name and its author, and then its code. */
import { type GameId, isGameId } from "../games/registry.ts";
import { formatLink, linkError, parseLink } from "./link.ts";
import { tidyName } from "./names.ts";

const MOST_BYTES = 128 * 1024;
const GAME_ID = /^[a-z][a-z0-9-]*$/;

export interface SharedBot {
  readonly game: GameId;
  readonly name: string;
  /** It may be empty. */
  readonly author: string;
  readonly code: string;
}

/** Throws a `GameError` for a bot that should go as a file instead. */
export function formatBotLink({ game, name, author, code }: SharedBot): string {
  return formatLink([game, tidyName(name), tidyName(author), code].join("\n"), MOST_BYTES);
}

export function parseBotLink(data: string): SharedBot {
  const [game, name = "", author, ...lines] = parseLink(data, MOST_BYTES).split(/\r\n?|\n/);
  const isWhole = GAME_ID.test(game) && tidyName(name) !== "" && lines.length > 0;
  if (!isWhole) throw linkError("link-damaged");
  // The checksum was right, so a game unknown here is one that a later version added.
  if (!isGameId(game)) throw linkError("link-newer");

  return { game, name: tidyName(name), author: tidyName(author), code: lines.join("\n") };
}
