/** The fleets being arranged, kept for a reload. A fleet joins its match when it is handed in. */
import * as v from "valibot";
import { peopleAmong } from "../../../../core/players.ts";
import type { Draft } from "../../../../games/battleship/draft.ts";
import { FLEETS, placeAt } from "../../../../games/battleship/ships.ts";
import { readEntry, removeEntry, writeEntry } from "../../../kit/storage.ts";
import type { PhaseProps } from "../phase.ts";

const KEY = "battleship:drafts";
/** Release 1 kept one draft here, and did not note whose it was. */
const UNOWNED_KEY = "battleship:draft";
const MAX_DRAFTS = 8;

const line = v.pipe(v.number(), v.integer(), v.minValue(0));
const anchorsSchema = v.array(
  v.object({ row: line, column: line, direction: v.picklist(["h", "v"]) }),
);
const draftsSchema = v.array(v.object({ owner: v.string(), anchors: anchorsSchema }));
type SavedDrafts = v.InferOutput<typeof draftsSchema>;

type Placer = Pick<PhaseProps, "seat" | "view">;

/** Names a match and a seat, in a way that survives a reload. */
function ownerOf({ seat: { session, artSeed, ownSeat }, view }: Placer): string {
  if (!session || session.hasBegun) return `${artSeed}/${view.seat}`;
  // Until a person moves, a match is not saved, and a reload gives it another seed.
  return `${session.category}/${view.seat === ownSeat ? "player" : "opponent"}`;
}

function readDrafts(): SavedDrafts {
  return readEntry(KEY, (value) => v.parse(draftsSchema, value)) ?? [];
}

/** With `null`, the draft is forgotten. */
export function saveDraft(placer: Placer, draft: Draft | null): void {
  const owner = ownerOf(placer);
  const drafts = readDrafts().filter((saved) => saved.owner !== owner);
  if (draft) drafts.push({ owner, anchors: draft.ships.map((ship) => ship.anchor) });
  writeEntry(KEY, drafts.slice(-MAX_DRAFTS));
  removeEntry(UNOWNED_KEY);
}

/** Gives `null` unless this seat has a draft for this match. */
export function savedDraft(placer: Placer): Draft | null {
  const { setup } = placer.view;
  const kinds = FLEETS[setup.fleet];
  const own = readDrafts().find(({ owner }) => owner === ownerOf(placer));
  const anchors = own?.anchors ?? unownedAnchors(placer);
  if (anchors?.length !== kinds.length) return null;

  const ships = kinds.flatMap((kind, index) => placeAt(kind, anchors[index]) ?? []);
  return ships.length === kinds.length ? { setup, ships, held: 0, grip: 0 } : null;
}

/** While two people have both yet to place, the draft could be either's, so neither gets it. */
function unownedAnchors({ seat }: Placer): SavedDrafts[number]["anchors"] | undefined {
  if (peopleAmong(seat.players).length > 1 && !seat.session?.hasBegun) return undefined;
  return readEntry(UNOWNED_KEY, (value) => v.parse(anchorsSchema, value));
}
