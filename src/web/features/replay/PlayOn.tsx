import { Gamepad2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../../../core/match.ts";
import type { Playback } from "../../../core/playback.ts";
import type { GameId } from "../../../games/registry.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { inLanguage } from "../../kit/settings.ts";
import { entryKeys, writeEntry } from "../../kit/storage.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import type { ReplayView } from "../../play/replayView.ts";
import { savedMatchKey } from "../../play/savedMatch.ts";

interface PlayOnProps {
  readonly gameId: GameId;
  readonly playback: Playback;
  readonly replayView: ReplayView;
  /** Gets the match, in a game that plays on within the viewer. */
  readonly onSequel: (match: Match) => void;
}

/** Hands the position on show to the game's screen. It asks before replacing a game in progress. */
export function PlayOn({ gameId, playback, replayView, onSequel }: PlayOnProps): VNode {
  const text = inLanguage(replayMessages);
  const [asking, setAsking] = useState(false);
  const key = savedMatchKey(gameId);

  /** It is a new match: the recording's id, date, players and challenge stay behind. */
  function branch(): Match {
    const match = playback.timeline.match.at(playback.shown.step);
    match.meta = { ...replayView.metaToPlayOn?.(match), assisted: true };
    return match;
  }

  function handOver(): void {
    writeEntry(key, branch().save());
    location.hash = `#/${gameId}`;
  }

  function playOn(): void {
    playback.seek(playback.shown.step);
    if (replayView.Sequel) onSequel(branch());
    else if (entryKeys().includes(key)) setAsking(true);
    else handOver();
  }

  const keep = (): void => setAsking(false);
  return (
    <>
      <Button
        label={text.playOn}
        icon={Gamepad2}
        disabled={playback.shown.outcome !== null}
        onClick={playOn}
      />
      {asking && (
        <Dialog title={text.replace.title} onClose={keep}>
          <p>{text.replace.detail(inLanguage(gameIntroductions)[gameId].title)}</p>
          <Button main label={text.replace.keep} onClick={keep} />
          <Button label={text.replace.drop} onClick={handOver} />
        </Dialog>
      )}
    </>
  );
}
