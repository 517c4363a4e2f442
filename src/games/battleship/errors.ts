import { errorMaker } from "../../core/errors.ts";
import type { ShipKind } from "./ships.ts";

interface TwoShips {
  readonly ship: ShipKind;
  readonly other: ShipKind;
}

export const battleshipSentences = {
  "shot-repeated": ({ cell }: { cell: string }): string => `You have already fired at ${cell}.`,
  "fleet-not-placed": ({ example }: { example: string }): string =>
    `Place your fleet before you fire, like this: ${example}.`,
  "fleet-already-placed": (): string => "The ships are already at sea. Fire at a cell, such as C5.",
  "fleet-wrong-size": ({ expected, found }: { expected: number; found: number }): string =>
    `This fleet has ${expected} ships, not ${found}.`,
  "ship-off-board": ({ ship, cell }: { ship: ShipKind; cell: string }): string =>
    `The ${ship} does not fit at ${cell}: it would stick out of the sea.`,
  "ships-overlap": ({ ship, other, cell }: TwoShips & { cell: string }): string =>
    `The ${ship} would lie on the ${other} at ${cell}.`,
  "ships-touch": ({ ship, other }: TwoShips): string =>
    `The ${ship} would touch the ${other}. In this game ships may not touch, even at a corner.`,
};

export const battleshipError = errorMaker(battleshipSentences);
