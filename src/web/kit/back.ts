/**
 * Makes the browser's Back close what is open on a screen, topmost first, before it leaves the
 * screen. Each open thing has an entry in the browser's history, at the screen's own address.
 *
 * Closing by a button leaves its entry unused. Going back to remove it would take a moment, and
 * could cancel a link followed meanwhile. So the next thing to open takes an unused entry over, and
 * Back and Forward skip it.
 */
import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./useLatest.ts";

/** How to close each open thing. The topmost is last. */
const closers: (() => void)[] = [];

/** The entry of the history that is on show. */
let shown = { address: "", depth: 0 };

/** How many things were open at the current entry. It is 0 at the screen's own entry. */
function currentDepth(): number {
  return history.state?.depth ?? 0;
}

function noteEntry(): void {
  shown = { address: location.href, depth: currentDepth() };
}

export function listenForBack(): void {
  noteEntry();
  addEventListener("popstate", () => {
    const before = shown;
    noteEntry();
    // Following a link fires this event too, but its entry has no state.
    if (history.state === null || shown.address !== before.address) return;
    // A link to the address that is already open keeps the entry, with its state.
    if (shown.depth === before.depth) return;

    if (shown.depth > before.depth) history.forward();
    else if (shown.depth >= closers.length) history.back();
    else for (const close of closers.slice(shown.depth).reverse()) close();
  });
}

/** Back calls `close`, until the function given back is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  if (history.state === null) history.replaceState({ depth: 0 }, "");
  while (currentDepth() < closers.length) history.pushState({ depth: currentDepth() + 1 }, "");
  noteEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** While `onBack` is not `null`, Back calls it and stays on the screen. It must close something. */
export function useBackCloses(onBack: (() => void) | null): void {
  const latest = useLatest(onBack);
  const isOpen = onBack !== null;
  useLayoutEffect(() => (isOpen ? closeOnBack(() => latest.current?.()) : undefined), [isOpen]);
}
