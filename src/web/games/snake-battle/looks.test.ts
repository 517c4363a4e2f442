import { expect, test } from "vitest";
import { COLOURS, PATTERNS } from "../../kit/garden/coats.ts";
import { looksFor, USUAL_LOOKS } from "./looks.ts";

const PERSON = { kind: "person", number: 1 };
const BOT = { kind: "bot", name: "easy" };
const SEATS = [0, 1, 2, 3];

test("in any look and seat, the player wears it and no two snakes share a colour or a pattern", () => {
  for (const colour of Object.keys(COLOURS)) {
    for (const pattern of Object.keys(PATTERNS)) {
      for (const own of SEATS) {
        const players = SEATS.map((seat) => (seat === own ? PERSON : BOT));
        const { coats } = looksFor({ colour, pattern, fruit: "apple" }, players, own);
        expect(coats[own]).toEqual({ colour, pattern });
        expect(new Set(coats.map((coat) => coat.colour)).size).toBe(SEATS.length);
        expect(new Set(coats.map((coat) => coat.pattern)).size).toBe(SEATS.length);
      }
    }
  }
});

test("a rival also gives up what only resembles the player's look", () => {
  const { coats } = looksFor({ colour: "gold", pattern: "lightning", fruit: "apple" }, [PERSON], 0);
  expect(coats[2]).toEqual(USUAL_LOOKS.coats[0]);
});

test("bots alone keep their own coats, and eat the player's fruit", () => {
  const looks = looksFor({ colour: "pink", pattern: "stars", fruit: "banana" }, [BOT, BOT], 0);
  expect(looks).toEqual({ ...USUAL_LOOKS, fruit: "banana" });
});
