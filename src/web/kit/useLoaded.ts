import { useLayoutEffect, useState } from "preact/hooks";

/** A part of the site that is a separate download. It is `null` until `load` is given and done. */
export function useLoaded<Part extends object>(
  load: (() => Promise<Part>) | undefined,
): Part | "failed" | null {
  const [part, setPart] = useState<Part | "failed" | null>(null);

  useLayoutEffect(() => {
    load?.().then(
      (loaded) => setPart(() => loaded),
      () => setPart("failed"),
    );
  }, [load]);
  return part;
}
