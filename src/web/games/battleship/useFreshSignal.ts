import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";

/** State that starts again when a key changes, in the same render: no frame shows the old value. */
export function useFreshSignal<Value>(start: () => Value, keys: readonly unknown[]): Signal<Value> {
  return useMemo(() => signal(start()), keys);
}
