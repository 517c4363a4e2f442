/** What the player may choose about the Traço. The rules know nothing of it. */
import * as v from "valibot";
import { strokeSchema } from "./stroke.ts";

/** Each is a pen on paper and a chalk on the board. */
export const INKS = {
  blue: { paper: "#1d4ed8", chalkboard: "#8ec5ff" },
  turquoise: { paper: "#0b8fa6", chalkboard: "#4fe3dc" },
  green: { paper: "#1f7a3d", chalkboard: "#6fdc8c" },
  lime: { paper: "#679a0a", chalkboard: "#c8f25c" },
  gold: { paper: "#b88400", chalkboard: "#ffe066" },
  orange: { paper: "#e8590c", chalkboard: "#ffa94d" },
  red: { paper: "#c92a2a", chalkboard: "#ff7b72" },
  pink: { paper: "#e0399b", chalkboard: "#ffa3d7" },
  violet: { paper: "#6d3fc0", chalkboard: "#c3a1ff" },
  brown: { paper: "#85502a", chalkboard: "#cfa27a" },
  grey: { paper: "#737b8c", chalkboard: "#a3adb5" },
  plain: { paper: "#1f2a44", chalkboard: "#f2f0e6" },
} as const;

const CHOICES = {
  shape: ["classic", "zigzag", "loop", "curl", "bow", "drawn"],
  colour: Object.keys(INKS) as (keyof typeof INKS)[],
  thickness: ["fine", "medium", "thick", "marker"],
  pattern: ["solid", "stripes", "dots", "hollow", "furry", "rainbow"],
  eyes: ["round", "lashes", "sleepy", "fierce", "glasses", "single"],
  trail: ["ink", "bubbles", "stars", "hearts", "rainbow", "none"],
} as const;

export type Feature = keyof typeof CHOICES;
export const FEATURES = Object.keys(CHOICES) as readonly Feature[];

export const lookSchema = v.object({
  shape: v.optional(v.picklist(CHOICES.shape), "classic"),
  colour: v.optional(v.picklist(CHOICES.colour), "blue"),
  thickness: v.optional(v.picklist(CHOICES.thickness), "thick"),
  pattern: v.optional(v.picklist(CHOICES.pattern), "solid"),
  eyes: v.optional(v.picklist(CHOICES.eyes), "round"),
  trail: v.optional(v.picklist(CHOICES.trail), "ink"),
  /** The `drawn` shape. It is kept while another is chosen, so that no choice loses it. */
  drawing: v.optional(v.nullable(strokeSchema), null),
});

export type Look = Readonly<v.InferOutput<typeof lookSchema>>;

export const DEFAULT_LOOK: Look = v.parse(lookSchema, {});

export function choicesFor<Name extends Feature>(look: Look, feature: Name): Look[Name][] {
  const choices: readonly string[] = CHOICES[feature];
  return choices.filter((choice) => choice !== "drawn" || look.drawing) as Look[Name][];
}

/** Differs from `look` in every feature. */
export function surprise(look: Look, random: () => number): Look {
  const picks = FEATURES.map((feature) => {
    const others = choicesFor(look, feature).filter((choice) => choice !== look[feature]);
    return [feature, others[Math.floor(random() * others.length)]];
  });
  return { ...look, ...Object.fromEntries(picks) };
}
