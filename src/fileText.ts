/** UTF-16 shows by its byte-order mark, or by the zero beside a first letter in ASCII. */
export function utf16Of(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff || bytes[1] === 0) return "utf-16le";
  return bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : undefined;
}

/** The text of a file, however an editor saved it. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);

  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
