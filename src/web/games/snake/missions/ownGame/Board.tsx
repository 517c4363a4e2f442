import { Pause } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Direction } from "../../../../../core/grid.ts";
import { frameMessages } from "../../../../../messages/frame.ts";
import { snakeLessonMessages } from "../../../../../messages/games/snake/lesson.ts";
import { ownSnakeMessages } from "../../../../../messages/games/snake/ownGame/game.ts";
import { snakeMessages } from "../../../../../messages/games/snake/play.ts";
import { useInterruption } from "../../../../kit/attention.ts";
import { useCanvas } from "../../../../kit/drawing/canvas.ts";
import { MOVES } from "../../../../kit/input/controls.ts";
import { Swipe } from "../../../../kit/input/gestures.ts";
import { arrowOf } from "../../../../kit/input/keyboard.ts";
import { pointOf } from "../../../../kit/input/pointer.ts";
import { useWindowEvents } from "../../../../kit/input/useWindowEvents.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { useLatest } from "../../../../kit/useLatest.ts";
import { ArrowPad } from "../../../../play/lesson/ArrowPad.tsx";
import type { BoardProps } from "../../../../play/missions/mission.ts";
import { aspectOf, ScenePainter } from "./painter.ts";
import { isOnBoard, isWhole, type Scene } from "./scene.ts";
import "./board.css";

/** Enough for a U-turn within one step. */
const MOST_WAITING = 2;

interface Clock {
  readonly running: boolean;
  steer(key: Direction): void;
  pause(): void;
}

/** A press starts it. The wait begins anew with each scene, whose code may change the speed. */
function useClock({ scene, send, isLive, takesKeys }: BoardProps<Scene>): Clock {
  const [running, setRunning] = useState(false);
  // Not a `TurnQueue`: to refuse a way back is the pupil's job.
  const waiting = useRef<Direction[]>([]);
  const latestSend = useLatest(send);
  const canPlay = isLive && !scene.over;

  useInterruption(() => setRunning(false));
  useEffect(() => {
    if (!takesKeys || !canPlay) setRunning(false);
  }, [takesKeys, canPlay]);

  useEffect(() => {
    if (!running) return;
    const step = (): void => latestSend.current({ key: waiting.current.shift() ?? null });
    const timer = setInterval(step, scene.stepMs);
    return () => clearInterval(timer);
  }, [running, scene, latestSend]);

  function steer(key: Direction): void {
    if (!canPlay) return;
    if (!running) {
      waiting.current = [];
      setRunning(true);
      send({ key });
    } else if (waiting.current.length < MOST_WAITING && waiting.current.at(-1) !== key) {
      waiting.current.push(key);
    }
  }

  return { running, steer, pause: () => setRunning(false) };
}

/** Plays the pupil's Cobrinha in real time, or shows a case that it failed. */
export function Board(props: BoardProps<Scene>): VNode {
  const { scene, send, isLive, takesKeys } = props;
  const text = inLanguage(snakeMessages);
  const clock = useClock(props);
  const box = useRef<HTMLDivElement>(null);
  const swipe = useRef<Swipe | null>(null);
  const [painter] = useState(() => new ScenePainter());
  const canvas = useCanvas((surface) => {
    painter.paint(surface, scene, !isLive);
    return false;
  });

  useWindowEvents(["keydown"], (event) => {
    const arrow = arrowOf(event);
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (!takesKeys || !isLive || isTaken) return;
    if (event.key === "Escape" || event.code === "KeyP") clock.pause();
    if (!arrow) return;
    event.preventDefault();
    if (!event.repeat) clock.steer(MOVES[arrow]);
  });

  // On some phones a tap moves no focus, so the board does not wait for that.
  useWindowEvents(["pointerdown"], ({ target }) => {
    if (target instanceof Node && box.current?.contains(target)) {
      box.current.focus({ preventScroll: true });
    } else {
      clock.pause();
    }
  });

  function startSwipe(event: PointerEvent): void {
    canvas.ref.current?.setPointerCapture(event.pointerId);
    swipe.current = new Swipe(pointOf(event));
  }

  function moveSwipe(event: PointerEvent): void {
    const key = event.buttons > 0 && swipe.current?.moveTo(pointOf(event));
    if (key) clock.steer(key);
  }

  function restart(): void {
    clock.pause();
    send({ again: true });
  }

  return (
    <div class="own-snake" ref={box} tabIndex={-1} data-live={isLive}>
      <div class="own-snake-lawn">
        <canvas
          ref={canvas.ref}
          style={{ "--shape": aspectOf(scene) }}
          role="img"
          aria-label={describeSnake(scene)}
          onPointerDown={startSwipe}
          onPointerMove={moveSwipe}
        />
      </div>
      <p role="status">{statusOf(props, clock.running)}</p>
      {isLive && (
        <div class="own-snake-buttons">
          <ArrowPad
            label={inLanguage(snakeLessonMessages).steer}
            labelOf={(key) => text.go(text.directions[key])}
            isOver={scene.over}
            onSteer={clock.steer}
            onRestart={restart}
          />
          <Button
            label={inLanguage(frameMessages).pause}
            icon={Pause}
            iconOnly="always"
            onClick={clock.pause}
          />
        </div>
      )}
    </div>
  );
}

function statusOf({ scene, isLive }: BoardProps<Scene>, running: boolean): string {
  const { board } = inLanguage(ownSnakeMessages);
  if (!isLive) return scene.wanted ? board.wanted : "";

  const tally = board.tally(scene.score, scene.parts.length);
  if (scene.over) return `${scene.apple ? board.over : inLanguage(snakeMessages).filled} ${tally}`;
  if (!running) return board.ready;
  return scene.parts[0] && !isOnBoard(scene, scene.parts[0]) ? board.outside : tally;
}

function describeSnake(scene: Scene): string {
  const text = inLanguage(snakeMessages);
  const { inPieces } = inLanguage(ownSnakeMessages).board;
  const [head] = scene.parts;
  if (!head) return inPieces;

  const place = text.head(head.y + 1, head.x + 1, text.directions[head.direction]);
  return isWhole(scene) ? place : `${place} ${inPieces}`;
}
