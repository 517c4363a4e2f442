import { sum } from "../../../arena/statistics.ts";
import type { GameId } from "../../../games/registry.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { homeMessages } from "../../../messages/home.ts";
import { inLanguage } from "../../kit/settings.ts";
import { talliesOf } from "../../play/records.ts";

/** The line on a game's card: the player's best over all its setups, or else how often they won. */
export function bestNote(id: GameId, best?: number | null): string {
  const text = inLanguage(homeMessages);
  const { score, earned } = inLanguage(gameIntroductions)[id];
  if (best && earned) return earned(best);
  if (best && score) return text.record(score(best));

  const tallies = talliesOf(id);
  const won = sum(tallies.map(({ wins }) => wins));
  const played = sum(tallies.map(({ wins, draws, losses }) => wins + draws + losses));
  if (won > 0) return text.won(won, played);
  return played > 0 ? text.played(played) : "";
}
