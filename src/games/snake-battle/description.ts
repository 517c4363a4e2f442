import type { GameDescription } from "../../core/description.ts";
import { oneOf } from "../../core/options.ts";
import type { Meta } from "../../core/recording.ts";
import { battlesnakeApi } from "./battlesnake.ts";
import type { SnakeBattleView } from "./rules.ts";
import type { SnakeBattleSetup } from "./setup.ts";
import { SETUP_OPTIONS } from "./setup.ts";

const PLAYERS = ["person", "easy", "medium", "best"] as const;
/** The boards that are offered by name: a square one's side, or the one for an upright phone. */
export const BOARDS = [7, 11, 15, 19, "11x15"] as const;
/** In turns a second. Records hold these, so they must never change. */
const SPEEDS = [2, 3, 4, 6, 9] as const;

const USUAL_SPEED = 3;

type Occupant = (typeof PLAYERS)[number];

export type SnakeBattleChoices = {
  readonly first: Occupant;
  readonly opponent: Occupant;
  readonly third: Occupant | "nobody";
  readonly fourth: Occupant | "nobody";
  readonly side: (typeof BOARDS)[number];
  readonly mode: SnakeBattleSetup["mode"];
  readonly speed: (typeof SPEEDS)[number];
};

/** In turns a second. */
export function speedOf({ meta }: { readonly meta: Meta }): number {
  return SPEEDS.find((speed) => speed === meta.speed) ?? USUAL_SPEED;
}

export function sizeOf(side: SnakeBattleChoices["side"]): { width: number; height: number } {
  return side === "11x15" ? { width: 11, height: 15 } : { width: side, height: side };
}

function seatingFor({ first, opponent, third, fourth }: SnakeBattleChoices): string[] {
  return [first, opponent, third, fourth].filter((occupant) => occupant !== "nobody");
}

export const description: GameDescription<SnakeBattleSetup, SnakeBattleView, SnakeBattleChoices> = {
  options: {
    first: oneOf(PLAYERS),
    opponent: oneOf(PLAYERS, "easy"),
    third: oneOf(["nobody", ...PLAYERS]),
    fourth: oneOf(["nobody", ...PLAYERS]),
    side: oneOf(BOARDS, 11),
    mode: SETUP_OPTIONS.mode,
    speed: { ...oneOf(SPEEDS, USUAL_SPEED), kind: "condition" },
  },

  setupFor(chosen) {
    const { side, mode } = chosen;
    return { ...sizeOf(side), players: seatingFor(chosen).length, mode };
  },

  seatingFor,
  maxLinkMoves: 20_000,
  movesAtOnce: true,
  serverApi: battlesnakeApi,
};
