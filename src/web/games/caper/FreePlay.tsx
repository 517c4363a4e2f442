import type { VNode } from "preact";
import type { Match } from "../../../core/match.ts";
import { caper } from "../../../games/caper/game.ts";
import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import { startMatch } from "../../../library.ts";
import { SurroundingsContext } from "../../play/frame/PlayFrame.tsx";
import { useSession } from "../../play/useSession.ts";
import { levelWithMap } from "./campaign/catalogue.ts";
import type { TitledMap } from "./levelLink.ts";
import { type CaperPlayProps, PlayScreen } from "./PlayScreen.tsx";

interface FreePlayProps extends Pick<CaperPlayProps, "actions" | "onLeap"> {
  /** Read once: another level needs another `key`. */
  readonly level: TitledMap;
  /** A match on that level to go on with. Read once too. */
  readonly from?: Match<CaperSetup, CaperView>;
  /** Finished tries stay out of the history. */
  readonly isUnfiled?: boolean;
  readonly back?: VNode;
}

/** The play screen on a session that saves no match in progress and sets no record. */
export function FreePlay({ level, from, isUnfiled, back, ...props }: FreePlayProps): VNode {
  const session = useSession(() => ({
    game: caper,
    isUnfiled,
    category: () => levelWithMap(level.map).progressKey,
    newMatch(previous) {
      if (from) return from.at(previous ? 0 : from.moves.length);
      const match = startMatch(caper, { map: level.map });
      // A level from a link is a challenge with no score to beat.
      match.meta = { challenge: true, levelName: level.name };
      return match;
    },
  }));

  return (
    <SurroundingsContext.Provider value={{ back }}>
      <PlayScreen seat={session} title={level.name} {...props} />
    </SurroundingsContext.Provider>
  );
}
