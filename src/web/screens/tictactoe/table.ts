/** Who sits where in a match of Jogo da Velha, and what the player chose. */
import * as v from "valibot";
import { otherSeat, type Seat } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { tictactoe } from "../../../games/tictactoe/game.ts";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import type { TictactoeView } from "../../../games/tictactoe/rules.ts";
import { startMatch } from "../../../library.ts";
import type { SessionPlan } from "../../kit/session.ts";
import { storedOptions } from "../../kit/storage.ts";

const opponentSchema = v.picklist(["medium", "best", "person"]);
export type Opponent = v.InferOutput<typeof opponentSchema>;

export const options = storedOptions(
  "options:tictactoe",
  v.object({ opponent: v.optional(opponentSchema, "medium") }),
);

export interface Table {
  readonly opponent: Opponent;
  /** The player's seat; 0 where two people play. */
  readonly seat: Seat;
}

const tableSchema = v.object({
  opponent: v.fallback(opponentSchema, "medium"),
  seat: v.fallback(v.picklist([0, 1]), 0),
});

export function tableOf(match: Match): Table {
  return v.parse(tableSchema, match.meta);
}

/** Against the same bot, the first move changes sides after each finished game. */
function nextSeat(opponent: Opponent, previous?: Match): Seat {
  if (opponent === "person" || !previous || tableOf(previous).opponent !== opponent) return 0;
  const { seat } = tableOf(previous);
  return previous.outcome ? otherSeat(seat) : seat;
}

export const plan: SessionPlan<TictactoeSetup, TictactoeView> = {
  game: tictactoe,
  newMatch(previous) {
    const { opponent } = options.value;
    const match = startMatch(tictactoe);
    match.meta = { opponent, seat: nextSeat(opponent, previous) };
    return match;
  },
  category(match) {
    const { width, height, line } = match.setup;
    return `${width}x${height}/${line}/${tableOf(match).opponent}`;
  },
  playerSeat: (match) => tableOf(match).seat,
};
