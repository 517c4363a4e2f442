import { expect, test } from "vitest";
import { addAids } from "./addAids.ts";
import { LIBRARY_MARK } from "./program.ts";
import { loadPlain, runAided } from "./running.testing.ts";

const makeView = () => ({ body: [12, 11], apple: 7, crash: null, setup: { width: 5, height: 4 } });
/** The body's first line is line 2. */
const botOf = (body) => `export default async function bot(view) {\n${body}\n};`;
const run = (body, milliseconds) => runAided(botOf(body), makeView(), milliseconds);

test.each([
  "const o = { n: 1, f() { return this?.n } }; const f = o.f; return [o.f(), (o.f)(), (0, o.f)(), f(), o['f'](), o.f?.(), o?.f(), (o?.f)(), o.f``]",
  "const log = []; const o = { get f() { log.push('get'); return (x) => log.push(x) } }; o.f((log.push('arg'), 1)); o.f(...[2]); return log",
  "const log = []; try { view.nothing(log.push(1)) } catch (e) { log.push(e.name) } try { view.no.f(log.push(2)) } catch (e) { log.push(e.name) } return log",
  "let n = 0; return [view.a?.b.c.d(n++), view.crash?.[n++], view.a?.(n++).x, view.setup?.width, view.crash, delete view.a?.b, n]",
  "const o = { a: 1, b: {} }; o.a++; (o.a) += 2; o.b.c ??= 3; delete (o.b.d); [o.x, { y: o.y = 4 }] = [1, {}]; for (o.k in { z: 1 }); return o",
  "return [JSON.stringify(view), structuredClone(view), Object.keys(view), { ...view }]",
  "const seen = []; a: b: for (let i = 0; i < 3; i++) for (const j of[0, 1]) { if (j) continue a; else if (i > 1) break b; seen.push(() => i) } return seen.map((f) => f())",
  "let i = 0\ndo i++\nwhile (i < 3)\nif (i) i++\nelse i--\nswitch (i) { case 4:i++\ndefault:let k = i; i = k * 2 }\nreturn i",
  "class A { #p = 1; q = this.#p + view.apple; static s = Math.max(1, 2); m(d = this.q) { return d + this.#n() } #n() { return 1 } } class B extends A { constructor() { super(); this.r = super.m() } } const o = { B }; return [new o.B().r, new B().m(), A.s]",
  "function* g({ a }) { yield a; yield* [a + 1] } const f = ({ a, b: { c } }, d) => ({ a, c, d }); return [...g({ a: 1 }), f({ a: 1, b: { c: 2 } }, 3), f.length, f.name]",
  "function f() { return g(); function g() { return 1 } function g() { return arguments.length } } return [f(), typeof nowhere, typeof (nowhere), { Date }.Date === Date, eval('view.apple')]",
  "const f = () => { try { throw 1 } catch { return 2 } finally { view.apple++ } }; return [f(), view.apple]",
  "const o = { async f(x) { return this.k + x }, k: 1 }; const p = { ...o, k: 5 }; return Promise.all([o.f(await p.f(1)), p.f(await o.f(2))])",
  "let s = ''; for (const { x, y } of [{ x: 1, y: 2 }]) { const x = 5; s += x + y; s = s + view.body.length } return s // end",
  "const reads = []; const p = new Proxy({ f() {} }, { get: (o, k) => (reads.push(k), o[k]) }); p.f(); p.x; const { f } = p; return reads",
])("the aids change nothing in %s", async (body) => {
  const { answer, error } = await run(body);
  expect(error).toBeUndefined();
  expect(answer).toEqual(await loadPlain(botOf(body))(makeView()));
  expect(addAids(botOf(body)).code.split("\n")).toHaveLength(botOf(body).split("\n").length);
});

test.each([
  ["view.aple ?? 0", { kind: "no-field", name: "aple", suggestions: ["apple"] }],
  ["view?.Apple", { suggestions: ["apple"] }],
  ["const { width } = view", { subject: "view", suggestions: ["setup.width"] }],
  ["const { setup: { heigth } } = view", { subject: "view.setup", suggestions: ["height"] }],
  ["(({ bdy }) => 0)(view)", { subject: "view", suggestions: ["body"] }],
  ["const b = view.body; b.lenght", { subject: "b", suggestions: ["length"] }],
  ["view.snake", { suggestions: [], fields: ["body", "apple", "crash", "setup"] }],
  [
    "const isFar = view.apple.x > 1",
    {
      kind: "on-number",
      value: "7",
      suggestions: [
        "view.apple % view.setup.width",
        "Math.floor(view.apple / view.setup.width)",
        "position(view, view.apple)",
      ],
    },
  ],
  ["for (const { x } of view.body);", { kind: "on-number", name: "x" }],
  ["if (view.crash); {}", { kind: "empty-if" }],
  ["if (view.apple = 1 && view.crash === null) {}", { kind: "assigns-in-if" }],
  ["view.apple < 3;", { kind: "unused-comparison" }],
])("%s is a warning", async (body, slip) => {
  const { answer, warnings } = await run(`\n${body}\nreturn "U"`);
  expect(answer).toBe("U");
  expect(warnings[0]).toMatchObject({ line: 3, ...slip });
});

test.each([
  ["if (view.apple < myCell) return 'U'", ["not-called"]],
  ["if (myCell) return 'U'", ["not-called"]],
  ["seen.push(myCell)", ["not-called"]],
  ["seen.push(myCell(view)); [view].map(myCell); LIMIT + 1", []],
  ["const myCell = 3; if (myCell < 4) return 'U'", []],
  ["let next; if ((next = view.apple)) return 'U'", []],
])("the text of %j shows %j", (body, kinds) => {
  const { likelySlips } = addAids(`import { myCell, LIMIT } from "recreio";\n${botOf(body)}`);
  expect(likelySlips.map(({ kind }) => kind)).toEqual(kinds);
});

test("what is missing on purpose is no warning", async () => {
  const { warnings } = await run(
    "const memo = {}; memo.best; view.body[9]; view.crash?.cell; view.notes ??= 1",
  );
  expect(warnings).toEqual([]);
});

test.each([
  ["view.bodi[0]", { kind: "no-field", name: "bodi", suggestions: ["body"] }],
  ["const b = view.bodi; b[0]", { kind: "no-field", name: "bodi" }],
  ["for (const cell of view.bodi);", { kind: "no-field", name: "bodi" }],
  ["view.body.inclues(1)", { kind: "no-field", suggestions: ["includes"] }],
  ["Math.flor(1)", { suggestions: ["floor"] }],
  ["view.body[5].x", { kind: "empty", subject: "view.body[5]", value: "undefined" }],
  ["view.crash.cell = 1", { kind: "empty", value: "null" }],
  ["view.body.length()", { kind: "not-function", subject: "view.body.length", value: "2" }],
  ["const [x, y] = view.apple", { kind: "not-list", value: "7" }],
  ["veiw.body", { kind: "unknown-name", name: "veiw", suggestions: ["view"] }],
  ["myCell(view)", { kind: "not-imported", name: "myCell" }],
  ["const apple = apple", { kind: "too-early", suggestions: ["view.apple"] }],
  ["apple + 1", { kind: "unknown-name", suggestions: ["view.apple"] }],
  ["for (cell of view.body);", { kind: "unknown-name", name: "cell" }],
  ["{ let best = 1 } best++", { kind: "out-of-scope", name: "best" }],
  ["a + 1; let a", { kind: "too-early", name: "a" }],
  ["for (const i = 0; i < 2; i++) {\nview.apple }", { kind: "constant", name: "i" }],
  [
    "function f(n) { return g(n) + f(n + 1) }\nfunction g(n) { return n }\nf(0)",
    { kind: "recursion", name: "f" },
  ],
  ["try { view.bodi[0] } finally {\nview.apple }", { name: "bodi" }],
])("%s fails with its cause", async (body, cause) => {
  expect(await run(`\n${body}`)).toMatchObject({ line: 3, cause });
});

test.each([
  "const f = () => {\nreturn '{' };\nreturn JSON.parse(f())",
  "try { view.a.b } catch {}\n\nthrow new TypeError('mine')",
  "const all = [\n1,\nJSON.parse('{')]",
])("any other error has its line: %j", async (body) => {
  const { line, cause } = await run(body);
  expect([line, cause]).toEqual([4, undefined]);
});

test.each([
  ["return best.mvoe", { line: 3, cause: { name: "mvoe", suggestions: ["move"] } }],
  ["return best", { line: 3, cause: { kind: "move-inside", suggestions: ["best.move"] } }],
  ["if (best) return pick()\nreturn 'U'", { line: 3, answer: "cima" }],
  ["pick()", { line: 4, cause: { kind: "no-return" } }],
])("the answer of %j is traced", async (body, finding) => {
  expect(await run(`const best = { move: "U" }, pick = () => "cima";\n${body}`)).toMatchObject(
    finding,
  );
});

test.each([
  ["let i = 0;\nwhile (i < 10) {}", "endless-loop"],
  ["for (const a of [1, 2])\nfor (;;) {\nfor (let i = 0; i < 4; i++); }", "endless-loop"],
  [
    "try {\nfor (;;) try {\nview.apple } catch {} } catch {} finally { return 'U' }",
    "endless-loop",
  ],
  ["while (view.apple)\nwhile (view.body) {\nfor (let i = 0; i < 4; i++); }", "endless-loop"],
  ["\nwhile (true) await 0", "endless-loop"],
  ["\nconst f = (n) => n && f(n - 1) + f(n - 1);\nf(99)", "too-slow"],
  ["let text = 'a'; for (;;)\ntext += text", "too-big"],
  ["const list = []; list.length = 9_999_999; for (;;)\nlist.push(1)", "too-big"],
  ["const list = []; for (let i = 9_999_990; ; i++)\nlist[i] = i", "too-big"],
])("%j is stopped", async (body, kind) => {
  expect((await run(body, 50)).stopped).toMatchObject({ kind, line: 3 });
});

test("a list with holes may be written far past the limit", async () => {
  const { answer } = await run(
    "const seen = []; for (const key of [3e9, 4e9]) seen[key] = 1; return 'U'",
  );
  expect(answer).toBe("U");
});

test.each([
  ["", { answer: "U", stopped: null }],
  ["i = 0;", { stopped: { kind: "endless-loop", line: 3 } }],
])("a slow loop is named once, and goes on: %j", async (slip, ending) => {
  const lines = [];
  const body = `for (const a of [1])\nfor (let i = 0; i < 200_000; i++) {\nString(i); ${slip} }\nreturn "U"`;
  expect(await runAided(botOf(body), {}, 1000, (line) => lines.push(line))).toMatchObject(ending);
  expect(lines).toEqual([3]);
});

test.each([
  ["let i = 0; while (i < 10) { view.body.push(i) }", true],
  ["for (let i = 0; i < 10; ) {}", true],
  ["for (let i = 0; i < 10; i++) {}", false],
  ["let i = 0; const next = () => i++; while (i < 10) next()", false],
  ["while (view.body.length) view.body.pop()", false],
  ["for (;;) if (view.apple) break", false],
])("the loop in %j is known to be stuck: %s", (body, isStuck) => {
  expect(addAids(botOf(body)).sites.some((site) => site.isStuck)).toBe(isStuck);
});

test("only real imports are linked, and any other than the library is found", () => {
  const program = addAids(
    `// import "fs"\nimport { caper as c } from 'recreio';\nawait import("recreio", );\nimport "./a.js"; Array.from("recreio")`,
  );
  expect(program.code.split(LIBRARY_MARK)).toHaveLength(3);
  expect(program.imports).toEqual([{ name: "caper", line: 2 }]);
  expect(program.foreignImport).toEqual({ name: "./a.js", line: 4 });
});
