import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../../../../core/match.ts";
import type { TitledMap } from "../../../../formats/levelLink.ts";
import type { Flight } from "../../../../games/caper/flight.ts";
import { caper } from "../../../../games/caper/game.ts";
import type { CaperSetup, CaperView } from "../../../../games/caper/rules.ts";
import { startMatch } from "../../../../library.ts";
import { fileMatch } from "../../../play/history/history.ts";
import { setsRecords } from "../../../play/history/summary.ts";
import { levelWithMap } from "../campaign/catalogue.ts";
import { LoneLevel } from "../LoneLevel.tsx";
import { TrialMatch } from "./trialMatch.ts";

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
  const [trial] = useState(() => new TrialMatch(from ?? startMatch(caper, { map: level.map })));

  function afterLeap(): void {
    const { match, flights } = trial;
    onLeap?.(flights);
    if (!kept || !match.outcome) return;

    // A level from a link is a challenge with no score to beat.
    if (setsRecords(match)) match.meta.challenge = true;
    if (!from) match.meta.levelName = level.name;
    void fileMatch(match, levelWithMap(level.map).progressKey, 0);
  }

  return (
    <LoneLevel title={level.name} tries={trial} back={back} actions={actions} onLeap={afterLeap} />
  );
}
