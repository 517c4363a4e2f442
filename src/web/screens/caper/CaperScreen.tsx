import { useSignal } from "@preact/signals";
import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { FlightEvent } from "../../../games/caper/flight.ts";
import { formatLeap } from "../../../games/caper/notation.ts";
import type { CaperView } from "../../../games/caper/rules.ts";
import { caperMessages } from "../../../messages/caper.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { announce } from "../../kit/announce.ts";
import type { EndingProps } from "../../kit/frame/Ending.tsx";
import { GameFrame } from "../../kit/frame/GameFrame.tsx";
import { useSession } from "../../kit/session.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Board } from "./Board.tsx";
import { Gauges, Slingshot } from "./Gauges.tsx";
import { describeFlight } from "./narration.ts";
import { SHEET_HEIGHT, SHEET_WIDTH } from "./paint/pen.ts";
import { plan } from "./plan.ts";
import { EVENT_SOUNDS } from "./sounds.ts";
import { useAim } from "./useAim.ts";

export function CaperScreen(): VNode {
  const text = inLanguage(caperMessages);
  const frameText = inLanguage(frameMessages);
  const session = useSession(plan);
  const view = session.view(0);

  // The rules finish a leap at once; the screen tells nothing of it until its flight is shown.
  const shown = useSignal(view);
  const playing = shown.value !== view;
  const record = useRef(session.standing.best);
  if (!playing) record.current = session.standing.best;

  function finishFlight(): boolean {
    const latest = session.view(0);
    if (shown.value === latest) return false;

    shown.value = latest;
    if (!latest.outcome) announce(describeFlight(latest));
    return true;
  }

  const { aim, pull, reset } = useAim({
    canLeap: () => !session.match.outcome,
    skipFlight: finishFlight,
    leap: (leap) => session.play(formatLeap(leap), 0),
  });

  function restart(): void {
    reset();
    session.restart();
  }

  const ending: EndingProps | null =
    view.outcome && !playing
      ? {
          ...describeEnd(view),
          record: { comparison: session.comparison, format: text.leapCount },
          onAgain: restart,
        }
      : null;

  return (
    <>
      <GameFrame
        gameId="caper"
        subtitle={text.referenceLevel}
        aspect={SHEET_WIDTH / SHEET_HEIGHT}
        stats={[
          { label: text.leaps, value: view.leaps },
          { label: frameText.record, value: record.current ?? "–" },
        ]}
        status={<Gauges aim={aim} />}
        actions={<Button label={frameText.restart} icon={RotateCcw} onClick={restart} />}
        help={text.help}
        ending={ending}
      >
        <Board
          view={view}
          playing={playing}
          aim={playing || view.outcome ? null : aim}
          onEvent={soundEvent}
          onPlayed={finishFlight}
        />
      </GameFrame>
      {pull && <Slingshot pull={pull} taut={aim.power !== null} />}
    </>
  );
}

function soundEvent({ kind }: FlightEvent): void {
  playSound(EVENT_SOUNDS[kind]);
}

function describeEnd({
  flight,
  leaps,
}: CaperView): Pick<EndingProps, "mood" | "title" | "detail" | "againLabel"> {
  const text = inLanguage(caperMessages);
  if (flight.ending === "escaped") {
    return { mood: "win", title: text.escaped, detail: text.escapedIn(text.leapCount(leaps)) };
  }
  const death = flight.ending === "exploded" ? text.exploded : text.fell;
  return { mood: "loss", ...death, againLabel: text.tryAgain };
}
