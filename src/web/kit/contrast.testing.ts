function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => ((Number.parseInt(colour.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio of two `#rrggbb` colours, from 1 for equals to 21 for black on white. */
export function contrast(one: string, other: string): number {
  const shades = [one, other].map((colour) => luminance(colour) + 0.05);
  return Math.max(...shades) / Math.min(...shades);
}
