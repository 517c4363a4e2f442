/**
 * The `DATA` of a link such as `#/level/DATA`: a version, any text deflated into base64url, and a
 * checksum. Every version keeps the first and the last, so that a cut link is never taken for a
 * newer one. `linkRoute.ts` finds the data in what people paste.
 */
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { errorMaker } from "../core/errors.ts";
import { CHECKSUM_LENGTH, checksumOf } from "./checksum.ts";

// Browsers and Node both have these, but this folder compiles with the types of neither.
declare function btoa(latin1: string): string;
declare function atob(base64: string): string;

const VERSION = "1";
/** Chat apps and browsers carry this many characters safely. */
export const LONGEST_LINK = 8000;

/** Deflate packs about 1,000 to 1 at best, so one sip overshoots a limit by some 64 KiB at most. */
const SIP_BYTES = 64;

export const linkSentences = {
  "link-cut": (): string =>
    "This link was cut short or changed on its way. Ask for it again, and copy all of it.",
  "link-newer": (): string => "This link is from a newer version of Recreio. Update to open it.",
  "link-damaged": (): string => "This link is damaged: it does not hold what it should.",
  "link-too-long": ({ characters }: { characters: number }): string =>
    `A link holds at most ${characters} characters.`,
  "link-too-large": ({ kibibytes }: { kibibytes: number }): string =>
    `This link unpacks to more than ${kibibytes} KiB, which is too much.`,
  "link-too-many-moves": ({ moves }: { moves: number }): string =>
    `A link holds at most ${moves} moves.`,
};

export const linkError = errorMaker(linkSentences);

/** Throws a `GameError` for a text that should go as a file instead. `mostBytes` is the reader's. */
export function formatLink(text: string, mostBytes = Number.POSITIVE_INFINITY): string {
  const bytes = strToU8(text);
  checkSize(bytes.length, mostBytes);

  const data = seal(VERSION, deflateSync(bytes, { level: 9 }));
  checkLength(data);
  return data;
}

/** Gives the text back, or throws a `GameError`. Inflating stops at `mostBytes`. */
export function parseLink(data: string, mostBytes: number): string {
  checkLength(data);

  const body = data.slice(0, -CHECKSUM_LENGTH);
  if (body === "" || data !== body + checksumOf(body)) throw linkError("link-cut");
  if (body[0] !== VERSION) throw linkError("link-newer");

  return strFromU8(inflateUpTo(fromBase64Url(body.slice(1)), mostBytes));
}

/** Puts the version before the bytes and the checksum after them. */
export function seal(version: string, bytes: Uint8Array): string {
  const body = version + toBase64Url(bytes);
  return body + checksumOf(body);
}

function checkLength(data: string): void {
  if (data.length > LONGEST_LINK) throw linkError("link-too-long", { characters: LONGEST_LINK });
}

function checkSize(bytes: number, mostBytes: number): void {
  if (bytes > mostBytes) {
    throw linkError("link-too-large", { kibibytes: Math.floor(mostBytes / 1024) });
  }
}

function inflateUpTo(packed: Uint8Array, mostBytes: number): Uint8Array {
  const bytes: number[] = [];
  const inflater = new Inflate((chunk) => {
    for (const byte of chunk) bytes.push(byte);
  });

  for (let from = 0; from < packed.length; from += SIP_BYTES) {
    const to = from + SIP_BYTES;
    try {
      inflater.push(packed.subarray(from, to), to >= packed.length);
    } catch {
      throw linkError("link-damaged");
    }
    checkSize(bytes.length, mostBytes);
  }
  return Uint8Array.from(bytes);
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(bytes, true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  try {
    return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
  } catch {
    throw linkError("link-damaged");
  }
}
