import { history, undo } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { outsideChange } from "./extensions.ts";

const stateOf = (doc) => EditorState.create({ doc, extensions: history() });

function afterUndo(state) {
  let next = state;
  undo({ state, dispatch: (transaction) => (next = transaction.state) });
  return next.doc.toString();
}

test("undo takes back this tab's edit, and leaves the other tab's", () => {
  const edited = stateOf("a\nb").update({ changes: { from: 1, insert: " mine" } }).state;
  const { state } = edited.update(outsideChange("a mine\nb", "a mine\nb theirs"));
  expect(afterUndo(state)).toBe("a\nb theirs");
});

test("any outside change arrives whole, and is no step to undo", () => {
  const code = fc.stringMatching(/^[ab\n]{0,6}$/);
  const property = fc.property(code, code, (before, after) => {
    expect(afterUndo(stateOf(before).update(outsideChange(before, after)).state)).toBe(after);
  });
  fc.assert(property, { seed: 1 });
});
