import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../useLatest.ts";

/** Listens to the whole window for as long as the component lasts. `types` is read once. */
export function useWindowEvents<Type extends keyof WindowEventMap>(
  types: readonly Type[],
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const stopped = new AbortController();
    for (const type of types) addEventListener(type, (event) => latest.current(event), stopped);
    return () => stopped.abort();
  }, [latest]);
}
