/** The player's settings, combined with the browser's preferences. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Dictionary, LANGUAGES, pickLanguage } from "../../messages/language.ts";
import { storedOptions } from "./storage.ts";

export const settings = storedOptions(
  "settings",
  v.object({
    language: v.optional(v.picklist(["auto", ...LANGUAGES]), "auto"),
    theme: v.optional(v.picklist(["auto", "paper", "chalkboard"]), "auto"),
    sound: v.optional(v.boolean(), true),
    volume: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
    lessMotion: v.optional(v.boolean(), false),
  }),
);

export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

const prefersDark = mediaSignal("(prefers-color-scheme: dark)");
export const systemReducesMotion = mediaSignal("(prefers-reduced-motion: reduce)");

export const language = computed(() => {
  const chosen = settings.value.language;
  return chosen === "auto" ? pickLanguage(navigator.languages) : chosen;
});

export const theme = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== "auto") return chosen;
  return prefersDark.value ? "chalkboard" : "paper";
});

/** When true: no shake, bobbing or camera flights. */
export const reducedMotion = computed(() => settings.value.lessMotion || systemReducesMotion.value);

/** A component that calls this is redrawn when the language changes. */
export function inLanguage<Texts>(dictionary: Dictionary<Texts>): Texts {
  return dictionary[language.value];
}
