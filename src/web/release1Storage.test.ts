/** What release 1 stored in a browser, read by today's code. The samples are never edited. */
import { readFileSync } from "node:fs";
import * as v from "valibot";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import "./kit/storage.testing.ts";
import { nameOfCategory } from "../core/description.ts";
import { categoryOf } from "../core/players.ts";
import { SAMPLES as LINKS } from "../formats/links.testing.ts";
import { loadMatch } from "../formats/loadMatch.ts";
import { parseChallengeLink } from "../formats/matchLinks.ts";
import { games } from "../games/registry.ts";
import { releasedBotSchema } from "./features/lab/bot/kept/releasedBot.ts";
import { tokenToAskWith } from "./features/rooms/client/makeRoom.ts";
import { openRooms } from "./features/rooms/client/openRooms.ts";
import { nickname, tokenFor, unsentMoveIn } from "./features/rooms/client/seats.ts";
import { savedDraft } from "./games/battleship/placing/savedDraft.ts";
import { bestRuns, runs, slotOfRun } from "./games/caper/campaign/progress.ts";
import { stars } from "./games/caper/campaign/stars.ts";
import { lastOpened } from "./games/caper/editor/levelStore.ts";
import { myLevels } from "./games/caper/myLevels.ts";
import { storedLook } from "./games/caper/traco/storedLook.ts";
import { recordRunIn } from "./games/snake/ghost.ts";
import { settings } from "./kit/settings.ts";
import { entries, replaceEntries } from "./kit/storage.testing.ts";
import { notSaving, readEntry } from "./kit/storage.ts";
import { choicesOf } from "./play/choices.ts";
import { allSummaries, historyChanged, recordingsOf } from "./play/history/history.ts";
import { summaryOf } from "./play/history/summary.ts";
import { MatchSlot } from "./play/matchSlot.ts";
import { challengePlan, chosenPlan } from "./play/plans.ts";
import { records } from "./play/records.ts";
import { Session } from "./play/session.ts";

const SAMPLES = ["storage-1.json", "storage-1-under-way.json"].map((file) => ({
  file,
  ...JSON.parse(readFileSync(`e2e/samples/${file}`, "utf8")),
}));

const STORES = [
  settings,
  records,
  historyChanged,
  nickname,
  runs,
  bestRuns,
  stars,
  myLevels,
  lastOpened,
  storedLook,
];

/** Only screens read these, so e2e/history.spec.ts opens them. Nothing reads a damaged entry. */
const NOT_READ_HERE = ["learned", "caper:course", "battleship:look", "damaged:KEY:TIME"];

const savedIn = (slot, game) => new MatchSlot(slot, games[game]).read();

/** By documented key. Each gets the parts of the key that vary, and gives the value as it opens. */
const READERS = {
  ...Object.fromEntries(STORES.map((store) => [store.key, () => store.value])),
  "options:GAME": ([game]) => choicesOf(games[game]).value,
  "match:GAME": ([game]) => savedIn(chosenPlan(games[game]).slot, game).match.save(),
  "match:caper/SERIES": ([series]) => savedIn(slotOfRun(series), "caper").match.save(),
  "match:challenge/GAME/HASH"([game]) {
    const { slot } = challengePlan(games[game], parseChallengeLink(LINKS[`${game}Challenge`]));
    return savedIn(slot, game).match.save();
  },
  "tictactoe:redo": () => savedIn("tictactoe", "tictactoe").furthest.save(),
  "snake:ghost:CATEGORY": ([category]) => recordRunIn(category).save(),
  "lab:bot:GAME": ([game]) => readEntry(`lab:bot:${game}`, v.parser(releasedBotSchema)),
  "battleship:draft"() {
    const seat = new Session(chosenPlan(games.battleship));
    const { ships } = savedDraft({ seat, view: seat.view(seat.peopleToMove[0]) });
    return ships.map(({ anchor }) => anchor);
  },
  rooms(_, [{ seen }]) {
    vi.setSystemTime(seen);
    return openRooms();
  },
  "seat:new": (_, { wish }) => ({ wish, token: tokenToAskWith(wish) }),
  "seat:CODE": ([code]) => tokenFor(code),
  "unsent:CODE": ([code]) => unsentMoveIn(code),
  async "unfiled:ID"([id]) {
    const [[summary], [recording]] = await Promise.all([allSummaries(), recordingsOf([id])]);
    return { summary, recording };
  },
};

/** The keys in the first table of browser storage, which are those of release 1. */
const DOCUMENTED = readFileSync("docs/formats.md", "utf8")
  .match(/^\| Key .*?\n\n/ms)[0]
  .split("\n")
  .flatMap((row) => row.split("|")[1]?.match(/(?<=[ ]`)[^`]+/g) ?? []);

/** The documented key that a stored one is a case of. Capital letters stand for a part that varies. */
function kindOf(name) {
  const key = name.replace("recreio:", "");
  if (DOCUMENTED.includes(key)) return { kind: key, parts: [] };

  const partsFor = (kind) => key.match(`^${kind.replace(/[A-Z]+/g, "([^/]+)")}$`)?.slice(1);
  const kind = DOCUMENTED.find(partsFor);
  return { kind, parts: kind && partsFor(kind) };
}

test("each documented key of release 1 has a sample, and each sample is documented", () => {
  const stored = SAMPLES.flatMap(({ localStorage }) => localStorage);
  expect(new Set(stored.map(({ name }) => kindOf(name).kind))).toEqual(new Set(DOCUMENTED));
});

describe.each(SAMPLES)("$file", ({ localStorage, indexedDB }) => {
  const texts = new Map(localStorage.map(({ name, value }) => [name, value]));
  beforeAll(() => replaceEntries(texts));
  afterAll(() => {
    vi.useRealTimers();
    replaceEntries([]);
    notSaving.value = false;
  });

  const names = [...texts.keys()].filter((name) => !NOT_READ_HERE.includes(kindOf(name).kind));
  test.each(names)("%s opens whole", async (name) => {
    const { kind, parts } = kindOf(name);
    const { value } = JSON.parse(texts.get(name));
    expect({ value: await READERS[kind](parts, value) }).toMatchObject({ value });
    expect(new Map(entries)).toEqual(texts);
  });

  test("each match in the history gives the summary and the category that were stored", () => {
    const { stores } = indexedDB.find(({ name }) => name === "recreio");
    const valuesIn = (store) =>
      stores.find(({ name }) => name === store).records.map(({ value }) => value);
    const matches = valuesIn("recordings").map((recording) => loadMatch(recording));
    expect(matches.map(summaryOf)).toEqual(valuesIn("summaries"));

    for (const match of matches.filter(({ game }) => game.description.categoryName)) {
      expect(nameOfCategory(match.game, categoryOf(match))).toBe(match.meta.category);
    }
  });
});
