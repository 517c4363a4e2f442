import { expect, onTestFinished, test, vi } from "vitest";
import { findForeignImport, linkLibrary } from "./imports.ts";
import { formatPrinted } from "./printing.ts";
import { PrintLog, SandboxedBot } from "./sandboxedBot.ts";

test.each([
  ['import { caper } from "recreio";', 'import { caper } from "LIB";'],
  ["import {\n  caper,\n} from\n'recreio'", 'import {\n  caper,\n} from\n"LIB"'],
  ['import*as all from"recreio"', 'import*as all from"LIB"'],
  ['// it\'s\nawait import( "recreio" )', '// it\'s\nawait import( "LIB" )'],
])("the library is linked in %j", (code, linked) => {
  expect(linkLibrary(code, "LIB")).toBe(linked);
  expect(findForeignImport(code)).toBeNull();
});

test.each([
  '// import x from "fs"',
  '/* import x\nfrom "recreio" */',
  "console.log('from \"recreio\"', `import 'fs'`)",
  'Array.from("recreio"); const move = { from: "A1" }',
])("%j holds no import", (code) => {
  expect(linkLibrary(code, "LIB")).toBe(code);
  expect(findForeignImport(code)).toBeNull();
});

test("any other import is found, with its line", () => {
  const code = 'import "recreio";\n\nimport { a } from "./a.js";';
  expect(findForeignImport(code)).toEqual({ name: "./a.js", line: 3 });
});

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

test("a fault is never put past the last line", async () => {
  const bot = await replying([{ kind: "threw", message: "SyntaxError", line: 4 }]);
  expect(await bot.load(1)).toMatchObject({ line: 2 });
});

test("silence, while loading too, is a timeout", async () => {
  const bot = await replying([]);
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const loading = bot.load(1);
  vi.advanceTimersByTime(5000);
  expect(await loading).toEqual({ kind: "timeout", seconds: 5 });
});
