// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings here are code.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeSyntaxProblem } from "../messages/lab/syntax.ts";
import { toJavaScript } from "./parse.ts";
import { findPasted } from "./pasted.ts";
import { findArrowInCondition, findSyntaxProblem } from "./syntaxProblem.ts";

const EXAMPLES = readdirSync("examples")
  .filter((name) => name.endsWith(".js"))
  .map((name) => readFileSync(`examples/${name}`, "utf8"));

const HEADS = {
  JavaScript: "export default function bot(view) {",
  TypeScript: "type Cell = number;\nexport default function bot(view: View<Cell>): string {",
  "a typed arrow function": "export default (view: View): string => {",
};

/** `§` stands where the problem must point. */
function expectSlip(marked, slip, wanted) {
  const problem = findSyntaxProblem(marked.replace("§", ""));
  expect(problem).toMatchObject({ slip, from: marked.indexOf("§"), ...(wanted && { wanted }) });
  expect(problem.line).toBe(marked.split("§")[0].split("\n").length);
}

describe.each(Object.entries(HEADS))("in %s", (_, head) => {
  test.each([
    ["if §(a > 1 {\n    b();\n  }", "open-bracket", ")"],
    ["if (a) §{\n    b();\n  if (c) {\n    d();\n  }", "open-bracket", "}"],
    ["if (a &&\n    b) {\n    c();\n  }\n  if (d) §{", "open-bracket", "}"],
    ["const a = §[1, 2;", "open-bracket", "]"],
    ["const a = /[(]/.test(`(${b}`) + f§(1; // )", "open-bracket"],
    ["f(a)§);", "extra-bracket"],
    ["if (a)\n    b();\n  §}\n  c();", "extra-bracket", "{"],
    ["const a = [1, 2§);", "wrong-bracket", "]"],
    ['return §"U;', "open-quote"],
    ['if (a === §"U) return "D";', "open-quote"],
    ["f(§`a);\n  f(`b`);", "open-quote"],
    ["§/* note", "open-comment"],
    ['const a = [§"U" "D"];', "missing-comma"],
    ["const a = {\n    x: §1\n    y: 2,\n  };", "missing-comma"],
    ["f(§a b);", "missing-comma"],
    ["const a = { x: 1§; y: 2 };", "wrong-word", ","],
    ["const a = { x §= 1 };", "wrong-word", ":"],
    ["if (a §b) c();", "missing-sign"],
    ["const a §= ;", "missing-value"],
    ["const a = view§.\n  ;", "missing-value"],
    ["if (a) {} §else (b) {}", "else-condition"],
    ["if (a) {} §else b > 1 {}", "else-condition"],
    ["if (a); { b(); } §else {}", "lone-else"],
    ["§if a > 1 {}", "bare-condition"],
    ["§if (a) && (b) {}", "bare-condition"],
    ["§if a > 1:\n    b()", "bare-condition"],
    ["§for (let i = 0, i < 3, i++) {}", "for-parts"],
    ["if (a.x §=> 1) b();", "wrong-word", ">="],
    ["if (a + b §=> 1) b();", "wrong-word", ">="],
    ["if (a §=< b) b();", "wrong-word", "<="],
    ["if (a §=< 1) b();", "wrong-word", "<="],
    ["if (a §<> 1) b();", "wrong-word", "!=="],
    ["if (a + 1 §= b) b();", "assigns"],
    ["const a = 1; let §a = 2;", "declared-twice"],
    ["const §view = 1;", "declared-twice"],
    ["const §new = 1;", "reserved-name"],
    ["let §class = 1;", "reserved-name"],
    ["function f(§default) {}", "reserved-name"],
    ["const §best move = 1;", "bad-name"],
    ["const §2nd = 1;", "bad-name"],
    ["const §a;", "const-without-value"],
    ["const a = §08;", "leading-zero"],
    ["§break;", "outside-loop"],
    ['§Return "U";', "capitals", "return"],
    ["§If (a) {}", "capitals", "if"],
    ["if (a) {} §ELSE {}", "capitals", "else"],
    ["§For (let i = 0; i < 3; i++) {}", "capitals", "for"],
    ['§retrun "U";', "wrong-word", "return"],
    ["if (a §and b) c();", "wrong-word", "&&"],
    ["if (a) {} §elif (b) {}", "wrong-word", "else if"],
    ["§# don't", "wrong-word", "//"],
    ["return §“U”;", "curly-quotes"],
    ["return a §– 1;", "pasted-sign", "-"],
    ["return§\u200b 1;", "pasted-space"],
    ["const f = (a) => {\n    g(§a b);\n  };", "missing-comma"],
    ["const a = §@;", "unexpected"],
  ])("%j is %s", (body, slip, wanted) => {
    expectSlip(`${head}\n  ${body}\n}\n`, slip, wanted);
  });

  test("a return after the function's end", () => {
    expectSlip(`${head}\n}\n§return "U";`, "return-outside");
  });
});

test.each([
  ["# it's mine\n§def bot(view):\n    return 'U'", "python"],
  ["§import random\nprint(1)", "python"],
  ["/*\ndef bot(view):\n*/\nconst a §= ;", "missing-value"],
  ['export default function bot(view§)\n  return "U";', "no-body"],
  ["if (a §! = b) c();", "wrong-word"],
  ["§Export default () => 1;", "capitals"],
  ["export default §Function bot() {}", "capitals"],
  ["export default 1;\nexport §default 2;", "two-bots"],
  ["\ufeffconst a = [\r\n§1\u00a0 2];", "missing-comma"],
  ["const a = 1 §+", "unfinished"],
  ["const a§: = 1;", "missing-value"],
  ["function f(a: §number b: number) {}", "missing-comma"],
  ["interface A §{\n  x: number;\n", "open-bracket"],
  ["const a: number = 1, §a: number = 2;", "declared-twice"],
])("%j is %s", (code, slip) => expectSlip(code, slip));

test("JavaScript is untouched, and TypeScript keeps its lines", () => {
  for (const code of EXAMPLES) expect(toJavaScript(code)).toBe(code);
  const typed = "interface A {\n  x: number;\n}\nconst a = b! as A;";
  expect(findSyntaxProblem(typed)).toBeNull();
  expect(toJavaScript(typed).split("\n")[3]).toMatch(/^const a = b *;$/);
  expect(toJavaScript("new Set<number>(cells)")).toBe("new Set(cells)");
});

test("an arrow as a condition may run, but is pointed at", () => {
  expect(findSyntaxProblem("if (a => 1) b();")).toBeNull();
  expect(findArrowInCondition("if (a => 1) b();")).toMatchObject({ column: 7, wanted: ">=" });
  expect(findArrowInCondition("if (list.some(a => a)) b();")).toBeNull();
});

test.each([
  ["f(“it’s – so”, ‘D’) // “a”", `f("it’s – so", 'D') // “a”`],
  ['f("“a” – b", “U")', 'f("“a” – b", "U")'],
  ['if (a === "U”) return "D";', 'if (a === "U") return "D";'],
  ["`“${a\u00a0– 1}”`", "`“${a - 1}”`"],
  ["for (; i ≥ 0; i—) f(…a\u200b)", "for (; i >= 0; i--) f(...a)"],
])("%s is mended to %s", (code, mended) => {
  const mend = (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to);
  expect(findPasted(code).reduceRight(mend, code)).toBe(mended);
});

test("whatever is cut from an example or typed into it, the problem has a place and a sentence", () => {
  const typed = fc.constantFrom("", ..."(){}[]\"'`“/*<>=:#\\\n", "/*", "else ", "let ");
  const edit = fc.tuple(fc.constantFrom(...EXAMPLES), fc.nat(), fc.nat(9), typed);
  const property = fc.property(edit, ([example, place, cut, insert]) => {
    const from = place % example.length;
    const code = example.slice(0, from) + insert + example.slice(from + cut);
    const problem = findSyntaxProblem(code);
    if (!problem) return;
    expect(problem.found).not.toBe("");
    expect(code.split("\n")[problem.line - 1].startsWith(problem.found, problem.column - 1)).toBe(
      true,
    );
    expect(describeSyntaxProblem(problem, "pt-BR")).not.toContain("``");
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
