/** Where a match in progress is stored. Every tab of this browser shares it. */

import * as v from "valibot";
import type { GameOf } from "../../core/game.ts";
import { type Match, restoreMatch } from "../../core/match.ts";
import { parseRecording } from "../../core/recording.ts";
import { entryKeys, readEntry, removeEntry, writeEntry } from "../kit/storage.ts";
import { savedMatchKey } from "./savedMatch.ts";

/** The match whose recording is stored under `key`, if there is one and it can be played out. */
export function readMatch<Setup, View>(
  key: string,
  game: GameOf<Setup, View>,
): Match<Setup, View> | undefined {
  return readEntry(key, (text) => restoreMatch(game, parseRecording(v.parse(v.string(), text))));
}

function writeMatch(key: string, match: Match | null): void {
  if (match) writeEntry(key, match.save());
  else removeEntry(key);
}

export interface SavedMatch<Setup, View> {
  readonly match: Match<Setup, View>;
  /** The furthest that it has gone, while there is something to redo. */
  readonly furthest: Match<Setup, View> | null;
}

export class MatchSlot<Setup, View> {
  readonly #game: GameOf<Setup, View>;
  readonly #matchKey: string;
  readonly #redoKey: string;
  readonly #droppedKey: string;
  /** The recording as this tab last read or wrote it. */
  #lastSeen: unknown;

  constructor(name: string, game: GameOf<Setup, View>) {
    this.#game = game;
    this.#matchKey = savedMatchKey(name);
    this.#redoKey = `${name}:redo`;
    this.#droppedKey = `dropped:${name}`;
  }

  get wasChangedElsewhere(): boolean {
    return this.#recording !== this.#lastSeen;
  }

  read(): SavedMatch<Setup, View> | null {
    const match = readMatch(this.#matchKey, this.#game);
    this.#lastSeen = this.#recording;
    if (!match) return null;

    const furthest = readMatch(this.#redoKey, this.#game);
    const leadsThere =
      furthest?.seed === match.seed &&
      match.moves.every((move, index) => move === furthest.moves[index]);
    return { match, furthest: leadsThere ? furthest : null };
  }

  /** `null` empties the slot. */
  write(saved: SavedMatch<Setup, View> | null): void {
    // Other tabs react to the match, so it is written last.
    writeMatch(this.#redoKey, saved?.furthest ?? null);
    writeMatch(this.#matchKey, saved?.match ?? null);
    this.#lastSeen = this.#recording;
  }

  /** Whether a match that was dropped by a restart can still be brought back. */
  get hasDropped(): boolean {
    return entryKeys().includes(this.#droppedKey);
  }

  readDropped(): Match<Setup, View> | undefined {
    return readMatch(this.#droppedKey, this.#game);
  }

  keepDropped(match: Match<Setup, View> | null): void {
    writeMatch(this.#droppedKey, match);
  }

  get #recording(): unknown {
    return readEntry(this.#matchKey, (text) => text);
  }
}
