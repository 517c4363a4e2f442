/** What this browser stores for rooms: its seats' tokens, unanswered moves, and the nickname. */
import { openDB } from "idb";
import * as v from "valibot";
import { MAX_NAME_LENGTH } from "../../../../online/limits.ts";
import { tidyName } from "../../../../online/protocol.ts";
import { readEntry, removeEntry, stored, writeEntry } from "../../../kit/storage.ts";

const TOKEN_BYTES = 16;

export function drawToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function keepToken(code: string, token: string): void {
  writeEntry(`seat:${code}`, token);
}

function keptToken(code: string): string | undefined {
  return readEntry(`seat:${code}`, (token) => v.parse(v.string(), token));
}

/**
 * Two tabs that open a link at once must draw one token, or they would take a seat each. A
 * transaction settles it: `localStorage` has no locks, and plain http has no Web Locks.
 */
async function agreeOnToken(code: string): Promise<string> {
  const database = await openDB("recreio-seats", 1, {
    upgrade: (fresh) => fresh.createObjectStore("tokens"),
  });
  try {
    const { store, done } = database.transaction("tokens", "readwrite");
    const token: string = (await store.get(code)) ?? drawToken();
    await Promise.all([store.put(token, code), done]);
    return token;
  } finally {
    database.close();
  }
}

/** This browser's token for a room. It is stored before any server sees it. */
export async function tokenFor(code: string): Promise<string> {
  const token =
    keptToken(code) ?? (await agreeOnToken(code).catch(() => keptToken(code) ?? drawToken()));
  keepToken(code, token);
  return token;
}

const unsentSchema = v.object({
  round: v.number(),
  after: v.number(),
  id: v.string(),
  move: v.string(),
  /** The moves that the player made while waiting for the answer. */
  queued: v.optional(v.array(v.string())),
});
export type UnsentMove = v.InferOutput<typeof unsentSchema>;

export function unsentMoveIn(code: string): UnsentMove | null {
  return readEntry(`unsent:${code}`, (move) => v.parse(unsentSchema, move)) ?? null;
}

export function keepUnsentMove(code: string, move: UnsentMove | null): void {
  if (move) writeEntry(`unsent:${code}`, move);
  else removeEntry(`unsent:${code}`);
}

/** As it was typed. */
export const nickname = stored("nickname", v.string(), "");

/** Tidying can lengthen a name, and cutting can split a character, so it is tidied twice. */
export function nameToSend(): string {
  return tidyName(tidyName(nickname.value).slice(0, MAX_NAME_LENGTH));
}
