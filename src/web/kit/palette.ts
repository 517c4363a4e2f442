/**
 * The colours of the theme in use. Canvases read them here, and style sheets as `var(--soft-ink)`, or
 * as `rgb(var(--soft-ink-rgb) / 40%)` to see through one.
 */
import { computed, effect } from "@preact/signals";
import { language, reducedMotion, theme } from "./settings.ts";
import { THEMES } from "./themes.ts";

export type Palette = Readonly<typeof THEMES.paper>;

export const palette = computed<Palette>(() => THEMES[theme.value]);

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
