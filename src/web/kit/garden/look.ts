/** What a player may choose of a garden's picture. It changes nothing in the rules. */
import type { ColourName, PatternName } from "./coats.ts";
import type { FruitName } from "./fruits.ts";

export interface Coat {
  readonly colour: ColourName;
  readonly pattern: PatternName;
}

export interface Look extends Coat {
  readonly fruit: FruitName;
}

export type Feature = keyof Look;
/** A colour, a pattern or a fruit. No two have the same name. */
export type Item = Look[Feature];

export const USUAL_LOOK: Look = { colour: "green", pattern: "diamonds", fruit: "apple" };
