/** The viewer's sentences. */
import { otherSeat } from "../../../core/game.ts";
import { RESIGN } from "../../../core/notation.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import type { Adapter } from "./adapter.ts";
import type { Reel, Still } from "./reel.ts";
import { namesOf } from "./seating.ts";

export function formatNumber(number: number): string {
  return number.toLocaleString(language.value);
}

export function describePosition({ position }: Still, { length }: Reel): string {
  return inLanguage(replayMessages).position(formatNumber(position), formatNumber(length));
}

/** The move that led to `still`, and in a game for two whose it was. */
export function describeMove(still: Still, { match }: Reel, adapter: Adapter): string {
  const text = inLanguage(replayMessages);
  const { move } = still;
  if (!move) return text.beginning;

  const names = namesOf(match, text);
  const words = move.text === RESIGN ? text.resignation : adapter.describeMove(move, still);
  return names.length > 1 ? `${names[move.seat]}: ${words}` : words;
}

/** How the whole recording ends. */
export function describeResult({ match }: Reel, adapter: Adapter): string {
  const text = inLanguage(replayMessages);
  const { outcome } = match;
  if (!outcome) return text.unfinished;

  const names = namesOf(match, text);
  const [winner] = outcome.winners;
  if (outcome.reason === "resigned") {
    return text.gaveUp(names[winner === undefined ? 0 : otherSeat(winner)]);
  }
  if (names.length === 1 && adapter.describeSoloEnd) return adapter.describeSoloEnd(match.view(0));
  return winner === undefined ? text.drawn : text.won(names[winner]);
}
