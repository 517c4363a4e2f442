/** The fleet being arranged, kept for a reload. It is no part of the match until it is handed in. */
import * as v from "valibot";
import type { Draft } from "../../../../games/battleship/draft.ts";
import type { BattleshipSetup } from "../../../../games/battleship/setup.ts";
import { FLEETS, placeAt } from "../../../../games/battleship/ships.ts";
import { readEntry, removeEntry, writeEntry } from "../../../kit/storage.ts";

const KEY = "battleship:draft";

const line = v.pipe(v.number(), v.integer(), v.minValue(0));
const anchorsSchema = v.array(
  v.object({ row: line, column: line, direction: v.picklist(["h", "v"]) }),
);

export function saveDraft({ ships }: Draft): void {
  writeEntry(
    KEY,
    ships.map((ship) => ship.anchor),
  );
}

export function forgetDraft(): void {
  removeEntry(KEY);
}

/** Gives `null` unless what was saved is a draft of this setup's fleet. */
export function savedDraft(setup: BattleshipSetup): Draft | null {
  const kinds = FLEETS[setup.fleet];
  const anchors = readEntry(KEY, (value) => v.parse(anchorsSchema, value));
  if (anchors?.length !== kinds.length) return null;

  const ships = kinds.flatMap((kind, index) => placeAt(kind, anchors[index]) ?? []);
  return ships.length === kinds.length ? { setup, ships, held: 0, grip: 0 } : null;
}
