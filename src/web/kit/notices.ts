/** Short messages that float over any screen and block nothing. */
import { signal } from "@preact/signals";

const SHOWN_FOR_MS = 12_000;

/** The text is a function, so that it follows a change of language. */
export const notice = signal<(() => string) | null>(null);

export function showNotice(text: () => string): void {
  notice.value = text;
  setTimeout(() => {
    if (notice.value === text) notice.value = null;
  }, SHOWN_FOR_MS);
}
