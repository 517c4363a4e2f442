import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../useLatest.ts";

/** Listens to the whole window for as long as the component lasts. `types` is read once. */
export function useWindowEvents<Type extends keyof WindowEventMap>(
  types: readonly Type[],
  listener: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const stopped = new AbortController();
    const options = { capture, signal: stopped.signal };
    for (const type of types) addEventListener(type, (event) => latest.current(event), options);
    return () => stopped.abort();
  }, [latest]);
}
