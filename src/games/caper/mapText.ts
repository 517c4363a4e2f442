/** Turns a level file, however it was saved, into text. The rules have no `TextDecoder`. */
import { quote } from "../../core/errors.ts";
import { caperError } from "./errors.ts";

const MAX_KIBIBYTES = 64;
export const MAX_MAP_BYTES = MAX_KIBIBYTES * 1024;

export type MapSource = string | Uint8Array | ArrayBuffer;

export function readMapText(source: MapSource): string {
  const content = typeof source === "string" ? source : bytesOf(source);
  if (content.length > MAX_MAP_BYTES) {
    throw caperError("map-too-large", { kibibytes: MAX_KIBIBYTES });
  }

  const text = typeof content === "string" ? content : decode(content);
  if (text.includes("\0")) throw caperError("map-not-text");
  return text;
}

function bytesOf(source: unknown): Uint8Array {
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  throw caperError("map-invalid", { value: quote(source) });
}

function decode(bytes: Uint8Array): string {
  // Nearly all of a level is ASCII, so in UTF-16 every other byte is zero, with or without a mark.
  const zeros = [0, 0];
  for (const [index, byte] of bytes.entries()) {
    if (byte === 0) zeros[index % 2]++;
  }

  if (Math.max(...zeros) > bytes.length / 4) return decodeUtf16(bytes, zeros[1] > zeros[0]);
  return decodeUtf8OrLatin1(bytes);
}

function decodeUtf16(bytes: Uint8Array, littleEndian: boolean): string {
  const units = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let text = "";
  for (let offset = 0; offset + 1 < bytes.length; offset += 2) {
    text += String.fromCharCode(units.getUint16(offset, littleEndian));
  }
  return text;
}

function decodeUtf8OrLatin1(bytes: Uint8Array): string {
  const escapes = Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, "0")}`);
  try {
    return decodeURIComponent(escapes.join(""));
  } catch {
    return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  }
}
