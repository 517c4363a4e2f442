/** What each kind of block does. Cells hold only a code, and all of a kind share one behaviour. */
import { SPRING_BOOST } from "./tuning.ts";

export const CODES = {
  empty: 0,
  stone: 1,
  rock: 2,
  ice: 3,
  spring: 4,
  glue: 5,
  bomb: 6,
  gem: 7,
  key: 8,
  door: 9,
} as const;

export type BlockName = keyof typeof CODES;

/** By code. */
export const BLOCK_NAMES = Object.keys(CODES) as readonly BlockName[];

/** How a leap ends. All but `rested` end the game too. */
export type Ending = "rested" | "escaped" | "fell" | "exploded";

export type EventKind =
  | "leapt"
  | "sprung"
  | "crumbled"
  | "bounced"
  | "bumped"
  | "slid"
  | "clung"
  | "landed"
  | "collected"
  | "unlocked"
  | "opened"
  | Exclude<Ending, "rested">;

/** What a block may do to the leap that meets it. */
export interface Encounter {
  report(kind: EventKind, cell: number): void;
  /** Takes a block off the sheet, and reports that as `kind`. */
  remove(kind: EventKind, cell: number): void;
  openDoors(): void;
  endGame(ending: Exclude<Ending, "rested">, cell: number): void;
}

type Reaction = ((leap: Encounter, cell: number) => void) | null;

export interface Block {
  readonly solid: boolean;
  /** Play can take it off the sheet. */
  readonly removable: boolean;
  /** The Traço slides on its top. */
  readonly slippery: boolean;
  /** The Traço clings to its sides. */
  readonly sticky: boolean;
  /** Multiplies the speed of a leap from its top. */
  readonly boost: number;
  readonly onTakeOff: Reaction;
  readonly onTouch: Reaction;
  /** For the ring: the whole Traço has left the sheet here. */
  readonly onLeave: Reaction;
}

const EMPTY: Block = {
  solid: false,
  removable: false,
  slippery: false,
  sticky: false,
  boost: 1,
  onTakeOff: null,
  onTouch: null,
  onLeave: null,
};

function block(differences: Partial<Block>): Block {
  return { ...EMPTY, ...differences };
}

const BEHAVIOURS: Readonly<Record<BlockName, Block>> = {
  empty: block({}),
  stone: block({ solid: true }),
  rock: block({
    solid: true,
    removable: true,
    onTakeOff: (leap, cell) => leap.remove("crumbled", cell),
  }),
  ice: block({ solid: true, slippery: true }),
  spring: block({
    solid: true,
    boost: SPRING_BOOST,
    onTakeOff: (leap, cell) => leap.report("sprung", cell),
  }),
  glue: block({ solid: true, sticky: true }),
  bomb: block({ onTouch: (leap, cell) => leap.endGame("exploded", cell) }),
  gem: block({ removable: true, onTouch: (leap, cell) => leap.remove("collected", cell) }),
  key: block({
    removable: true,
    onTouch: (leap, cell) => {
      leap.remove("unlocked", cell);
      leap.openDoors();
    },
  }),
  door: block({ solid: true, removable: true }),
};

/** By code. */
export const BLOCKS: readonly Block[] = BLOCK_NAMES.map((name) => BEHAVIOURS[name]);

/** The cells that ring the sheet. They have no code, as no level holds them. */
export const VICTORY = block({ onLeave: (leap, cell) => leap.endGame("escaped", cell) });
export const DEFEAT = block({ onLeave: (leap, cell) => leap.endGame("fell", cell) });

export function canStartIn(code: number): boolean {
  return !BLOCKS[code].solid && code !== CODES.bomb;
}
