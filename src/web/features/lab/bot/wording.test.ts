import "../../../kit/storage.testing.ts";
import { expect, test } from "vitest";
import { hintKindOf } from "./wording.ts";

test.each([
  [{ kind: "threw", message: "ReferenceError: veiw is not defined" }, "ReferenceError"],
  [{ kind: "threw", message: "ReferenceError: alerts is not defined" }, "ReferenceError"],
  [{ kind: "threw", message: "ReferenceError: alert is not defined" }, "no-page"],
  [{ kind: "threw", message: "ReferenceError: Can't find variable: document" }, "no-page"],
  [{ kind: "threw", message: "ReferenceError: require is not defined" }, "no-commonjs"],
  [{ kind: "threw", message: "TypeError: print is not a function" }, "TypeError"],
  [{ kind: "no-move", value: "undefined" }, "no-move"],
  [{ kind: "no-move", value: "4" }, "not-text"],
  [{ kind: "timeout", seconds: 5 }, "timeout"],
])("%j gets the hint for %s", (problem, kind) => {
  expect(hintKindOf(problem)).toBe(kind);
});
