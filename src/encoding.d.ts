/**
 * The types of `#encoding`, which package.json points at the smallest build of `@exodus/bytes` for
 * each platform. The library's own types would bring Node's into the rules and the page.
 */
export function legacyHookDecode(bytes: Uint8Array): string;
export function getBOMEncoding(bytes: Uint8Array): string | null;
