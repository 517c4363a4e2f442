/** The text of a level, which comes as text or as the bytes of a file. */
import { quote } from "../../core/errors.ts";
import { decodeBytes, isText } from "../../fileText.ts";
import { caperError } from "./errors.ts";

const MAX_KIBIBYTES = 64;
export const MAX_MAP_BYTES = MAX_KIBIBYTES * 1024;

export type MapSource = string | Uint8Array | ArrayBuffer;

export function readMapText(source: MapSource): string {
  const content = typeof source === "string" ? source : bytesOf(source);
  if (content.length > MAX_MAP_BYTES) {
    throw caperError("map-too-large", { kibibytes: MAX_KIBIBYTES });
  }

  const text = typeof content === "string" ? content : decodeBytes(content);
  if (!isText(text)) throw caperError("map-not-text");
  return text;
}

function bytesOf(source: unknown): Uint8Array {
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  throw caperError("map-invalid", { value: quote(source) });
}
