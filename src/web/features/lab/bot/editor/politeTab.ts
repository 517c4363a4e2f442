import { indentLess, indentMore } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/** Tab indents for somebody at work in the code. It moves on for one passing through, or after Esc. */
export function politeTab(): Extension {
  let atWork = false;

  return [
    EditorView.domEventObservers({
      keydown({ key }) {
        if (key !== "Tab" && key !== "Shift") atWork = key !== "Escape";
      },
      mouseup() {
        atWork = true;
      },
      blur() {
        atWork = false;
      },
    }),
    keymap.of([
      {
        key: "Tab",
        run: (view) => atWork && indentMore(view),
        shift: (view) => atWork && indentLess(view),
      },
    ]),
  ];
}
