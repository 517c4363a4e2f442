import type { GameDescription } from "../../core/description.ts";
import { oneOf } from "../../core/options.ts";
import type { Meta } from "../../core/recording.ts";
import { battlesnakeApi } from "./battlesnake.ts";
import type { SnakeBattleView } from "./rules.ts";
import type { SnakeBattleSetup } from "./setup.ts";
import { SETUP_OPTIONS } from "./setup.ts";

const PLAYERS = ["person", "easy", "medium", "best"] as const;
/** The sides of the square boards that are offered by name. */
export const SIDES = [7, 11, 15, 19] as const;
/** In turns a second. Records hold these, so they must never change. */
const SPEEDS = [2, 3, 4, 6, 9] as const;

const USUAL_SPEED = 3;

type Occupant = (typeof PLAYERS)[number];

export type SnakeBattleChoices = {
  readonly first: Occupant;
  readonly opponent: Occupant;
  readonly third: Occupant | "nobody";
  readonly fourth: Occupant | "nobody";
  readonly side: (typeof SIDES)[number];
  readonly mode: SnakeBattleSetup["mode"];
  readonly speed: (typeof SPEEDS)[number];
};

/** In turns a second. */
export function speedOf({ meta }: { readonly meta: Meta }): number {
  return SPEEDS.find((speed) => speed === meta.speed) ?? USUAL_SPEED;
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
    side: oneOf(SIDES, 11),
    mode: SETUP_OPTIONS.mode,
    speed: { ...oneOf(SPEEDS, USUAL_SPEED), kind: "condition" },
  },

  setupFor(chosen) {
    const { side, mode } = chosen;
    return { width: side, height: side, players: seatingFor(chosen).length, mode };
  },

  seatingFor,
  maxLinkMoves: 20_000,
  movesAtOnce: true,
  serverApi: battlesnakeApi,
};
