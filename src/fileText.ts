/** The text of a file, however an editor saved it. */
export function decodeText(bytes: Uint8Array): string {
  // UTF-16 shows by its byte-order mark, or by the zero beside a first letter in ASCII.
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);

  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
