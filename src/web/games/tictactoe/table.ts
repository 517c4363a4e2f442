/** What the player chose, and who sits where in a match of Jogo da Velha. */

import * as v from "valibot";
import { otherSeat, type Seat } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { tictactoe } from "../../../games/tictactoe/game.ts";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { PRESETS } from "../../../games/tictactoe/presets.ts";
import { LINES, SIDES, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { startMatch } from "../../../library.ts";
import { storedOptions } from "../../kit/storage.ts";
import type { SessionPlan } from "../../play/session.ts";

const opponentSchema = v.picklist(["easy", "medium", "best", "person"]);
const starterSchema = v.picklist(["alternate", "player", "opponent"]);

function within({ min, max }: { min: number; max: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const options = storedOptions(
  "options:tictactoe",
  v.object({
    opponent: v.optional(opponentSchema, "medium"),
    starter: v.optional(starterSchema, "alternate"),
    board: v.optional(v.picklist(["classic", "four", "five", "custom"]), "classic"),
    width: v.optional(within(SIDES), 4),
    height: v.optional(within(SIDES), 4),
    line: v.optional(within(LINES), 4),
    coach: v.optional(v.boolean(), false),
  }),
);

export function longestLine({ width, height }: TictactoeSetup): number {
  return Math.min(LINES.max, Math.max(width, height));
}

export function chosenSetup(): TictactoeSetup {
  const { board, width, height, line } = options.value;
  if (board !== "custom") return PRESETS[board];
  return { width, height, line: Math.min(line, longestLine(options.value)) };
}

const tableSchema = v.object({
  opponent: v.fallback(opponentSchema, "medium"),
  starter: v.fallback(starterSchema, "alternate"),
  /** The seat of the player, or of the first of two people. */
  seat: v.fallback(v.picklist([0, 1]), 0),
});
export type Table = v.InferOutput<typeof tableSchema>;

export function tableOf(match: Match): Table {
  return v.parse(tableSchema, match.meta);
}

export function isPersonsSeat({ opponent, seat }: Table, asked: Seat): boolean {
  return opponent === "person" || asked === seat;
}

export function categoryOf(
  { width, height, line }: TictactoeSetup,
  opponent: Table["opponent"] | "friend",
): string {
  return `${width}x${height}/${line}/${opponent}`;
}

/** Whether the match is of the kind that the options now ask for. */
export function isAsChosen(match: Match<TictactoeSetup>): boolean {
  const { opponent, starter } = tableOf(match);
  const isSameCategory =
    categoryOf(match.setup, opponent) === categoryOf(chosenSetup(), options.value.opponent);
  return isSameCategory && starter === options.value.starter;
}

/** When alternating, the first move changes sides after each finished game of one kind. */
function nextSeat(previous?: Match<TictactoeSetup>): Seat {
  const { starter } = options.value;
  if (starter !== "alternate") return starter === "player" ? 0 : 1;
  if (!previous || !isAsChosen(previous)) return 0;

  const { seat } = tableOf(previous);
  return previous.outcome ? otherSeat(seat) : seat;
}

export const plan: SessionPlan<TictactoeSetup, TictactoeView> = {
  game: tictactoe,
  newMatch(previous) {
    const { opponent, starter } = options.value;
    const match = startMatch(tictactoe, chosenSetup());
    match.meta = { opponent, starter, seat: nextSeat(previous) };
    return match;
  },
  category: (match) => categoryOf(match.setup, tableOf(match).opponent),
  playerSeat: (match) => tableOf(match).seat,
};
