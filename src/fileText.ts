/** Bytes to text, as the web does it: a byte-order mark decides, and without one it is UTF-8. */
import { legacyHookDecode } from "#encoding";
import { errorMaker } from "./core/errors.ts";

export const fileSentences = {
  "file-not-text": (): string => "This cannot be read as text. Save it as plain text, in UTF-8.",
};

export const fileError = errorMaker(fileSentences);

/** Never throws. A byte that is not UTF-8, such as a Latin-1 `é`, becomes U+FFFD. */
export function decodeBytes(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** No text holds a zero. Pictures and archives do, and so does UTF-16 without its mark. */
export function isText(decoded: string): boolean {
  return !decoded.includes("\0");
}

export function hasLostLetters(decoded: string): boolean {
  return decoded.includes("\uFFFD");
}

/** The text of a file, or a `GameError` that says how to save it. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeBytes(bytes);
  if (!isText(text)) throw fileError("file-not-text");
  return text;
}
