/** What the missions' program asks its board to draw. Its ships need not obey the rules. */
import * as v from "valibot";
import {
  CELL_NAMES,
  isAtSea,
  SEA_SIZE,
  type Square,
  squareName,
} from "../../../../games/battleship/sea.ts";
import type { ShipKind } from "../../../../games/battleship/ships.ts";
import type { Shot } from "../../../../games/battleship/view.ts";
import type { ChartedShip } from "../chart.ts";

/** A ship as the pupil's code knows it. Its first cell is in the sea. */
export interface PlainShip extends Square {
  readonly length: number;
  readonly across: boolean;
}

export interface Scene {
  readonly ships: readonly PlainShip[];
  readonly wrecks: readonly PlainShip[];
  readonly marks: readonly Shot[];
  readonly message: string;
  readonly placing: boolean;
  /** How the next ship will be placed. */
  readonly across: boolean;
  readonly peeking: boolean;
  /** The cell and the ship that a failed case is about. */
  readonly target?: Square;
  readonly held?: PlainShip;
}

const LONGEST_MESSAGE = 120;

function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Keeps the members that make sense, and no more of them than the sea has cells. */
function listOf<Member>(member: v.GenericSchema<Member>): v.GenericSchema<unknown, Member[]> {
  return v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((list) => list.slice(0, CELL_NAMES.length).filter((one) => v.is(member, one))),
    v.array(member),
  );
}

const line = wholeNumber(0, SEA_SIZE - 1);
const flag = v.fallback(v.boolean(), false);
const ship = v.object({ row: line, column: line, length: wholeNumber(1, SEA_SIZE), across: flag });
const mark = v.object({
  cell: v.picklist(CELL_NAMES),
  answer: v.picklist(["water", "hit", "sunk"]),
});

export function readScene(sent: unknown): Scene {
  const { ships, wrecks, marks, message = "", placing, across, peeking } = Object(sent);
  return {
    ships: v.parse(listOf(ship), ships),
    wrecks: v.parse(listOf(ship), wrecks),
    marks: v.parse(listOf(mark), marks),
    message: typeof message === "string" ? message.slice(0, LONGEST_MESSAGE) : "",
    placing: Boolean(placing),
    across: Boolean(across),
    peeking: Boolean(peeking),
  };
}

export const EMPTY_SCENE = readScene({});

function squaresOf({ row, column, length, across }: PlainShip): Square[] {
  return Array.from({ length }, (_, step) =>
    across ? { row, column: column + step } : { row: row + step, column },
  );
}

/** Those beyond the sea too, such as `C10`. */
export function cellsOf(ship: PlainShip): string[] {
  return squaresOf(ship).map(squareName);
}

export function sticksOut(ship: PlainShip): boolean {
  return !squaresOf(ship).every(isAtSea);
}

/** The cells on which more than one ship lies. */
export function sharedCells(ships: readonly PlainShip[]): string[] {
  const cells = ships.flatMap(cellsOf);
  return CELL_NAMES.filter((cell) => cells.indexOf(cell) !== cells.lastIndexOf(cell));
}

function kindOf({ length }: PlainShip): ShipKind {
  if (length <= 2) return "boat";
  if (length === 3) return "submarine";
  return length === 4 ? "destroyer" : "battleship";
}

export function charted(ship: PlainShip, sunk = false): ChartedShip {
  return { kind: kindOf(ship), cells: cellsOf(ship), sunk };
}

/** The ships that lie in the sea. One that is both peeked at and sunk comes once. */
export function chartedShips({ ships, wrecks }: Scene): ChartedShip[] {
  const sunk = wrecks.map((wreck) => cellsOf(wreck).join());
  const afloat = ships.filter((one) => !sunk.includes(cellsOf(one).join()));
  return [
    ...afloat.filter((one) => !sticksOut(one)).map((one) => charted(one)),
    ...wrecks.filter((one) => !sticksOut(one)).map((one) => charted(one, true)),
  ];
}
