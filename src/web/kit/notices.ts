/** Short messages that float over any screen and block nothing. */
import { signal } from "@preact/signals";

export interface Notice {
  /** A function, so that the text follows a change of language. */
  readonly text: () => string;
}

const SHOWN_FOR_MS = 12_000;

export const notice = signal<Notice | null>(null);

export function showNotice(text: () => string): void {
  const shown = { text };
  notice.value = shown;
  setTimeout(() => {
    if (notice.value === shown) notice.value = null;
  }, SHOWN_FOR_MS);
}
