import * as v from "valibot";
import type { GameOf } from "../../core/game.ts";
import { type Match, restoreMatch } from "../../core/match.ts";
import { parseRecording } from "../../core/recording.ts";
import { readEntry } from "../kit/storage.ts";

/** The match whose recording is stored under `key`, if there is one and it can be played out. */
export function readMatch<Setup, View>(
  key: string,
  game: GameOf<Setup, View>,
): Match<Setup, View> | undefined {
  return readEntry(key, (text) => restoreMatch(game, parseRecording(v.parse(v.string(), text))));
}
