/** What every game in the registry must do. A game's folder gives its cases in `cases.testing.ts`. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playOut } from "../core/bots.ts";
import { orRefusal } from "../core/errors.ts";
import { rankOf } from "../core/scores.ts";
import { biddingGame, countingGame } from "../core/toyGame.testing.ts";
import { createBot, GameError, imagine, loadMatch, startMatch } from "../index.ts";
import { slowIf, testSmallAndFull } from "../slow.testing.ts";
import { games } from "./registry.ts";

const seeds = fc.integer({ min: 0, max: 0xffff_ffff });

function viewsOf(match) {
  return match.seats.map((seat) => match.view(seat));
}

function scribble(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    scribble(value[key]);
    Reflect.set(value, key, "scribble");
  }
}

/** Puts `junk` somewhere inside `value`. Each number of `path` picks a key, one level deeper. */
function damage(value, [pick, ...deeper], junk) {
  const keys = Object.keys(value);
  const key = keys[pick % keys.length];
  const hasParts = typeof value[key] === "object" && Object.keys(value[key] ?? {}).length > 0;
  if (hasParts && deeper.length > 0) damage(value[key], deeper, junk);
  else value[key] = junk;
}

function snapshot(match) {
  const views = viewsOf(match);
  return { views, toMove: match.toMove, outcome: match.outcome, saved: match.save() };
}

function botsFor({ game, seats }, name, seed) {
  return seats.map((seat) => createBot(game, name, (seed + seat) >>> 0));
}

/** Plays the first `count` moves of `match` again, each spelt by `spell`. */
function replay(match, count = match.moves.length, spell = (move) => move) {
  const again = startMatch(match.game, match.setup, match.seed);
  for (let index = 0; index < count; index++)
    again.play(spell(match.moves[index]), match.moverOf(index));
  return again;
}

function everyOrderOf(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    everyOrderOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** What a resignation does in a game that has no `resign` of its own. */
function checkUsualResignation(match, quitter) {
  const others = match.seats.filter((seat) => seat !== quitter);
  expect(match.outcome).toMatchObject({
    winners: others.length > 1 ? [] : others,
    reason: "resigned",
  });
  expect(rankOf(match.outcome, quitter)).toBe(match.seats.length);
}

/** The toy games keep this suite right for more seats than the registry's games may have. */
const toyCases = { setups: [{}], moveLike: /^[12]$/ };
const playsOn = (match, quitter) => expect(match.view(quitter).totals[quitter]).toBeLessThan(0);
const subjects = [
  [countingGame(), toyCases],
  [biddingGame(), { ...toyCases, checkResignation: playsOn }],
];
for (const game of Object.values(games)) {
  subjects.push([game, await import(`./${game.id}/cases.testing.ts`)]);
}

for (const [game, cases] of subjects) {
  const { setups, moveLike, sampleOutcome, slowBots = [], hiddenIn } = cases;
  // A game that has a `resign` says in its cases what that must do.
  const { checkResignation = checkUsualResignation } = cases;
  // The toy games check no input, and have no sample.
  const arcadeTest = games[game.id] ? test : () => {};
  const reloaded = (match) => loadMatch(match.save(), game);

  const matches = fc
    .record({
      setup: fc.constantFrom(...setups),
      seed: seeds,
      length: fc.oneof(fc.nat(10), fc.nat(120)),
    })
    .map(({ setup, seed, length }) => {
      const match = startMatch(game, setup, seed);
      playOut(match, botsFor(match, "random", seed), length);
      return match;
    });
  const forAllMatches = (check) => fc.assert(fc.property(matches, check), { numRuns: 40 });

  describe(game.id, () => {
    test("the same setup, seed and moves give the same states", () => {
      forAllMatches((match) => {
        expect(snapshot(replay(match))).toEqual(snapshot(match));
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
      forAllMatches((match) => {
        const before = structuredClone(snapshot(match));
        scribble(snapshot(match));
        expect(snapshot(match)).toEqual(before);
      });
    });

    test("save then load changes nothing", () => {
      forAllMatches((match) => {
        expect(snapshot(reloaded(match))).toEqual(snapshot(match));
      });
    });

    test("undo equals replaying one move fewer", () => {
      forAllMatches((match) => {
        fc.pre(match.moves.length > 0);
        const shorter = replay(match, match.moves.length - 1);

        expect(snapshot(match.at(match.moves.length - 1))).toEqual(snapshot(shorter));
        match.undo();
        expect(snapshot(match)).toEqual(snapshot(shorter));
      });
    });

    test("moves are read in any letter case and with stray spaces", () => {
      forAllMatches((match) => {
        const sloppy = replay(match, match.moves.length, (move) => ` ${move.toLowerCase()}\t`);
        expect(sloppy.save()).toBe(match.save());
      });
    });

    arcadeTest("any move is either played or refused with a GameError that changes nothing", () => {
      const attempts = fc.oneof(fc.stringMatching(moveLike), fc.string(), fc.anything());
      const property = fc.property(matches, attempts, fc.nat(4), (match, move, seat) => {
        const before = snapshot(match);
        try {
          match.play(move, seat);
        } catch (error) {
          expect(error).toBeInstanceOf(GameError);
          expect(snapshot(match)).toEqual(before);
          return;
        }
        expect(snapshot(reloaded(match))).toEqual(snapshot(match));
      });
      fc.assert(property, { numRuns: 200 });
    });

    arcadeTest("parseMove refuses what is not text with a GameError", () => {
      for (const junk of [5, null, undefined, {}, ["U"]]) {
        expect(() => game.parseMove(junk)).toThrow(GameError);
      }
    });

    arcadeTest("a junk setup is refused with a GameError", () => {
      const keys = fc.constantFrom(...Object.keys(game.parseSetup({})), "colour", "__proto__");
      const junk = fc.constantFrom(-1, 3.5, 1e9, Number.NaN, "", "7", null, [], {});
      const property = fc.property(keys, junk, (key, value) => {
        expect(() => startMatch(game, { [key]: value })).toThrow(GameError);
      });
      fc.assert(property);
    });

    test("any seat may resign at any time", () => {
      forAllMatches((match) => {
        fc.pre(!match.outcome);
        // Where seats can drop out, only those that are to move are surely still in.
        for (const seat of game.resign ? match.toMove : match.seats) {
          const resigned = match.at(match.moves.length);
          resigned.play("Resign", seat);

          checkResignation(resigned, seat);
          expect(resigned.toMove).not.toContain(seat);
          expect(resigned.toMove.length === 0).toBe(resigned.outcome !== null);
          expect(snapshot(reloaded(resigned))).toEqual(snapshot(resigned));
        }
      });
    });

    testSmallAndFull(
      "moves made at the same time stay hidden, and their order changes nothing",
      { small: 8, full: 40 },
      (numRuns) => {
        const property = fc.property(matches, (match) => {
          for (const position of [match.at(0), match].filter(({ toMove }) => toMove.length > 1)) {
            const [moves, otherMoves] = [1, 2].map((seed) => {
              const bots = botsFor(position, "random", seed);
              return new Map(
                position.toMove.map((seat) => [seat, bots[seat](position.view(seat))]),
              );
            });
            const viewsAfter = (order, moveOf) => {
              const copy = position.at(position.moves.length);
              for (const seat of order) copy.play(moveOf(seat), seat);
              return snapshot(copy).views;
            };
            const usual = (seat) => moves.get(seat);
            const expected = viewsAfter(position.toMove, usual);

            for (const order of everyOrderOf(position.toMove)) {
              expect(viewsAfter(order, usual)).toEqual(expected);

              // While one seat has yet to move, no view depends on what the other seats chose.
              const early = order.slice(0, -1);
              const views = viewsAfter(early, usual);
              for (const viewer of position.seats) {
                const changed = (seat) => (seat === viewer ? moves : otherMoves).get(seat);
                expect(viewsAfter(early, changed)[viewer]).toEqual(views[viewer]);
              }
            }
          }
        });
        fc.assert(property, { numRuns });
      },
    );

    arcadeTest("an imagined match stands where the view stands, also after JSON", () => {
      forAllMatches((match) => {
        const resigned = match.at(Math.floor(match.moves.length / 2));
        if (!resigned.outcome) resigned.play("resign");

        for (const view of [match, resigned].flatMap(viewsOf)) {
          const given = JSON.parse(JSON.stringify(view));
          const imagined = imagine(game, given, 1);
          scribble(given);
          scribble(imagined.view(view.seat));
          expect(imagined.view(view.seat)).toStrictEqual(view);
          expect(imagined.outcome).toEqual(view.outcome);
          expect(imagined.moves).toEqual([]);
          expect(() => imagined.save()).toThrow("An imagined match cannot be saved");
        }
        const { toMove } = imagine(game, match.view(), 1);
        expect(toMove).toEqual(expect.arrayContaining([...match.toMove]));
      });
    });

    arcadeTest("an imagined match plays on alike for one seed, and goes back to the view", () => {
      forAllMatches((match) => {
        const view = match.view();
        const [one, other] = [1, 2].map(() => imagine(game, view, match.seed));
        for (const each of [one, other]) playOut(each, botsFor(each, "random", 1), 8);
        expect(viewsOf(one)).toEqual(viewsOf(other));

        expect(one.at(0).view(view.seat)).toEqual(view);
        expect(() => one.at(0).save()).toThrow(GameError);
        while (one.moves.length > 0) one.undo();
        expect(one.view(view.seat)).toEqual(view);
        expect(() => one.undo()).toThrow(GameError);
      });
    });

    arcadeTest("what a view hides, and nothing else, is drawn from the seed of imagine", () => {
      for (const setup of setups) {
        const real = startMatch(game, setup, 1);
        playOut(real, botsFor(real, "random", 1), 2);
        const futures = [1, 2, 3, 4].map((seed) => {
          const imagined = imagine(game, real.view(), seed);
          if (hiddenIn) return JSON.stringify(hiddenIn(imagined));

          const twin = real.at(real.moves.length);
          for (const each of [imagined, twin]) playOut(each, botsFor(each, "random", seed), 20);
          expect(viewsOf(imagined)).toEqual(viewsOf(twin));
          return "nothing is hidden";
        });
        expect(new Set(futures).size > 1).toBe(hiddenIn !== undefined);
      }
    });

    arcadeTest("imagine refuses junk and the views of other games", () => {
      const others = Object.values(games).filter((other) => other !== game);
      const views = others.map((other) => startMatch(other, {}, 1).view());
      const match = startMatch(game, {}, 1);
      const junk = [undefined, null, 7, "view", [], {}, match, game.start(match.setup, 1)];
      for (const given of [...views, ...junk]) {
        expect(() => imagine(game, given, 1)).toThrow(GameError);
      }
      expect(() => imagine(game, match.view(), -1)).toThrow("A seed is");
      expect(() => imagine(game.id, match.view())).toThrow("Pass a game");
    });

    arcadeTest("a damaged view is refused with a GameError, or gives a match that works", () => {
      const junk = fc.constantFrom(undefined, null, -1, 0, 1, 0.5, 1e9, "", "A0", [], {}, [0]);
      const paths = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });
      const property = fc.property(matches, paths, junk, (match, path, value) => {
        const view = structuredClone(match.view());
        damage(view, path, value);
        const imagined = orRefusal(() => imagine(game, view, 1));
        if (imagined instanceof GameError) return;
        playOut(imagined, botsFor(imagined, "random", 1), 4);
        expect(imagined.toMove.length === 0).toBe(imagined.outcome !== null);
      });
      fc.assert(property, { numRuns: 150 });
    });

    arcadeTest("a view is refused where a state belongs", () => {
      const match = startMatch(game, {}, 1);
      const move = game.parseMove(createBot(game, "random", 1)(match.view()));
      const methods = ["play", "view", "toMove", "end", "outcome", "resign"];
      for (const method of methods.filter((name) => game[name])) {
        for (const given of [match.view(), structuredClone(match.view()), undefined]) {
          expect(orRefusal(() => game[method](given, 0, move)).code).toBe("state-invalid");
        }
      }
    });

    for (const name of Object.keys(game.bots)) {
      const isSlow = slowBots.includes(name);
      const moves = isSlow ? 2 : 6;
      function playOn(match, seed) {
        const bots = botsFor(match, name, seed);
        playOut(match, bots, moves);
        if (match.moves.length > 0) match.undo();
        playOut(match, bots, moves);
        return match.save();
      }
      function repeatsItself(match, seed) {
        const midway = Math.floor(match.moves.length / 2);
        expect(playOn(match.at(midway), seed)).toBe(playOn(match.at(midway), seed));
      }

      test(`${name} joins midway, survives undo and repeats itself`, slowIf(isSlow), () => {
        fc.assert(fc.property(matches, seeds, repeatsItself), { numRuns: 8 });
      });

      if (isSlow) {
        test(`${name} joins one match midway, survives undo and repeats itself`, () => {
          const match = startMatch(game, setups[1], 1);
          playOut(match, botsFor(match, "random", 1), 4);
          repeatsItself(match, 1);
        });
      }
    }

    arcadeTest("the checked-in recording ends as it always did", () => {
      const text = readFileSync(new URL(`samples/${game.id}.json`, import.meta.url), "utf8");
      expect(loadMatch(text, game).outcome).toEqual(sampleOutcome);
    });
  });
}
