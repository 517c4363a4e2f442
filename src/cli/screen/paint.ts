/** Colours. They only ever repeat what the characters already tell. */

/** Each as one of 16 colours, and as one of 256 that reads on both a light and a dark background. */
const INKS = {
  red: [31, 167],
  orange: [33, 166],
  gold: [33, 136],
  green: [32, 34],
  cyan: [36, 37],
  blue: [34, 32],
  purple: [35, 134],
  grey: [90, 244],
} as const;

export type Ink = keyof typeof INKS;

/** In bits. */
const depth = process.env.NO_COLOR || !process.stdout.isTTY ? 1 : process.stdout.getColorDepth();

export function paint(ink: Ink, text: string): string {
  if (depth === 1) return text;
  const [basic, rich] = INKS[ink];
  return `\x1b[${depth < 8 ? basic : `38;5;${rich}`}m${text}\x1b[39m`;
}

export function bold(text: string): string {
  return depth === 1 ? text : `\x1b[1m${text}\x1b[22m`;
}

export function inverse(text: string): string {
  return depth === 1 ? text : `\x1b[7m${text}\x1b[27m`;
}
