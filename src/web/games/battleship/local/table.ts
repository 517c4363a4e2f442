/** Who sits where in a match on this device, and what the player chose. */
import * as v from "valibot";
import { otherSeat, type Seat } from "../../../../core/game.ts";
import type { Match } from "../../../../core/match.ts";
import { battleship } from "../../../../games/battleship/game.ts";
import type { BattleshipSetup } from "../../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../../games/battleship/view.ts";
import { startMatch } from "../../../../library.ts";
import { storedOptions } from "../../../kit/storage.ts";
import type { Session, SessionPlan } from "../../../play/session.ts";

export type BattleshipSession = Session<BattleshipSetup, BattleshipView>;
type BattleshipMatch = Match<BattleshipSetup, BattleshipView>;

const RIVALS = ["easy", "medium", "best", "person"] as const;

const choicesSchema = v.object({
  opponent: v.optional(v.picklist(["solo", ...RIVALS]), "solo"),
  fleet: v.optional(v.picklist(["small", "classic"]), "small"),
  touching: v.optional(v.boolean(), true),
  extraShot: v.optional(v.boolean(), false),
});
export type Choices = v.InferOutput<typeof choicesSchema>;

export const options = storedOptions("options:battleship", choicesSchema);

export interface Table {
  readonly opponent: Choices["opponent"];
  /** The player's seat; Player 1's where two people play. */
  readonly seat: Seat;
}

const duelTableSchema = v.object({
  opponent: v.fallback(v.picklist(RIVALS), "medium"),
  seat: v.fallback(v.picklist([0, 1]), 0),
});

export function tableOf({ setup, meta }: BattleshipMatch): Table {
  return setup.mode === "solo" ? { opponent: "solo", seat: 0 } : v.parse(duelTableSchema, meta);
}

type MatchKind = Omit<Choices, "opponent"> & { readonly opponent: Choices["opponent"] | "friend" };

/** Solo, every shot earns another, so that choice makes no category of its own. */
export function categoryOf({ opponent, fleet, touching, extraShot }: MatchKind): string {
  const sea = `${fleet}/${touching ? "touching" : "apart"}`;
  if (opponent === "solo") return `solo/${sea}`;
  return `duel/${sea}/${extraShot ? "extra" : "single"}/${opponent}`;
}

export function chosenDuel(): BattleshipSetup {
  const { fleet, touching, extraShot } = options.value;
  return { mode: "duel", fleet, touching, extraShot };
}

/** Whether the options, as they now stand, ask for a match like this one. */
export function isAsChosen(match: BattleshipMatch): boolean {
  return plan.category(match) === categoryOf(options.value);
}

/** In a run of like duels, the first shot changes sides after each finished game. */
function nextSeat(previous?: BattleshipMatch): Seat {
  if (!previous || !isAsChosen(previous)) return 0;
  const { seat } = tableOf(previous);
  return previous.outcome ? otherSeat(seat) : seat;
}

export const plan: SessionPlan<BattleshipSetup, BattleshipView> = {
  game: battleship,
  newMatch(previous) {
    const { opponent, fleet, touching } = options.value;
    if (opponent === "solo") return startMatch(battleship, { fleet, touching });

    const match = startMatch(battleship, chosenDuel());
    match.meta = { opponent, seat: nextSeat(previous) };
    return match;
  },
  category: (match) => categoryOf({ ...match.setup, ...tableOf(match) }),
  playerSeat: (match) => tableOf(match).seat,
};
