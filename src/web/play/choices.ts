/** What the player chose under a game's Options, and the match that those choices ask for. */

import * as v from "valibot";
import { nameOfCategory, optionsIn } from "../../core/description.ts";
import type { ArcadeGame, Seat } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { categoryOf, playerSeatOf, startChosenMatch } from "../../core/players.ts";
import type { Meta } from "../../core/recording.ts";
import { drawSeed } from "../../library.ts";
import { entryKeys, type StoredOptions, stored, storedOptions } from "../kit/storage.ts";
import { talliesOf } from "./records.ts";
import { hasSavedMatch } from "./savedMatch.ts";

const storedChoices = new Map<string, unknown>();

export function choicesOf<Choices extends object>(
  game: ArcadeGame<unknown, unknown, Choices>,
): StoredOptions<Choices> {
  if (!storedChoices.has(game.id)) {
    const entries = optionsIn(game).map(([key, { accepts, fallback }]) => [
      key,
      v.optional(v.custom(accepts), fallback),
    ]);
    const schema = v.object(Object.fromEntries(entries));
    storedChoices.set(game.id, storedOptions(`options:${game.id}`, schema));
  }
  return storedChoices.get(game.id) as StoredOptions<Choices>;
}

/** Whether the player has neither played this game nor chosen any of its options. */
export function isNewTo(game: ArcadeGame): boolean {
  const hasChosen = entryKeys().includes(choicesOf(game).key);
  return !hasChosen && !hasSavedMatch(game.id) && talliesOf(game.id).length === 0;
}

/** By game: after a finished match, its category and the seat that the player gets next. */
const nextSeats = stored(
  "next-seats",
  v.record(v.string(), v.object({ category: v.string(), seat: v.number() })),
  {},
);

/** The first move changes sides after each finished match of one category. */
export function passTheFirstMove(match: Match): void {
  const { game, seats } = match;
  if (seats.length === 1) return;
  const seat = (playerSeatOf(match) + 1) % seats.length;
  const category = nameOfCategory(game, categoryOf(match));
  nextSeats.update((all) => ({ ...all, [game.id]: { category, seat } }));
}

/** The category that the choices ask for. */
export function chosenCategory(game: ArcadeGame): string {
  const chosen = choicesOf(game).value;
  const setup = game.parseSetup(game.description.setupFor(chosen));
  const meta = { ...chosen, seating: game.description.seatingFor?.(chosen) };
  return nameOfCategory(game, categoryOf({ game, setup, meta }));
}

function chosenStarter(game: ArcadeGame): unknown {
  return (choicesOf(game).value as Meta).starter;
}

function chosenSeat(game: ArcadeGame): Seat {
  const starter = chosenStarter(game);
  if (starter === "player") return 0;
  if (starter === "opponent") return 1;

  const next = nextSeats.value[game.id];
  return next?.category === chosenCategory(game) ? next.seat : 0;
}

export function chosenMatch<Setup, View>(game: ArcadeGame<Setup, View>): Match<Setup, View> {
  const start = { seed: drawSeed(), seat: chosenSeat(game) };
  return startChosenMatch(game, choicesOf(game).value, start);
}

/** Whether the choices, as they now stand, ask for a match like this one. */
export function isAsChosen(game: ArcadeGame, match: Match): boolean {
  const starter = chosenStarter(game);
  const hasSameStarter = starter === undefined || starter === (match.meta.starter ?? "alternate");
  return hasSameStarter && nameOfCategory(game, categoryOf(match)) === chosenCategory(game);
}
