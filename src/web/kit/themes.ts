/** The colours of both themes. */

const PAPER = {
  page: "#fbf7ec",
  card: "#fffdf7",
  ink: "#1f2a44",
  softInk: "#56607a",
  blue: "#1d4ed8",
  red: "#c92a2a",
  green: "#1f7a3d",
  violet: "#6d3fc0",
  button: "#ffd43b",
  highlighter: "#ffd43b",
  /** Text on the main button, which is yellow in both themes. */
  buttonInk: "#1f2a44",
  /** The faint squares of the page. */
  ruling: "#e2e6ec",
  shadow: "#1f2a4426",
  /** A garden: its grass, the grass's darker squares, and the wood round it. */
  lawn: "#bfe47f",
  lawnSquares: "#b1db6e",
  fence: "#c98a4b",
};

const CHALKBOARD: typeof PAPER = {
  page: "#1b2a27",
  card: "#223531",
  ink: "#f2f0e6",
  softInk: "#b4c0b9",
  blue: "#8ec5ff",
  red: "#ff9a8f",
  green: "#8fe0a2",
  violet: "#cdb2ff",
  button: "#ffe27a",
  highlighter: "#5c5626",
  buttonInk: "#1b2a27",
  ruling: "#1f302c",
  shadow: "#00000059",
  lawn: "#35683f",
  lawnSquares: "#2f5e39",
  fence: "#a06a38",
};

export const THEMES = { paper: PAPER, chalkboard: CHALKBOARD };
