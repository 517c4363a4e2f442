import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../useLatest.ts";
import { isTextField, openDialog } from "./focus.ts";

interface Undoable {
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
}

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes. Command works like Ctrl. */
export function useUndoKeys(undoable: Undoable): void {
  const latest = useLatest(undoable);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || isTextField(event.target) || openDialog()) return;

      event.preventDefault();
      latest.current[key === "y" || event.shiftKey ? "redo" : "undo"]?.();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [latest]);
}
