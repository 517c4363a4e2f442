import { Pause, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { snakeMessages } from "../../../messages/snake.ts";
import type { EndingProps } from "../../kit/frame/Ending.tsx";
import { GameFrame } from "../../kit/frame/GameFrame.tsx";
import { device } from "../../kit/input/controls.ts";
import { useSession } from "../../kit/session.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Board } from "./Board.tsx";
import { aspectOf, centreOf } from "./drawing/layout.ts";
import { Driver } from "./driver.ts";
import { plan } from "./plan.ts";
import { useSteering } from "./useSteering.ts";

export function SnakeScreen(): VNode {
  const text = inLanguage(snakeMessages);
  const frameText = inLanguage(frameMessages);
  const session = useSession(plan);
  const [driver] = useState(() => new Driver(session));
  const board = useRef<HTMLDivElement>(null);
  const { view, phase } = driver;
  const { best } = session.standing;

  useSteering(driver, board);

  const restart = (): void => driver.restart();
  const goLabel = phase === "waiting" ? text.start : text.resume;
  return (
    <GameFrame
      gameId="snake"
      aspect={aspectOf(view.setup)}
      stats={[
        { label: text.apples, value: view.score },
        { label: frameText.record, value: best ?? "–" },
      ]}
      status={<p class="status-line">{statusSentence(driver, best)}</p>}
      actions={
        <>
          <Button
            main={!driver.playing}
            label={driver.playing ? text.pause : goLabel}
            icon={driver.playing ? Pause : Play}
            onClick={() => driver.toggle()}
          />
          {phase === "paused" && (
            <Button label={frameText.restart} icon={RotateCcw} iconOnly="tight" onClick={restart} />
          )}
        </>
      }
      help={text.help}
      ending={
        view.outcome && {
          ...describeEnd(view),
          record: { comparison: session.comparison, format: text.score },
          onAgain: restart,
        }
      }
    >
      <Board view={view} animate={(elapsedMs) => driver.advance(elapsedMs)} boxRef={board}>
        {phase === "paused" && <Sign view={view} text={text.paused} />}
        {phase === "counting" && <Sign key={driver.count} view={view} text={`${driver.count}`} />}
      </Board>
    </GameFrame>
  );
}

/** Keeps to the half of the board that the head is not in, so that the way ahead stays in sight. */
function Sign({ view, text }: { view: SnakeView; text: string }): VNode {
  const headIsHigh = centreOf(view.setup, view.body[0]).y < view.setup.height / 2;
  return (
    <p class="snake-sign card" data-low={headIsHigh}>
      {text}
    </p>
  );
}

function statusSentence({ phase, view }: Driver, best: number | null): string {
  const text = inLanguage(snakeMessages);
  if (phase === "waiting") return text.toStart[device.value];
  if (phase === "paused") return text.takeYourTime;
  if (phase === "counting") return text.getReady;

  if (best === null) return text.eatApples;
  return view.score > best ? text.pastRecord : text.toRecord(best + 1 - view.score);
}

function describeEnd({ crash, score }: SnakeView): Pick<EndingProps, "mood" | "title" | "detail"> {
  const text = inLanguage(snakeMessages);
  const detail = text.ate(score);
  if (crash) return { mood: "loss", title: text.crashes[crash.into], detail };
  return { mood: "win", title: text.filled, detail };
}
