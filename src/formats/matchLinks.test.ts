import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "../games/registry.ts";
import { challengeFrom, judgeChallenge } from "./challenge.ts";
import { formatLink, parseLink } from "./link.ts";
import { refusal, SAMPLES } from "./links.testing.ts";
import { loadMatch } from "./loadMatch.ts";
import {
  formatChallengeLink,
  formatReplayLink,
  parseChallengeLink,
  parseReplayLink,
} from "./matchLinks.ts";

const SEEDED = { seed: 7, numRuns: 200 };

function sampleMatch(gameId, meta = {}) {
  const match = loadMatch(readFileSync(`src/games/samples/${gameId}.json`, "utf8"));
  match.meta = meta;
  return match;
}

function contentsOf(data) {
  return JSON.parse(parseLink(data, 65_536));
}

/** The link with some fields changed, under a good checksum. */
function altered(data, changes) {
  return formatLink(JSON.stringify({ ...contentsOf(data), ...changes }));
}

test("the sample replay of version 1 opens", () => {
  expect(parseReplayLink(SAMPLES.replay)).toBe(sampleMatch("tictactoe").save());
});

test.each([
  ["snake", 14, { speed: 15 }],
  ["caper", 8, {}],
  ["battleship", 12, {}],
])("the sample %s challenge of version 1 opens", (gameId, score, meta) => {
  const { start, toBeat } = parseChallengeLink(SAMPLES[`${gameId}Challenge`]);
  expect(toBeat).toBe(score);
  expect(start.save()).toBe(sampleMatch(gameId, meta).at(0).save());
});

test.each(Object.keys(games))("a replay of %s comes back, without its id", (gameId) => {
  const data = formatReplayLink(sampleMatch(gameId, { id: "mine", speed: 6 }).save());
  expect(contentsOf(data).meta).toEqual({ speed: 6 });
  expect(parseReplayLink(data)).toBe(sampleMatch(gameId, { speed: 6 }).save());
});

test("a challenge tells nothing of the match but its board, speed and score", () => {
  const match = sampleMatch("snake", { id: "mine", date: 1, race: true, speed: "rising" });
  const { moves, meta, seed } = contentsOf(formatChallengeLink(challengeFrom(match)));
  expect([moves, meta, seed]).toEqual(["", { speed: "rising", toBeat: 14 }, match.seed]);
});

test("no challenge comes of help, a defeat, an unfinished match or a game without a score", () => {
  const givenUp = sampleMatch("battleship").at(3);
  givenUp.play("resign");
  const matches = [
    sampleMatch("snake", { assisted: true }),
    givenUp,
    sampleMatch("caper").at(2),
    sampleMatch("tictactoe"),
  ];
  expect(matches.map(challengeFrom)).toEqual([null, null, null, null]);
  expect(judgeChallenge(givenUp, 12)).toBe("short");
});

test("more apples beat a challenge, and fewer shots", () => {
  const verdicts = (gameId, scores) => scores.map((n) => judgeChallenge(sampleMatch(gameId), n));
  expect(verdicts("snake", [13, 14, 15])).toEqual(["beaten", "equalled", "short"]);
  expect(verdicts("battleship", [13, 12, 11])).toEqual(["beaten", "equalled", "short"]);
});

test.each([
  ["snake", "R*250001"],
  ["caper", "0:10*2001"],
])("too many moves of %s for a link are neither written nor played", (gameId, moves) => {
  const endless = { ...JSON.parse(sampleMatch(gameId).save()), moves };
  const recording = JSON.stringify(endless);
  expect(refusal(() => formatReplayLink(recording))).toBe("link-too-many-moves");
  expect(refusal(() => parseReplayLink(formatLink(recording)))).toBe("link-too-many-moves");
});

test("no link is written that would unpack past its reader's limit", () => {
  const recording = sampleMatch("snake", { note: "x".repeat(2 ** 20) }).save();
  expect(refusal(() => formatReplayLink(recording))).toBe("link-too-large");
});

test.each([
  { moves: "R" },
  { meta: {} },
  { meta: { toBeat: 0 } },
  { meta: { toBeat: 1.5 } },
  { meta: { toBeat: 3, speed: 9000 } },
  { game: "tictactoe", setup: {} },
  { game: "battleship", setup: { mode: "duel" } },
])("a challenge with %j is damaged", (changes) => {
  const data = altered(SAMPLES.snakeChallenge, changes);
  expect(refusal(() => parseChallengeLink(data))).toBe("link-damaged");
});

describe.each([
  ["replay", parseReplayLink, SAMPLES.replay],
  ["challenge", parseChallengeLink, SAMPLES.snakeChallenge],
])("a %s link", (_, read, sample) => {
  test("is reported as cut when any stretch of it is lost or changed", () => {
    const place = fc.nat(sample.length - 1);
    const slips = fc.constantFrom("", ..."aZ09-_%é/");
    const property = fc.property(place, place, slips, (from, length, slip) => {
      const damaged = sample.slice(0, from) + slip + sample.slice(from + length + 1);
      fc.pre(damaged !== sample);
      expect(refusal(() => read(damaged))).toBe("link-cut");
    });
    fc.assert(property, SEEDED);
  });

  test("with junk in any field is refused in a link's words, or is still sound", () => {
    const fields = fc.constantFrom(...Object.keys(contentsOf(sample)));
    const property = fc.property(fields, fc.jsonValue(), (field, junk) => {
      const data = altered(sample, { [field]: junk });
      expect([null, "link-damaged", "link-newer"]).toContain(refusal(() => read(data)));
    });
    fc.assert(property, SEEDED);
  });

  test.each([{ version: 2 }, { rules: 2 }, { game: "chess" }])("with %j is newer", (changes) => {
    expect(refusal(() => read(altered(sample, changes)))).toBe("link-newer");
  });

  test("is not a level", () => {
    expect(refusal(() => read(SAMPLES.level))).toBe("link-damaged");
  });
});
