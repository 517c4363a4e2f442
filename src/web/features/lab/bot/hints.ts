import type { Problem } from "./sandbox/protocol.ts";

const PAGE_NAME = /^ReferenceError.*\b(alert|confirm|prompt|print|document|window|localStorage)\b/;
const COMMONJS_NAME = /^ReferenceError.*\b(require|module|exports)\b/;

/** The key of the hint for a problem. A name such as `alert` or `require` has a hint of its own. */
export function hintKindOf(problem: Problem): string {
  if (problem.kind === "no-move" && problem.value !== "undefined") return "not-text";
  if (problem.kind !== "threw") return problem.kind;
  if (PAGE_NAME.test(problem.message)) return "no-page";
  if (COMMONJS_NAME.test(problem.message)) return "no-commonjs";
  return problem.message.split(":")[0];
}
