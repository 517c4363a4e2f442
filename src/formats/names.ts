/** The names that people give to what they make, and to themselves. */

export const LONGEST_NAME = 60;

/** One short line, without the marks that would turn the text around it backwards. */
export function tidyName(name: string): string {
  const line = name
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return [...line.normalize()].slice(0, LONGEST_NAME).join("").trimEnd();
}
