/** How each seat's snake looks. No two have the same colour, and none differs by colour alone. */
import { createContext } from "preact";
import type { Seat } from "../../../core/game.ts";
import type { Player } from "../../../core/players.ts";
import type { ColourName, PatternName } from "../../kit/garden/coats.ts";
import type { FruitName } from "../../kit/garden/fruits.ts";
import type { Coat, Look } from "../../kit/garden/look.ts";

export interface BattleLooks {
  /** By seat. */
  readonly coats: readonly Coat[];
  readonly fruit: FruitName;
}

export const USUAL_LOOKS: BattleLooks = {
  coats: [
    { colour: "green", pattern: "spots" },
    { colour: "blue", pattern: "stripes" },
    { colour: "orange", pattern: "zigzag" },
    { colour: "violet", pattern: "diamonds" },
  ],
  fruit: "apple",
};

/** The usual colour or pattern that each of the others could be taken for, at a glance. */
const LOOKS_LIKE: Partial<Record<ColourName | PatternName, ColourName | PatternName>> = {
  pink: "violet",
  snow: "blue",
  midnight: "blue",
  gold: "orange",
  hearts: "spots",
  stars: "diamonds",
  lightning: "zigzag",
};

/**
 * The player wears their look. A rival that would resemble it, in colour or in pattern, takes the
 * one that the player's seat left free. A bot in the player's seat wears nothing of theirs.
 */
export function looksFor(look: Look, players: readonly Player[], ownSeat: Seat): BattleLooks {
  if (players[ownSeat].kind !== "person") return { ...USUAL_LOOKS, fruit: look.fruit };

  const free = USUAL_LOOKS.coats[ownSeat];
  const takenColour = LOOKS_LIKE[look.colour] ?? look.colour;
  const takenPattern = LOOKS_LIKE[look.pattern] ?? look.pattern;
  const coats = USUAL_LOOKS.coats.map(({ colour, pattern }) => ({
    colour: colour === takenColour ? free.colour : colour,
    pattern: pattern === takenPattern ? free.pattern : pattern,
  }));
  coats[ownSeat] = { colour: look.colour, pattern: look.pattern };
  return { coats, fruit: look.fruit };
}

/** Outside the play screen, as in a lesson or a replay, the snakes look as usual. */
export const LooksContext = createContext(USUAL_LOOKS);

/** With this much health or less, a snake is shown as hungry. */
export const HUNGRY = 25;
