import { indentLess, indentMore } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/** Tab indents after a key or a click in the code. Before that, or after Esc, it moves the focus. */
export function smartTab(): Extension {
  let isEditing = false;

  return [
    EditorView.domEventObservers({
      keydown({ key }) {
        if (key !== "Tab" && key !== "Shift") isEditing = key !== "Escape";
      },
      mouseup() {
        isEditing = true;
      },
      blur() {
        isEditing = false;
      },
    }),
    keymap.of([
      {
        key: "Tab",
        run: (view) => isEditing && indentMore(view),
        shift: (view) => isEditing && indentLess(view),
      },
    ]),
  ];
}
