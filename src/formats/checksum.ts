/** In base 36, so that a link ends in a letter or digit, which chat apps take as part of it. */
export const CHECKSUM_LENGTH = 7;

/** 32-bit FNV-1a over UTF-16 code units. It finds accidents, and is no signature. */
export function checksumOf(text: string): string {
  let hash = 0x811c_9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x0100_0193);
  }
  return (hash >>> 0).toString(36).padStart(CHECKSUM_LENGTH, "0");
}
