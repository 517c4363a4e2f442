import { useRef } from "preact/hooks";

/** Lets a listener that is set up once call what the latest render passed. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const box = useRef(value);
  box.current = value;
  return box;
}
