import { isTextField, openDialog } from "./focus.ts";
import { useWindowEvents } from "./useWindowEvents.ts";

interface Undoable {
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
}

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes. Command works like Ctrl. */
export function useUndoKeys(undoable: Undoable): void {
  useWindowEvents(["keydown"], (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if ((key !== "z" && key !== "y") || isTextField(event.target) || openDialog()) return;

    event.preventDefault();
    undoable[key === "y" || event.shiftKey ? "redo" : "undo"]?.();
  });
}
