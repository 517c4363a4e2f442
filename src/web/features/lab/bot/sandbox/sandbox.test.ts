import { expect, onTestFinished, test, vi } from "vitest";
import { formatPrinted } from "./printing.ts";
import { PrintLog, SandboxedBot } from "./sandboxedBot.ts";
import { workClock } from "./workClock.ts";

test("what is printed reads as it was written, and always ends", () => {
  const ring = {};
  ring.next = ring;
  expect(formatPrinted(["a", 1n, undefined, ["b"], new Set([1]), new Map([[1, { x: 2 }]])])).toBe(
    'a 1 undefined ["b"] Set { 1 } Map { 1 => { x: 2 } }',
  );
  expect(formatPrinted([ring])).toBe("{ next: { next: { next: { next: … } } } }");
  expect(formatPrinted([new Uint8Array(1e6)])).toBe(`[${"0, ".repeat(100)}…]`);
});

/** A bot whose sandbox gives these replies to the next request. */
function replying(replies, printer) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port2.close());
  port2.onmessage = () => {
    for (const reply of replies.splice(0)) port2.postMessage(reply);
  };
  port2.postMessage({ kind: "ready" });
  return SandboxedBot.connect(port1, "one\ntwo\n", printer);
}

test.each([
  [[{ kind: "move", move: { html: "<b>" } }]],
  [[{ kind: "move", move: "U".repeat(1001) }]],
  [[{ kind: "threw", message: "", line: -1 }]],
  [[{ kind: "ready" }]],
  [[null]],
])("a reply that the sandbox would never give is a forfeit: %#", async (replies) => {
  const bot = await replying(replies);
  await expect(bot.decide({})).rejects.toMatchObject({ fault: { kind: "crashed" } });
});

test("lines past the allowance are not taken, whatever the sandbox sends", async () => {
  const printLog = new PrintLog();
  const bot = await replying(Array(500).fill({ kind: "printed", text: "x" }), printLog);
  await expect(bot.decide({})).rejects.toMatchObject({ fault: { kind: "crashed" } });
  expect(printLog.lines).toHaveLength(51);
});

test("a line from one move's timer is no fault in the next", async () => {
  const move = { kind: "move", move: "U" };
  const line = { kind: "printed", text: null };
  const replies = [move];
  const bot = await replying(replies);
  await bot.decide({});
  replies.push(line, line, move);
  expect(await bot.decide({})).toBe("U");
});

test("an illegal move gets the line that returned it, and a warning is kept once", async () => {
  const warning = { kind: "warning", slip: { kind: "no-field", line: 1, name: "aple" } };
  const bot = await replying([warning, warning, { kind: "move", move: "cima", line: 2 }]);
  await bot.decide({});
  expect(bot.locate({ kind: "illegal" })).toEqual({ kind: "illegal", line: 2 });
  expect(bot.warnings).toEqual([warning.slip]);
});

test("silence, while loading too, is a timeout", async () => {
  const bot = await replying([]);
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const loading = bot.load(1);
  vi.advanceTimersByTime(17_000);
  expect(await loading).toEqual({ kind: "timeout", seconds: 5 });
});

test("a bot's time leaves out a busy machine's pauses, and keeps its own long steps", () => {
  const workedIn = (steps) => {
    let time = 0;
    const clock = workClock(() => time);
    let worked = 0;
    for (const step of steps) {
      time += step;
      worked = clock();
    }
    return worked;
  };
  const slice = [...Array(40).fill(0.1), 30];
  expect(workedIn(Array(100).fill(slice).flat())).toBeCloseTo(520);
  expect(workedIn([0.1, 3_600_000, 0.1])).toBeLessThan(2);
  expect(workedIn(Array(100).fill(50))).toBeGreaterThan(4500);
});
