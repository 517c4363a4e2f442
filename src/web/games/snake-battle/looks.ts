/** How each seat's snake looks. No two differ by colour alone. */

import { type BodyColours, DIAMONDS, type Pattern } from "../../kit/garden/pen.ts";

export interface Look {
  readonly colours: BodyColours;
  readonly pattern: Pattern;
}

const SPOTS: Pattern = {
  marking: "M-.55 0a.55 .55 0 1 0 1.1 0a.55 .55 0 1 0-1.1 0",
  heart: "",
  spacing: 2 / 3,
};

const STRIPES: Pattern = {
  marking: "M-.14-1H.14Q.5 0 .14 1H-.14Q-.1 0-.14-1",
  heart: "",
  spacing: 0.5,
};

const ZIGZAG: Pattern = {
  marking: "M-.74-.7 0 .15 .74-.7V-.15L0 .7-.74-.15",
  heart: "",
  spacing: 0.5,
};

/** By seat, in the order of the snakes' names. */
export const LOOKS: readonly Look[] = [
  {
    colours: { skin: "#4cc764", back: "#86e393", markings: "#14632f", spots: "#ffe066" },
    pattern: SPOTS,
  },
  {
    colours: { skin: "#4d9ff7", back: "#8cc4ff", markings: "#16327d", spots: "#ffffff" },
    pattern: STRIPES,
  },
  {
    colours: { skin: "#ffb02e", back: "#ffd27a", markings: "#7a3a08", spots: "#ffffff" },
    pattern: ZIGZAG,
  },
  {
    colours: { skin: "#d67ff0", back: "#ebb4fa", markings: "#64208f", spots: "#ffffff" },
    pattern: DIAMONDS,
  },
];

/** With this much health or less, a snake is shown as hungry. */
export const HUNGRY = 25;
