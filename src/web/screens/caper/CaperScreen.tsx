import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { caperMessages } from "../../../messages/caper.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { GameFrame } from "../../kit/frame/GameFrame.tsx";
import { useSession } from "../../kit/session.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Board } from "./Board.tsx";
import { SHEET_HEIGHT, SHEET_WIDTH } from "./paint/pen.ts";
import { plan } from "./plan.ts";
import { shippedTitle } from "./shippedLevels.ts";
import { describeEnd, usePlay } from "./usePlay.tsx";

export function CaperScreen(): VNode {
  const text = inLanguage(caperMessages);
  const frameText = inLanguage(frameMessages);
  const session = useSession(plan);
  const play = usePlay(session);

  function restart(): void {
    play.resetAim();
    session.restart();
  }

  const record = { comparison: session.comparison, format: text.leapCount };
  return (
    <>
      <GameFrame
        gameId="caper"
        subtitle={shippedTitle("Medio03")}
        aspect={SHEET_WIDTH / SHEET_HEIGHT}
        stats={[
          { label: text.leaps, value: session.view(0).leaps },
          { label: frameText.record, value: session.standing.best ?? "–" },
        ]}
        status={play.gauges}
        actions={<Button label={frameText.restart} icon={RotateCcw} onClick={restart} />}
        help={text.help}
        ending={play.ended ? { ...describeEnd(play.shown), record, onAgain: restart } : null}
      >
        <Board {...play.board} />
      </GameFrame>
      {play.slingshot}
    </>
  );
}
