import { Gamepad2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../../../core/match.ts";
import type { GameId } from "../../../games/registry.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { inLanguage } from "../../kit/settings.ts";
import { entryKeys, writeEntry } from "../../kit/storage.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import type { Projector } from "../../play/projector.ts";
import type { Adapter } from "../../play/replayView.ts";
import { savedMatchKey } from "../../play/savedMatch.ts";

interface PlayOnProps {
  readonly gameId: GameId;
  readonly projector: Projector;
  readonly adapter: Adapter;
  /** Gets the match, in a game that plays on within the viewer. */
  readonly onSequel: (match: Match) => void;
}

/** Hands the position on show to the game's screen. It asks before replacing a game in progress. */
export function PlayOn({ gameId, projector, adapter, onSequel }: PlayOnProps): VNode {
  const text = inLanguage(replayMessages);
  const [asking, setAsking] = useState(false);
  const key = savedMatchKey(gameId);

  /** It is a new match: the recording's id, date, players and challenge stay behind. */
  function branch(): Match {
    const match = projector.reel.match.at(projector.shown.position);
    match.meta = { ...adapter.metaToPlayOn?.(match), assisted: true };
    return match;
  }

  function handOver(): void {
    writeEntry(key, branch().save());
    location.hash = `#/${gameId}`;
  }

  function playOn(): void {
    projector.seek(projector.shown.position);
    if (adapter.Sequel) onSequel(branch());
    else if (entryKeys().includes(key)) setAsking(true);
    else handOver();
  }

  const keep = (): void => setAsking(false);
  return (
    <>
      <Button
        label={text.playOn}
        icon={Gamepad2}
        disabled={projector.shown.outcome !== null}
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
