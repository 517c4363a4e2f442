/** A challenge is played by its game's own screen, in a slot that no other match has. */
import * as v from "valibot";
import type { Match } from "../../core/match.ts";
import { createRandom, randomBelow } from "../../core/random.ts";
import { parseRecording } from "../../core/recording.ts";
import type { Challenge } from "../../formats/challenge.ts";
import { entryKeys, readEntry, removeEntry } from "../kit/storage.ts";
import { savedMatchKey } from "./savedMatch.ts";
import type { SessionPlan } from "./session.ts";

const SLOTS = "challenge/";
const FINGERPRINTS = 0x1_0000_0000;

/** A slot for each board, so that one challenge does not replace another that is under way. */
export function challengePlan<Setup, View>(
  { start }: Challenge<Setup, View>,
  category: SessionPlan<Setup, View>["category"],
): SessionPlan<Setup, View> {
  const fingerprint = randomBelow(createRandom(0, start.save()), FINGERPRINTS).toString(36);

  function newMatch(): Match<Setup, View> {
    const match = start.at(0);
    match.meta.challenge = true;
    return match;
  }

  return { game: start.game, slot: `${SLOTS}${start.game.id}/${fingerprint}`, newMatch, category };
}

/** Their links hold all there is to them, and they would otherwise pile up. */
export function forgetUnplayedChallenges(): void {
  const keys = entryKeys().filter((key) => key.startsWith(savedMatchKey(SLOTS)));
  for (const key of keys) {
    const saved = readEntry(key, (text) => parseRecording(v.parse(v.string(), text)));
    if (saved && [...saved.runs].length === 0) removeEntry(key);
  }
}
