/** A choice under Options takes effect at once, unless that would cost a game in progress. */
import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import type { Match } from "../../../core/match.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { announce } from "../../kit/announce.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import "./nextGame.css";

/** Call it when the options have come to ask for another kind of match than this one. */
export function restartIfIdle(match: Match, restart: () => void): void {
  if (match.moves.length === 0 || match.outcome) restart();
  else announce(inLanguage(frameMessages).nextGame);
}

/** Shown for as long as the options and the game in progress differ. */
export function NextGame({ onStartNow }: { onStartNow: () => void }): VNode {
  const text = inLanguage(frameMessages);
  return (
    <div class="next-game card">
      <p>{text.nextGame}</p>
      <Button label={text.startNow} icon={RotateCcw} onClick={onStartNow} />
    </div>
  );
}
