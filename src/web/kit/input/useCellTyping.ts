import type { Signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { CellTyper, isNumber, type Typing } from "../../../cellTyping.ts";
import { useControls } from "./controls.ts";

/** A stray digit is forgotten after this long, or it would make `7`, `C5` into a move at C7. */
const NUMBER_WAITS_MS = 4000;

interface CellTyping {
  /** What waits for more keys. The screen may show it, and clear it. */
  readonly typed: Signal<string>;
  /** The number of the rightmost column. */
  readonly lastNumber: number;
  /** Characters that have another use on this screen. */
  readonly except?: RegExp;
  onKey(typing: Typing): void;
}

/** Listens for the name of a cell. Escape or Backspace drops half a name, and does nothing else. */
export function useCellTyping(options: CellTyping, enabled: boolean): void {
  const { typed, lastNumber, except, onKey } = options;
  const typer = useMemo(() => new CellTyper(lastNumber), [lastNumber]);

  useLayoutEffect(() => {
    if (!isNumber(typed.value)) return;
    const timer = setTimeout(() => {
      typed.value = "";
    }, NUMBER_WAITS_MS);
    return () => clearTimeout(timer);
  }, [typed, typed.value]);

  useControls(
    {
      onCharacter(character, { repeat }) {
        if (except?.test(character)) return false;
        const typing = typer.add(typed.value, character);
        if (!typing || repeat) return typing !== null;

        typed.value = typing.typed;
        onKey(typing);
        return true;
      },
      onPress(action) {
        if (action !== "secondary" || typed.value === "") return false;
        typed.value = "";
        return true;
      },
    },
    enabled,
  );
}
