import type { Bot, BotFactory, Random } from "../../../core/game.ts";
import { pickOne, randomBelow } from "../../../core/random.ts";
import { type Fleet, randomFleet } from "../fleet.ts";
import {
  cellNamed,
  type Knowledge,
  knowledgeOf,
  UNKNOWN,
  unknownCells,
  WOUND,
} from "../knowledge.ts";
import { formatPlacement } from "../notation.ts";
import { CELL_NAMES, CELLS, cellOf, isAtSea, squareOf } from "../sea.ts";
import type { BattleshipSetup } from "../setup.ts";
import type { BattleshipView } from "../view.ts";
import { bestCells } from "./best.ts";
import { wellHiddenFleet } from "./hiding.ts";

const HEADINGS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

type Placer = (setup: BattleshipSetup, random: Random) => Fleet;

function botOf(
  random: Random,
  place: Placer,
  aim: (view: BattleshipView) => number,
): Bot<BattleshipView> {
  return (view) => {
    if (view.phase !== "placing") return CELL_NAMES[aim(view)];
    return formatPlacement(place(view.setup, random).map((ship) => ship.anchor));
  };
}

function untriedCells({ shots }: BattleshipView): number[] {
  const tried = new Set(shots.map(({ cell }) => cellNamed(cell)));
  return CELLS.filter((cell) => !tried.has(cell));
}

/** `easy` and `medium` shoot as people do. */
export const bots: Readonly<Record<string, BotFactory<BattleshipView>>> = {
  random: (random) => botOf(random, randomFleet, (view) => pickOne(random, untriedCells(view))),
  easy: (random) => botOf(random, randomFleet, (view) => easyCell(knowledgeOf(view), random)),
  medium(random) {
    const colour = randomBelow(random, 2);
    return botOf(random, randomFleet, (view) => mediumCell(knowledgeOf(view), random, colour));
  },
  best: (random) =>
    botOf(random, wellHiddenFleet, (view) => pickOne(random, bestCells(knowledgeOf(view)))),
};

/** A cell next to a wound, and how many wounds lie in a line behind it. */
interface Lead {
  readonly cell: number;
  readonly behind: number;
}

function leadsIn({ cells, wounds }: Knowledge): Lead[] {
  return wounds.flatMap((wound) =>
    HEADINGS.flatMap(([down, right]) => {
      const { row, column } = squareOf(wound);
      const square = { row, column };
      let behind = 0;
      while (isAtSea(square) && cells[cellOf(square)] === WOUND) {
        square.row += down;
        square.column += right;
        behind++;
      }
      return isAtSea(square) && cells[cellOf(square)] === UNKNOWN
        ? [{ cell: cellOf(square), behind }]
        : [];
    }),
  );
}

/** Hunts at random, and then tries the neighbours of its hits. */
function easyCell(known: Knowledge, random: Random): number {
  const neighbours = leadsIn(known).map(({ cell }) => cell);
  return pickOne(random, neighbours.length > 0 ? neighbours : unknownCells(known));
}

/** Hunts on one colour of a chessboard, which every ship must cross, and follows lines of hits. */
function mediumCell(known: Knowledge, random: Random, colour: number): number {
  const leads = leadsIn(known);
  const inLine = leads.filter(({ behind }) => behind > 1);
  if (leads.length > 0) return pickOne(random, inLine.length > 0 ? inLine : leads).cell;

  const onColour = unknownCells(known).filter((cell) => {
    const { row, column } = squareOf(cell);
    return (row + column) % 2 === colour;
  });
  return pickOne(random, onColour);
}
