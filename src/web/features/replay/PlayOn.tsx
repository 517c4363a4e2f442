import { Gamepad2 } from "lucide-preact";
import type { VNode } from "preact";
import type { ArcadeGame } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import type { Playback } from "../../../core/playback.ts";
import { branchOff } from "../../../core/players.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { chosenPlan } from "../../play/plans.ts";
import type { ReplayView } from "../../play/replayView.ts";
import { Session } from "../../play/session.ts";

interface PlayOnProps {
  readonly playback: Playback;
  readonly replayView: ReplayView;
  /** Gets the match, in a game that plays on within the viewer. */
  readonly onSequel: (match: Match) => void;
}

/** Hands the position on show to the game's screen, which can bring back the game it replaces. */
export function PlayOn({ playback, replayView, onSequel }: PlayOnProps): VNode {
  function playOn(): void {
    playback.seek(playback.shown.step);
    const match = branchOff(playback.timeline.match, playback.shown.moveCount);
    if (replayView.Sequel) {
      onSequel(match);
      return;
    }
    new Session(chosenPlan(match.game as ArcadeGame)).restart(match);
    location.hash = `#/${match.game.id}`;
  }

  return (
    <Button
      label={inLanguage(replayMessages).playOn}
      icon={Gamepad2}
      disabled={playback.shown.outcome !== null}
      onClick={playOn}
    />
  );
}
