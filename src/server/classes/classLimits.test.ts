import { once } from "node:events";
import { request } from "node:http";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { expect, onTestFinished, test, vi } from "vitest";
import * as limits from "../../online/classLimits.ts";
import { WRONG_CODES_PER_ADDRESS } from "../../online/limits.ts";
import { serve } from "../players.testing.ts";
import { ClassQuotas } from "../quotas.ts";
import { drawCode } from "../secrets.ts";
import { botOf, HAND_OUT, Person, post, Teacher } from "./classes.testing.ts";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

async function openClass() {
  return new Teacher((await serve()).url).open();
}

/** Stops the quotas' clock, so that no window ends on a slow machine. */
function stopTime() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
}

test("the longest code is kept whole, and a byte more is refused", async () => {
  const teacher = await openClass();
  const ana = await teacher.admit("Ana");
  const longest = "\0".repeat(limits.MAX_CODE_BYTES);
  await ana.ask("handIn", botOf(longest));

  const tooLong = `${longest.slice(1)}é`;
  expect(await ana.answerTo("handIn", botOf(tooLong))).toBe("too-large");
  for (const part of [{ starter: tooLong }, { setup: { map: tooLong } }]) {
    expect(await teacher.answerTo("open", { handOut: { ...HAND_OUT, ...part } })).toBe("too-large");
  }
  expect((await teacher.pupils())[0].bot.code === longest).toBe(true);
});

test.each([
  ["declared", { "Content-Length": 2 * limits.MAX_BODY_BYTES }, "{"],
  ["not declared", {}, " ".repeat(limits.MAX_BODY_BYTES + 1)],
])("a body that is too large, and %s, is refused before it ends", async (_, headers, start) => {
  const { url } = await serve();
  const sending = request(`${url}classes/handIn`, { method: "POST", headers });
  sending.write(start);
  const [response] = await once(sending, "response");
  expect(response.statusCode).toBe(413);
  expect(JSON.parse(await response.toArray()).error.code).toBe("too-large");
  sending.destroy();
});

test("a wrong request is told what is wrong with it", async () => {
  const teacher = await openClass();
  const messageOf = async (...sent) =>
    (await (await post(teacher.url, ...sent)).json()).error.message;
  const deep = "[".repeat(50_000) + "]".repeat(50_000);
  const nested = `{"token":"${teacher.token}","handOut":{"game":"snake","setup":{"a":${deep}}}}`;

  expect(await messageOf("constructor", "{}")).toBe('There is no message "constructor".');
  expect(await messageOf("look", "{}", {})).toContain('"Content-Type"');
  expect(await messageOf("look", "{")).toContain('"body"');
  expect(await messageOf("look", "null")).toContain('"look"');
  expect(await messageOf("open", nested)).toContain('"handOut.setup"');
  expect((await teacher.send("join", { name: " \u202e" })).error.message).toContain('"name"');
  expect(await teacher.answerTo("look", { code: "BC\0DFG" })).toBe("class-unknown");
});

test("a class fills up, and its list comes in parts", async () => {
  const teacher = await openClass();
  for (let count = 0; count < limits.MAX_PUPILS; count += 10)
    await times(10, () => teacher.admit("Ana"));
  const late = new Person(teacher.url, teacher.code);
  expect(await late.answerTo("join", { name: "Bia" })).toBe("class-full");
  expect((await teacher.ask("list")).pupils).toHaveLength(limits.PUPILS_PER_LIST);
  expect(await teacher.pupils()).toHaveLength(limits.MAX_PUPILS);
});

test("a runaway tab is refused, and its neighbours are not", async () => {
  stopTime();
  const teacher = await openClass();
  const ana = await teacher.admit("Ana");
  const answers = await times(limits.REQUESTS_PER_TOKEN.count, () => ana.answerTo("look"));
  expect(answers.filter((answer) => answer !== "ok")).toEqual(["too-many-messages"]);
  await teacher.admit("Bia");
});

test("a wrong code counts once, however many tabs ask for it", async () => {
  const quotas = new ClassQuotas();
  await times(WRONG_CODES_PER_ADDRESS.count + 1, () => quotas.countWrongCode("school", "BCDFGH"));
  expect(await quotas.wrongCodes.refusalOf("school")).toBeUndefined();
});

test("after too many wrong codes, only members get in", { tags: "slow" }, async () => {
  const teacher = await openClass();
  const ana = await teacher.admit("Ana");
  const guess = () => new Person(teacher.url, drawCode()).answerTo("look");
  expect(await times(WRONG_CODES_PER_ADDRESS.count + 5, guess)).toContain("too-many-wrong-codes");

  const stranger = new Person(teacher.url, teacher.code);
  for (const name of ["look", "join", "list"]) {
    expect(await stranger.answerTo(name, { name: "Bia" })).toBe("too-many-wrong-codes");
  }
  await ana.ask("handIn", botOf("one"));
  expect(await teacher.pupils()).toHaveLength(1);
});

test("an address may open only so many classes", { tags: "slow" }, async () => {
  const { url } = await serve();
  const open = () => new Person(url).answerTo("open", { handOut: HAND_OUT });
  const answers = await times(limits.CLASSES_PER_ADDRESS.count + 1, open);
  expect(answers.filter((answer) => answer !== "ok")).toEqual(["too-many-classes"]);
});

test("ten classes of thirty behind one address all hand in and poll", {
  tags: "slow",
}, async () => {
  stopTime();
  const { url } = await serve();
  await times(10, async () => {
    const teacher = await new Teacher(url).open();
    await times(30, async (index) => {
      const pupil = await teacher.admit("Ana");
      await pupil.ask("handIn", botOf(`// ${index}`));
      // Once a second, through a whole window of the limit.
      for (let n = 0; n < limits.REQUESTS_PER_ADDRESS.seconds; n++) await pupil.ask("look");
    });
    expect(new Set((await teacher.pupils()).map(({ bot }) => bot.code)).size).toBe(30);
  });
});

test.each([
  ["too-many-messages", limits.REQUESTS_PER_ADDRESS],
  ["too-many-bytes", limits.BYTES_PER_ADDRESS],
])("an address that has used up its share gets %s", async (error, { count }) => {
  stopTime();
  const ana = await (await openClass()).admit("Ana");
  const consume = vi.spyOn(RateLimiterMemory.prototype, "consume");
  onTestFinished(() => consume.mockRestore());
  await ana.ask("handIn", botOf("one"));

  // Sending all of that share would take too long.
  await consume.mock.contexts.find(({ points }) => points === count).penalty("127.0.0.1", count);
  expect(await ana.answerTo("handIn", botOf("two"))).toBe(error);
});
