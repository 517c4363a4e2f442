/** What every game in the registry must do. A game's folder gives its cases in `cases.testing.ts`. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playOut } from "../core/bots.ts";
import { createBot, GameError, loadMatch, startMatch } from "../index.ts";
import { games } from "./registry.ts";

const seeds = fc.integer({ min: 0, max: 0xffff_ffff });

function snapshot(match) {
  const views = match.game.seats(match.setup).map((seat) => match.view(seat));
  return { views, toMove: match.toMove, outcome: match.outcome, saved: match.save() };
}

function botsFor(game, name, seed) {
  return [createBot(game, name, seed), createBot(game, name, (seed + 1) >>> 0)];
}

for (const game of Object.values(games)) {
  const cases = await import(`./${game.id}/cases.testing.ts`);
  const { setups, moveLike, sampleOutcome, slowBots = [] } = cases;

  const matches = fc
    .record({ setup: fc.constantFrom(...setups), seed: seeds, length: fc.nat(120) })
    .map(({ setup, seed, length }) => {
      const match = startMatch(game, setup, seed);
      playOut(match, botsFor(game, "random", seed), length);
      return match;
    });
  const forAllMatches = (check) => fc.assert(fc.property(matches, check), { numRuns: 40 });

  describe(game.id, () => {
    test("the same setup, seed and moves give the same states", () => {
      forAllMatches((match) => {
        const again = startMatch(game, match.setup, match.seed);
        for (const move of match.moves) again.play(move);
        expect(snapshot(again)).toEqual(snapshot(match));
      });
    });

    test("a move leaves the state before it as it was", () => {
      forAllMatches((match) => {
        let state = game.start(match.setup, match.seed);
        for (const move of match.moves.slice(0, 12)) {
          const before = structuredClone(game.view(state, 0));
          const seat = game.toMove(state)[0];
          const next = game.play(state, seat, game.parseMove(move));

          expect(game.view(state, 0)).toEqual(before);
          const twin = game.play(state, seat, game.parseMove(move));
          expect(game.view(twin, 0)).toEqual(game.view(next, 0));
          state = next;
        }
      });
    });

    test("a view is plain JSON that holds its seat, the setup and the outcome", () => {
      forAllMatches((match) => {
        for (const seat of game.seats(match.setup)) {
          const view = match.view(seat);
          expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
          expect(view).toMatchObject({ seat, setup: match.setup, outcome: match.outcome });
        }
      });
    });

    test("scribbling on a view does not reach the match", () => {
      function scribble(value) {
        if (typeof value !== "object" || value === null) return;
        for (const key of Object.keys(value)) {
          scribble(value[key]);
          Reflect.set(value, key, "scribble");
        }
      }
      forAllMatches((match) => {
        const before = structuredClone(snapshot(match));
        scribble(snapshot(match));
        expect(snapshot(match)).toEqual(before);
      });
    });

    test("save then load changes nothing", () => {
      forAllMatches((match) => {
        expect(snapshot(loadMatch(match.save()))).toEqual(snapshot(match));
      });
    });

    test("undo equals replaying one move fewer", () => {
      forAllMatches((match) => {
        fc.pre(match.moves.length > 0);
        const shorter = startMatch(game, match.setup, match.seed);
        for (const move of match.moves.slice(0, -1)) shorter.play(move);

        expect(snapshot(match.at(match.moves.length - 1))).toEqual(snapshot(shorter));
        match.undo();
        expect(snapshot(match)).toEqual(snapshot(shorter));
      });
    });

    test("moves are read in any letter case and with stray spaces", () => {
      forAllMatches((match) => {
        const sloppy = startMatch(game, match.setup, match.seed);
        for (const move of match.moves) sloppy.play(` ${move.toLowerCase()}\t`);
        expect(sloppy.save()).toBe(match.save());
      });
    });

    test("any move is either played or refused with a GameError that changes nothing", () => {
      const attempts = fc.oneof(fc.stringMatching(moveLike), fc.string(), fc.anything());
      const property = fc.property(matches, attempts, fc.nat(2), (match, move, seat) => {
        const before = snapshot(match);
        try {
          match.play(move, seat);
        } catch (error) {
          expect(error).toBeInstanceOf(GameError);
          expect(snapshot(match)).toEqual(before);
          return;
        }
        expect(snapshot(loadMatch(match.save()))).toEqual(snapshot(match));
      });
      fc.assert(property, { numRuns: 200 });
    });

    test("parseMove refuses what is not text with a GameError", () => {
      for (const junk of [5, null, undefined, {}, ["U"]]) {
        expect(() => game.parseMove(junk)).toThrow(GameError);
      }
    });

    test("a junk setup is refused with a GameError", () => {
      const keys = fc.constantFrom(...Object.keys(game.parseSetup({})), "colour", "__proto__");
      const junk = fc.constantFrom(-1, 3.5, 1e9, Number.NaN, "", "7", null, [], {});
      const property = fc.property(keys, junk, (key, value) => {
        expect(() => startMatch(game, { [key]: value })).toThrow(GameError);
      });
      fc.assert(property);
    });

    test("any seat may resign at any time, and the others win", () => {
      forAllMatches((match) => {
        fc.pre(!match.outcome);
        const seats = game.seats(match.setup);
        match.play("Resign", seats.at(-1));

        expect(match.outcome).toMatchObject({ winners: seats.slice(0, -1), reason: "resigned" });
        expect(match.toMove).toEqual([]);
        expect(snapshot(loadMatch(match.save()))).toEqual(snapshot(match));
      });
    });

    test.each(Object.keys(game.bots))(
      "%s joins midway, survives undo and repeats itself",
      (name) => {
        const moves = slowBots.includes(name) ? 2 : 6;
        function playOn(match, seed) {
          const bots = botsFor(game, name, seed);
          playOut(match, bots, moves);
          if (match.moves.length > 0) match.undo();
          playOut(match, bots, moves);
          return match.save();
        }
        const property = fc.property(matches, seeds, (match, seed) => {
          const midway = Math.floor(match.moves.length / 2);
          expect(playOn(match.at(midway), seed)).toBe(playOn(match.at(midway), seed));
        });
        fc.assert(property, { numRuns: 8 });
      },
    );

    test("the checked-in recording ends as it always did", () => {
      const text = readFileSync(new URL(`samples/${game.id}.json`, import.meta.url), "utf8");
      expect(loadMatch(text, game).outcome).toEqual(sampleOutcome);
    });
  });
}
