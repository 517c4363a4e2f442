/** A room's short code, which is all that an invitation holds. */

/** No vowels, so it spells no word, and none of 0, 1 and L, which are misread. */
export const CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ";
export const CODE_LENGTH = 6;

/** A code as people type it: in any letter case, with spaces or hyphens. */
export function tidyCode(text: string): string {
  return text.replace(/[\s-]/g, "").toUpperCase();
}

export function isCode(text: string): boolean {
  return text.length === CODE_LENGTH && [...text].every((sign) => CODE_ALPHABET.includes(sign));
}
