import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { startScratchServer } from "../../../../../scripts/scratchServer.ts";
import { games } from "../../../../games/registry.ts";
import { replaceEntries } from "../../../kit/storage.testing.ts";
import { changeWork } from "../missions/progress.ts";
import {
  eraseClass,
  openClass,
  readClass,
  setClosed,
  setRemoved,
  taughtClass,
} from "../tournament/class/taught.ts";
import { handIn, hasUnsent, join, markOfBot, placeIn, refresh, sendAll } from "./membership.ts";
import { botOf, taskFor } from "./tasks.ts";

const task = { game: "snake", setup: games.snake.parseSetup({}), starter: "// start" };
const botWith = (code) => ({ game: "snake", name: "Bot", code });
let server = null;
let code = "";

beforeEach(async () => {
  replaceEntries([]);
  server = await startScratchServer();
  vi.stubGlobal("location", new URL(server.url));
  await openClass(task);
  code = taughtClass().code;
  await join(code, "Ana");
});

afterEach(async () => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  await server.close();
});

/** The code that is new to the teacher, by nickname. */
async function news() {
  const fed = {};
  await readClass(async (_, pupils) => {
    for (const { name, bot } of pupils) fed[name] = bot?.code;
    return true;
  });
  return fed;
}

const keepAll = async () => true;

test("pupils who share a computer each have their own bot and their own entry", async () => {
  await join(code, "Bia");
  await join(code, "ana");
  expect(botOf("ana", task).id).toBe(botOf("Ana", task).id);
  expect(botOf("Bia", task).id).not.toBe(botOf("Ana", task).id);

  handIn(placeIn(code, "Ana"), botWith("one"));
  handIn(placeIn(code, "Bia"), botWith("two"));
  await sendAll();
  expect(await news()).toEqual({ Ana: "one", Bia: "two" });
});

test("a bot has not arrived until the server says so, and a lost reply doubles nothing", async () => {
  const realFetch = fetch;
  vi.spyOn(globalThis, "fetch").mockImplementationOnce(async (...request) => {
    await realFetch(...request);
    throw new TypeError("The reply was lost");
  });
  handIn(placeIn(code, "Ana"), botWith("one"));
  expect(await sendAll()).toBe(false);
  expect(placeIn(code, "Ana")).toMatchObject({ arrived: null, waiting: botWith("one") });

  expect(await sendAll()).toBe(true);
  expect(placeIn(code, "Ana").arrived.mark).toBe(markOfBot(botWith("one")));
  await news();
  expect(taughtClass().pupils).toMatchObject([{ bot: { version: 1 } }]);
});

test("a bot handed in while another is on its way is the one that stays", async () => {
  handIn(placeIn(code, "Ana"), botWith("one"));
  const sending = sendAll();
  handIn(placeIn(code, "Ana"), botWith("two"));
  await sending;
  await sendAll();
  expect(await news()).toEqual({ Ana: "two" });
});

test("progress is its author's alone, and does not feed the entries again", async () => {
  await news();
  changeWork("first-step", "Ana", { passed: "" });
  changeWork("first-if", "Bia", { passed: "" });
  await sendAll();
  expect(hasUnsent()).toBe(false);
  expect(await news()).toEqual({});
  expect(taughtClass().pupils).toMatchObject([{ missions: ["first-step"] }]);
});

test("bots that the tournament could not take are read again", async () => {
  expect(await readClass(async () => false)).toBe(null);
  expect(await news()).toHaveProperty("Ana");
});

test("a pupil learns of a new setup, a removal and a closed class", async () => {
  await openClass({ ...task, setup: games.snake.parseSetup({ width: 12 }) });
  await setRemoved(code, 1, true, keepAll);
  await refresh(placeIn(code, "Ana"));
  expect(taskFor("snake").task.setup.width).toBe(12);
  expect(placeIn(code, "Ana").isRemoved).toBe(true);

  await setClosed(code, true, keepAll);
  expect(taughtClass().status).toBe("closed");
  handIn(placeIn(code, "Ana"), botWith("late"));
  await sendAll();
  expect(placeIn(code, "Ana")).toMatchObject({ arrived: null, refusal: { code: "class-closed" } });
  expect(hasUnsent()).toBe(false);

  await eraseClass(code, keepAll);
  await openClass(task);
  expect(taughtClass()).toMatchObject({ status: "open", pupils: [] });
});
