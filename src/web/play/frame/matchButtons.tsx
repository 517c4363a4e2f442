/** The buttons that pause a match, or take it back, forward or to a new start. */

import { Pause, Play, Redo2, RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import type { GameSeat } from "../../../core/seat.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { RealTimeDriver } from "../realTimeDriver.ts";

/** Starts, pauses or resumes. With `isTight`, a phone shows its word under its icon. */
export function PauseButton(props: {
  driver: RealTimeDriver;
  main: boolean;
  isTight: boolean;
}): VNode {
  const text = inLanguage(frameMessages);
  const { driver, main, isTight } = props;
  const goLabel = driver.phase === "waiting" ? text.start : text.resume;
  const label = driver.playing ? text.pause : goLabel;
  return (
    <Button
      main={main}
      label={label}
      icon={driver.playing ? Pause : Play}
      word={isTight ? label : undefined}
      onClick={() => driver.toggle()}
    />
  );
}

export function RestartButton({ onRestart }: { onRestart: () => void }): VNode {
  const { restart } = inLanguage(frameMessages);
  return <Button label={restart} icon={RotateCcw} word={restart} onClick={onRestart} />;
}

export function UndoButton({ seat }: { seat: GameSeat }): VNode {
  const label = inLanguage(frameMessages).undo;
  const undo = (): void => seat.undo?.();
  return <Button label={label} icon={Undo2} word={label} disabled={!seat.undo} onClick={undo} />;
}

export function RedoButton({ seat }: { seat: GameSeat }): VNode {
  const label = inLanguage(frameMessages).redo;
  const redo = (): void => seat.redo?.();
  return <Button label={label} icon={Redo2} word={label} disabled={!seat.redo} onClick={redo} />;
}
