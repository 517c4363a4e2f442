/**
 * The colours of both themes. Canvases read them here, and style sheets as `var(--soft-ink)`, or
 * as `rgb(var(--soft-ink-rgb) / 40%)` to see through one.
 */
import { computed, effect } from "@preact/signals";
import { language, reducedMotion, theme } from "./settings.ts";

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
};

export type Palette = Readonly<typeof PAPER>;

const CHALKBOARD: Palette = {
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
};

export const palette = computed<Palette>(() => (theme.value === "paper" ? PAPER : CHALKBOARD));

export const HAND_FONT = '"Patrick Hand", cursive';

/** The red, green and blue of a `#rrggbb` colour, each from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

/** Keeps the page's colours, language and motion in step with the settings. */
export function applySettingsToPage(): void {
  const root = document.documentElement;
  effect(() => {
    for (const [name, colour] of Object.entries(palette.value)) {
      const dashed = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
      root.style.setProperty(`--${dashed}`, colour);
      root.style.setProperty(`--${dashed}-rgb`, channelsOf(colour).join(" "));
    }
    root.lang = language.value;
    root.dataset.theme = theme.value;
    root.dataset.motion = reducedMotion.value ? "reduced" : "full";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", palette.value.page);
  });
}
