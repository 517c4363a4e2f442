/** The colours and patterns that a body can have. They look the same in both themes. */

/** The colours of one body and its head. */
export interface BodyColours {
  readonly skin: string;
  /** The stripe down the back. */
  readonly back: string;
  readonly markings: string;
  readonly spots: string;
}

/**
 * What repeats down a body. Its shapes are SVG paths that face right, in radii of the body. They
 * are left open, since filling closes them.
 */
export interface Pattern {
  readonly marking: string;
  /** Painted over the marking, in the colour of the spots. */
  readonly heart: string;
  /** From one marking to the next, in cells. */
  readonly spacing: number;
}

export const COLOURS = {
  green: { skin: "#2fb457", back: "#6fd887", markings: "#14632f", spots: "#ffe066" },
  blue: { skin: "#4d9ff7", back: "#8cc4ff", markings: "#16327d", spots: "#ffffff" },
  orange: { skin: "#ff9a2e", back: "#ffc47a", markings: "#7a3a08", spots: "#ffffff" },
  violet: { skin: "#c57ff0", back: "#e2b9fa", markings: "#64208f", spots: "#ffffff" },
  pink: { skin: "#ff7aa8", back: "#ffb8d1", markings: "#9c1350", spots: "#ffffff" },
  snow: { skin: "#d5ecf7", back: "#ffffff", markings: "#1c7ed6", spots: "#ffffff" },
  midnight: { skin: "#2b2d6b", back: "#41448f", markings: "#ffe066", spots: "#2b2d6b" },
  gold: { skin: "#f5c211", back: "#fff3a3", markings: "#8f5b00", spots: "#ffffff" },
} satisfies Record<string, BodyColours>;

export const PATTERNS = {
  diamonds: {
    marking: "M.8 0 0 .62-.8 0 0-.62",
    heart: "M.32 0 0 .25-.32 0 0-.25",
    spacing: 1,
  },
  spots: { marking: "M-.55 0a.55 .55 0 1 0 1.1 0a.55 .55 0 1 0-1.1 0", heart: "", spacing: 2 / 3 },
  stripes: { marking: "M-.14-1H.14Q.5 0 .14 1H-.14Q-.1 0-.14-1", heart: "", spacing: 0.5 },
  zigzag: { marking: "M-.74-.7 0 .15 .74-.7V-.15L0 .7-.74-.15", heart: "", spacing: 0.5 },
  hearts: {
    marking: "M0 .78-.68 .02A.42 .42 0 1 1 0-.44A.42 .42 0 1 1 .68 .02",
    heart: "",
    spacing: 1,
  },
  stars: {
    marking: "M.9 0 .3 .24 .28 .86-.13 .37-.73 .53-.39 0-.73-.53-.13-.37 .28-.86 .3-.24",
    heart: "",
    spacing: 1,
  },
  lightning: { marking: "M1.15-.45 .05 .7-.1 .15-1.15 .45-.05-.7 .1-.15", heart: "", spacing: 1 },
} satisfies Record<string, Pattern>;

export type ColourName = keyof typeof COLOURS;
export type PatternName = keyof typeof PATTERNS;
