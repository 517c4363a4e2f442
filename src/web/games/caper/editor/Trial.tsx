import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Match } from "../../../../core/match.ts";
import type { Flight } from "../../../../games/caper/flight.ts";
import { caper } from "../../../../games/caper/game.ts";
import type { CaperSetup, CaperView } from "../../../../games/caper/rules.ts";
import { startMatch } from "../../../../library.ts";
import { SurroundingsContext } from "../../../play/frame/PlayFrame.tsx";
import { useSession } from "../../../play/useSession.ts";
import { levelWithMap } from "../campaign/catalogue.ts";
import type { TitledMap } from "../levelLink.ts";
import { PlayScreen } from "../PlayScreen.tsx";

interface TrialProps {
  /** Read once: another level needs another `key`. */
  readonly level: TitledMap;
  /** A match on that level to go on with. Read once too. */
  readonly from?: Match<CaperSetup, CaperView>;
  /** Whether each finished try goes into the history, where it counts for nothing. */
  readonly kept?: boolean;
  readonly back?: VNode;
  /** Buttons shown during play and at its end. */
  readonly actions: ComponentChildren;
  /** Gets the flights of the try so far, after each leap. */
  readonly onLeap?: (flights: readonly Flight[]) => void;
}

/** Plays one level with nothing at stake: it saves no match in progress and sets no record. */
export function Trial({ level, from, kept, back, actions, onLeap }: TrialProps): VNode {
  const session = useSession(() => ({
    game: caper,
    isUnfiled: !kept,
    category: () => levelWithMap(level.map).progressKey,
    newMatch(previous) {
      if (from) return previous ? from.at(0) : from.at(from.moves.length);
      const match = startMatch(caper, { map: level.map });
      // A level from a link is a challenge with no score to beat.
      match.meta = { challenge: true, levelName: level.name };
      return match;
    },
  }));

  const { match } = session;
  useLayoutEffect(() => {
    const flights = match.moves.map((_, index) => match.at(index + 1).view().flight);
    if (flights.length > 0) onLeap?.(flights);
  }, [session.view()]);

  return (
    <SurroundingsContext.Provider value={{ back }}>
      <PlayScreen seat={session} title={level.name} actions={actions} />
    </SurroundingsContext.Provider>
  );
}
