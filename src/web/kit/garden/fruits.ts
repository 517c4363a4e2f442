/** What an apple can look like. Shapes are SVG paths about the middle of a cell, in cells. */

/** A shape with an ink outline, a patch without one, or a line. */
export type Layer =
  | { readonly shape: string; readonly colour: string }
  | { readonly patch: string; readonly colour: string }
  | { readonly line: string; readonly colour: string };

export interface Fruit {
  /** From the bottom up. */
  readonly layers: readonly Layer[];
  /** The colours of its crumbs. */
  readonly crumbs: readonly string[];
}

const RED = "#f03e3e";
const YELLOW = "#ffd92e";
const AMBER = "#ffb02e";
const CREAM = "#fff3bf";
const PURPLE = "#9b59e8";
const LEAF = "#3cbf5c";
const BROWN = "#6b3d14";
const WHITE = "#ffffff";

function ball(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

function grape(x: number, y: number): Layer {
  return { shape: ball(x, y, 0.17), colour: PURPLE };
}

export const FRUITS = {
  apple: {
    layers: [
      { line: "M0-.22Q0-.42-.09-.52", colour: BROWN },
      {
        shape: "M0-.26C-.52-.54-.58 .26-.2 .44Q-.1 .48 0 .43Q.1 .48 .2 .44C.58 .26 .52-.54 0-.26Z",
        colour: RED,
      },
      { line: "M-.26 .06Q-.29-.1-.19-.15", colour: WHITE },
      { shape: "M.02-.38Q.08-.68 .4-.6Q.34-.32 .02-.38Z", colour: LEAF },
    ],
    crumbs: [RED, CREAM, RED, LEAF],
  },
  strawberry: {
    layers: [
      { shape: "M0-.34C-.66-.42-.42 .3-.08 .48Q0 .52 .08 .48C.42 .3 .66-.42 0-.34Z", colour: RED },
      {
        line: "M-.24-.04v.02M0 .02v.02M.24-.04v.02M-.12 .2v.02M.12 .2v.02M0 .36v.01",
        colour: CREAM,
      },
      {
        shape: "M-.34-.3-.14-.4-.18-.56 0-.45 .18-.56 .14-.4 .34-.3 .11-.26 0-.13-.11-.26Z",
        colour: LEAF,
      },
    ],
    crumbs: [RED, CREAM, RED, LEAF],
  },
  banana: {
    layers: [
      {
        shape: "M.17-.52H.32L.33-.36C.7 .2 .06 .68-.5 .28L-.51 .14C-.12 .2 .16 .02 .17-.34Z",
        colour: YELLOW,
      },
      { line: "M.28-.08Q.2 .28-.2 .3", colour: AMBER },
      { line: "M.2-.48H.3M-.47 .17V.26", colour: BROWN },
    ],
    crumbs: [YELLOW, CREAM],
  },
  grapes: {
    layers: [
      { line: "M0-.24Q0-.44-.1-.54", colour: BROWN },
      { shape: "M.02-.36Q.1-.66 .4-.58Q.34-.3 .02-.36Z", colour: LEAF },
      grape(0, 0.33),
      grape(-0.15, 0.1),
      grape(0.15, 0.1),
      grape(-0.29, -0.15),
      grape(0.29, -0.15),
      grape(0, -0.16),
      { line: "M-.33-.19h.01M-.04-.2h.01M.25-.19h.01M-.19 .08h.01M.12 .08h.01", colour: WHITE },
    ],
    crumbs: [PURPLE, PURPLE, LEAF],
  },
  watermelon: {
    layers: [
      { shape: "M0-.52 .5 .26Q0 .68-.5 .26Z", colour: LEAF },
      { patch: "M0-.45 .41 .18Q0 .52-.41 .18Z", colour: CREAM },
      { patch: "M0-.46 .37 .12Q0 .42-.37 .12Z", colour: "#ff4d67" },
      { line: "M0-.18v.04M-.13 .04l-.02 .04M.13 .04l.02 .04", colour: "#1f2a44" },
    ],
    crumbs: ["#ff4d67", LEAF, "#ff4d67", CREAM],
  },
  pineapple: {
    layers: [
      { shape: "M-.14-.16-.36-.48-.13-.4 0-.66 .13-.4 .36-.48 .14-.16Z", colour: LEAF },
      { shape: "M0-.22C-.46-.22-.46 .5 0 .5C.46 .5 .46-.22 0-.22Z", colour: YELLOW },
      { line: "M-.2-.02 .15 .35M.2-.02-.15 .35M0-.1 .23 .14M0-.1-.23 .14", colour: "#d9820b" },
    ],
    crumbs: [YELLOW, AMBER, YELLOW, LEAF],
  },
  cashew: {
    layers: [
      {
        shape: "M-.08-.2C-.24-.62 .3-.72 .34-.44Q.3-.3 .15-.41Q.08-.36 .14-.2Z",
        colour: "#b08d6a",
      },
      {
        shape: "M0-.26C-.44-.32-.46 .08-.24 .4Q0 .6 .24 .4C.46 .08 .44-.32 0-.26Z",
        colour: "#ff6b2e",
      },
      { patch: "M-.04-.2C-.36-.24-.38 .06-.2 .34Q-.02 .16-.04-.2Z", colour: AMBER },
      { line: "M-.22 .06Q-.26-.06-.2-.11", colour: WHITE },
    ],
    crumbs: ["#ff6b2e", AMBER, CREAM],
  },
} satisfies Record<string, Fruit>;

export type FruitName = keyof typeof FRUITS;
