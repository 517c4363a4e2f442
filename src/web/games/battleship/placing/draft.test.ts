import fc from "fast-check";
import { expect, test } from "vitest";
import { GameError, orRefusal } from "../../../../core/errors.ts";
import { createRandom } from "../../../../core/random.ts";
import {
  grabbed,
  misfitOf,
  movedTo,
  randomDraft,
  turned,
  withNextShip,
} from "../../../../games/battleship/draft.ts";
import { placeFleet } from "../../../../games/battleship/fleet.ts";
import { formatPlacement, parseMove } from "../../../../games/battleship/notation.ts";
import { parseSetup } from "../../../../games/battleship/setup.ts";
import { draftChart, draftOverlay, squareNamed } from "../chart.ts";

function draftOf(placement, touching = true) {
  const setup = parseSetup({ mode: "duel", touching });
  return { setup, ships: placeFleet(setup, parseMove(placement).anchors), held: 0, grip: 0 };
}

function written({ ships }) {
  return formatPlacement(ships.map((ship) => ship.anchor));
}

test("a ship moves by the cell that was grabbed, and turns about it", () => {
  const inHand = grabbed(draftOf("C3h A0v F5h"), squareNamed("F7"));
  expect(written(movedTo(inHand, squareNamed("H3")))).toBe("C3h A0v H1h");
  expect(written(turned(inHand))).toBe("C3h A0v D7v");
  expect(grabbed(inHand, squareNamed("J9"))).toBeNull();
});

test("the edge of the sea pushes a ship back", () => {
  const inHand = grabbed(draftOf("C3h A0v F5h"), squareNamed("F5"));
  const inCorner = movedTo(inHand, squareNamed("J9"));
  expect(written(inCorner)).toBe("C3h A0v J6h");
  expect(written(turned(inCorner))).toBe("C3h A0v G6v");
  expect(movedTo(inCorner, { row: 10, column: 6 })).toBe(inCorner);
});

test("a clash says why, and marks both ships", () => {
  const onTop = movedTo(draftOf("C3h A0v F5h"), squareNamed("B0"));
  expect(misfitOf(onTop).message).toBe("The boat would lie on the carrier at B0.");
  expect(draftOverlay(onTop).misfits).toEqual(["B0", "B1", "A0", "C0"]);

  const corner = squareNamed("D1");
  expect(misfitOf(movedTo(draftOf("C3h A0v F5h"), corner))).toBeNull();
  expect(misfitOf(movedTo(draftOf("C3h A0v F5h", false), corner)).code).toBe("ships-touch");
});

test("the ship in hand is raised only while it clashes", () => {
  const apart = draftOf("C3h A0v F5h");
  const clashing = movedTo(apart, squareNamed("B0"));
  const raisedIn = (draft) => draftChart(draft).raised;
  expect(raisedIn(apart)).toBeUndefined();
  expect(raisedIn(clashing)).toBe("boat");
  expect(raisedIn(withNextShip(clashing))).toBe("carrier");
  expect(raisedIn(withNextShip(withNextShip(clashing)))).toBeUndefined();
});

test("of two ships on one cell, the one in hand is grabbed again", () => {
  const onTop = movedTo(withNextShip(draftOf("C3h A0v F5h")), squareNamed("C3"));
  expect(grabbed(onTop, squareNamed("C3")).held).toBe(1);
});

test("whatever is done, ships are marked exactly when the rules refuse the fleet", () => {
  const line = fc.integer({ min: -1, max: 10 });
  const move = fc
    .record({ row: line, column: line })
    .map((square) => (draft) => movedTo(draft, square));
  const changes = fc.array(fc.oneof(move, fc.constantFrom(turned, withNextShip)));

  const property = fc.property(fc.nat(), fc.boolean(), changes, (seed, touching, steps) => {
    const setup = parseSetup({ mode: "duel", fleet: "classic", touching });
    const start = randomDraft(setup, createRandom(seed, "draft"));
    const draft = steps.reduce((current, change) => change(current), start);

    expect(misfitOf(start)).toBeNull();
    const anchors = draft.ships.map((ship) => ship.anchor);
    const isRefused = orRefusal(() => placeFleet(setup, anchors)) instanceof GameError;
    expect(misfitOf(draft) !== null).toBe(isRefused);
    expect(draftOverlay(draft).misfits.length > 0).toBe(isRefused);
  });
  fc.assert(property, { seed: 1 });
});
