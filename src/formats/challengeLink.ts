/** A challenge in a link: a recording without moves, whose `meta` holds the score to beat. */

import * as v from "valibot";
import { conditionsIn } from "../core/description.ts";
import { type Challenge, isScoredSolo } from "./challenge.ts";
import { formatLink, linkError, parseLink } from "./link.ts";
import { loadLinkedMatch } from "./replayLink.ts";

const MOST_BYTES = 64 * 1024;
const toBeatSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

export function formatChallengeLink({ start, toBeat }: Challenge): string {
  const sent = start.at(0);
  sent.meta.toBeat = toBeat;
  return formatLink(sent.save(), MOST_BYTES);
}

export function parseChallengeLink(data: string): Challenge {
  const start = loadLinkedMatch(parseLink(data, MOST_BYTES));
  const { toBeat } = start.meta;
  const conditions = conditionsIn(start.game, start.meta);
  const hasWrongCondition = Object.keys(conditions).some(
    (key) => key in start.meta && start.meta[key] !== conditions[key],
  );
  const isPlayable = isScoredSolo(start) && start.moves.length === 0 && !start.outcome;
  if (!v.is(toBeatSchema, toBeat) || hasWrongCondition || !isPlayable) {
    throw linkError("link-damaged");
  }

  start.meta = conditions;
  return { start, toBeat };
}
