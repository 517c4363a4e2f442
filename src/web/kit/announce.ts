/** What screen readers are told. */
import { signal } from "@preact/signals";

/** Several are kept, so that a move, the reply and the ending do not cut each other off. */
const KEPT = 4;

export const announcements = signal<readonly { id: number; text: string }[]>([]);
let nextId = 0;

export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(1 - KEPT), { id: nextId++, text }];
}
