import { beforeEach, expect, test } from "vitest";
import "../../../kit/storage.testing.ts";
import { createRandom } from "../../../../core/random.ts";
import { randomDraft } from "../../../../games/battleship/draft.ts";
import { battleship } from "../../../../games/battleship/game.ts";
import { entryKeys, removeEntry, writeEntry } from "../../../kit/storage.ts";
import { choicesOf, passTheFirstMove } from "../../../play/choices.ts";
import { chosenPlan } from "../../../play/plans.ts";
import { Session } from "../../../play/session.ts";
import { saveDraft, savedDraft } from "./savedDraft.ts";

const DRAFT = randomDraft(battleship.parseSetup({ mode: "duel" }), createRandom(1, "draft"));

/** Each call is like loading the page. */
function openPage(opponent = "person") {
  choicesOf(battleship).set({ opponent, touching: true });
  return new Session(chosenPlan(battleship));
}

/** The person who is to place now. */
function placerIn(seat) {
  return { seat, view: seat.view(seat.peopleToMove[0]) };
}

function shipsShownIn(seat) {
  return savedDraft(placerIn(seat))?.ships;
}

beforeEach(() => entryKeys().forEach(removeEntry));

test("Player 2's draft, when they place first, survives a reload and never reaches Player 1", () => {
  passTheFirstMove(openPage().match);
  saveDraft(placerIn(openPage()), DRAFT);

  const page = openPage();
  expect(page.players[page.peopleToMove[0]].number).toBe(2);
  expect(shipsShownIn(page)).toEqual(DRAFT.ships);

  choicesOf(battleship).set({ touching: false });
  page.restart();
  expect(page.players[page.peopleToMove[0]].number).toBe(1);
  expect(shipsShownIn(page)).toBeUndefined();
});

test("a draft stays with a match that is dropped, and comes back with it", () => {
  const page = openPage();
  page.play("A0h C0h E0h", 0);
  saveDraft(placerIn(page), DRAFT);
  expect(shipsShownIn(openPage())).toEqual(DRAFT.ships);

  page.restart();
  expect(shipsShownIn(page)).toBeUndefined();
  saveDraft(placerIn(page), randomDraft(DRAFT.setup, createRandom(2, "draft")));
  page.bringBack();
  expect(shipsShownIn(page)).toEqual(DRAFT.ships);
});

test("release 1's draft opens unless it could be the other person's, and only once", () => {
  const anchors = DRAFT.ships.map((ship) => ship.anchor);
  writeEntry("battleship:draft", anchors);
  expect(shipsShownIn(openPage("easy"))).toEqual(DRAFT.ships);

  const page = openPage();
  expect(shipsShownIn(page)).toBeUndefined();
  page.play("A0h C0h E0h", 0);
  expect(shipsShownIn(page)).toEqual(DRAFT.ships);

  saveDraft(placerIn(page), DRAFT);
  expect(entryKeys()).not.toContain("battleship:draft");
});
