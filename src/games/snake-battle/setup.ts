import type { Random, Seat } from "../../core/game.ts";
import type { Options } from "../../core/options.ts";
import { oneOf, readSetup, wholeNumber } from "../../core/options.ts";
import { createRandom, pickOne, shuffled } from "../../core/random.ts";

export interface SnakeBattleSetup {
  readonly width: number;
  readonly height: number;
  readonly players: number;
  /** `walls`: the edges kill. `wrap`: they join. */
  readonly mode: "walls" | "wrap";
}

const SIDE = wholeNumber({ fallback: 11, min: 7, max: 25 });

export const SETUP_OPTIONS: Options<SnakeBattleSetup> = {
  width: SIDE,
  height: SIDE,
  players: wholeNumber({ fallback: 2, min: 2, max: 4 }),
  mode: oneOf(["walls", "wrap"]),
};

export function parseSetup(input: unknown): SnakeBattleSetup {
  return readSetup(SETUP_OPTIONS, input);
}

export function seats({ players }: SnakeBattleSetup): readonly Seat[] {
  return Array.from({ length: players }, (_, seat) => seat);
}

/** Where the snakes start, by seat, and the first apples. */
export function drawStart(
  setup: SnakeBattleSetup,
  seed: number,
): { heads: number[]; apples: number[] } {
  const { width, height, players } = setup;
  const random = createRandom(seed, "start");

  // A place is described for the top left corner, and mirrored into the others.
  const margin = { x: Math.floor(width / 4), y: Math.floor(height / 4) };
  // The apple is one diagonal step from the head, to one side or the other.
  const side = pickOne(random, [1, -1]);
  const appleSpot = { x: margin.x + side, y: margin.y - side };
  const inCorner = ({ x, y }: typeof margin, { right, bottom }: Corner): number =>
    (bottom ? height - 1 - y : y) * width + (right ? width - 1 - x : x);

  const corners = shuffled(random, shuffled(random, DIAGONALS).flat().slice(0, players));
  const heads = corners.map((corner) => inCorner(margin, corner));
  const apples = corners.map((corner) => inCorner(appleSpot, corner));
  apples.push(fairestMiddle(setup, heads, random));
  return { heads, apples: apples.sort((one, other) => one - other) };
}

interface Corner {
  readonly right: boolean;
  readonly bottom: boolean;
}

/** Two snakes start at the two ends of one of these. */
const DIAGONALS: readonly (readonly Corner[])[] = [
  [
    { right: false, bottom: false },
    { right: true, bottom: true },
  ],
  [
    { right: true, bottom: false },
    { right: false, bottom: true },
  ],
];

/** An even side has two middles. This takes the cell whose distances to the heads differ least. */
function fairestMiddle(setup: SnakeBattleSetup, heads: number[], random: Random): number {
  const middlesOf = (side: number): number[] => [Math.floor((side - 1) / 2), Math.floor(side / 2)];
  const cells = middlesOf(setup.height).flatMap((y) =>
    middlesOf(setup.width).map((x) => y * setup.width + x),
  );

  function unfairness(cell: number): number {
    const distances = heads.map((head) => distance(setup, head, cell));
    return Math.max(...distances) - Math.min(...distances);
  }
  return shuffled(random, cells).sort((one, other) => unfairness(one) - unfairness(other))[0];
}

/** The steps from one cell to another, if nothing is in the way. */
export function distance(
  { width, height, mode }: SnakeBattleSetup,
  from: number,
  to: number,
): number {
  const across = Math.abs((from % width) - (to % width));
  const down = Math.abs(Math.floor(from / width) - Math.floor(to / width));
  if (mode === "walls") return across + down;
  return Math.min(across, width - across) + Math.min(down, height - down);
}
