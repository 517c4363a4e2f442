import { coreError } from "../core/coreErrors.ts";
import { quote } from "../core/errors.ts";
import type { Game, GameOf } from "../core/game.ts";
import { checkGame, type Match, restoreMatch } from "../core/match.ts";
import { parseRecording } from "../core/recording.ts";
import { games, isGameId } from "../games/registry.ts";

/** Opens a recording. Naming the game checks it and types the result. */
export function loadMatch(text: string): Match;
export function loadMatch<Setup, View>(text: string, game: GameOf<Setup, View>): Match<Setup, View>;
export function loadMatch(text: string, game?: Game): Match {
  const recording = parseRecording(text);
  if (game !== undefined) return restoreMatch(checkGame(game), recording);

  if (!isGameId(recording.game)) throw coreError("game-unknown", { game: quote(recording.game) });
  return restoreMatch<unknown, unknown>(games[recording.game], recording);
}
