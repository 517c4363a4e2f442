import type { SharedBot } from "../../../../../formats/botLink.ts";
import { checksumOf } from "../../../../../formats/checksum.ts";
import { drawId } from "../../../../../library.ts";
import { addBot, botsOf, makeBot } from "./botStore.ts";
import type { KeptBot } from "./keptBot.ts";

/** Keeps a copy of a link's bot. A link opened again finds its copy, unless that was edited. */
export function keepLinkedBot(shared: SharedBot): KeptBot {
  const mark = `link-${checksumOf(JSON.stringify(shared))}-`;
  const earlier = botsOf(shared.game).find(
    ({ id, code }) => id.startsWith(mark) && code === shared.code,
  );
  if (earlier) return earlier;

  const copy = makeBot(shared, mark + drawId());
  addBot(copy);
  return copy;
}
