/** The codes and tokens of rooms and classes. */
import { createHash, randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "../online/code.ts";

export function drawCode(): string {
  const drawSign = (): string => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)];
  return Array.from({ length: CODE_LENGTH }, drawSign).join("");
}

/** A token is random and long, so a plain hash cannot be reversed by guessing. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
