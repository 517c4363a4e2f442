/** The arcade's palette, with the colours that only a sea needs. */
import { computed } from "@preact/signals";
import { palette } from "../../kit/palette.ts";
import { theme } from "../../kit/settings.ts";

/** Ships are cut from the same paper in both themes. */
const SHIP_PAPERS = {
  paper: "#fffdf7",
  steel: "#aeb9cf",
  runway: "#66728f",
  planks: "#ecc98f",
  soot: "#3a4560",
  glass: "#2f5fd0",
  edge: "#1f2a44",
  yellow: "#ffd43b",
  leaf: "#3fae62",
  flag: "#e03c3c",
};

/** A hit is as bright in both themes. */
const HIT = { hit: "#c92a2a", burst: "#ffd43b" };

/** `miss` is the blue of a cross, and `underMiss` the square that parts it from the sea. */
export const WATERS = {
  paper: {
    sea: "#bfe0fb",
    seaShade: "#b3d9f8",
    grid: "#5f97d8",
    foam: "#ffffff",
    guide: "#ffffff",
    miss: "#143bb0",
    underMiss: "#ffffff",
    wreck: "#f6b1a8",
    cold: "#5f8fe0",
    hot: "#e8590c",
  },
  chalkboard: {
    sea: "#1f5166",
    seaShade: "#1c495d",
    grid: "#5b93b3",
    foam: "#4f8ba3",
    guide: "#3f86a3",
    miss: "#a5d2ff",
    underMiss: "#0a1c28",
    wreck: "#8f4a48",
    cold: "#5b93c8",
    hot: "#ffa94d",
  },
};

export const seaColours = computed(() => ({
  ...palette.value,
  ...SHIP_PAPERS,
  ...HIT,
  ...WATERS[theme.value],
}));

export type SeaColours = typeof seaColours.value;
