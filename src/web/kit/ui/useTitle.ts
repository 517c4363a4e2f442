import { useLayoutEffect } from "preact/hooks";

/** Names the browser's tab after the screen. */
export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Recreio` : "Recreio";
  }, [title]);
}
