/** A challenge in a link: a recording without moves, whose `meta` holds the score to beat. */
import * as v from "valibot";
import { MAX_MAP_BYTES } from "../games/caper/mapText.ts";
import { SPEEDS } from "../games/snake/speeds.ts";
import { type Challenge, isScoredSolo } from "./challenge.ts";
import { formatLink, linkError, parseLink } from "./link.ts";
import { loadLinkedMatch } from "./replayLink.ts";

const termsSchema = v.object({
  toBeat: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  speed: v.optional(v.picklist(SPEEDS)),
});

export function formatChallengeLink({ start, toBeat }: Challenge): string {
  const sent = start.at(0);
  sent.meta.toBeat = toBeat;
  return formatLink(sent.save(), MAX_MAP_BYTES);
}

export function parseChallengeLink(data: string): Challenge {
  const start = loadLinkedMatch(parseLink(data, MAX_MAP_BYTES));
  const terms = v.safeParse(termsSchema, start.meta);
  const isPlayable = isScoredSolo(start) && start.moves.length === 0 && !start.outcome;
  if (!terms.success || !isPlayable) throw linkError("link-damaged");

  const { toBeat, ...meta } = terms.output;
  start.meta = meta;
  return { start, toBeat };
}
