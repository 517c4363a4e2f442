import { signal } from "@preact/signals";

/** The recording whose Share dialog is open. The router shows it, over any screen. */
export const beingShared = signal<string | null>(null);
