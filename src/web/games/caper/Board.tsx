import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { exitsOf } from "../../../games/caper/edges.ts";
import {
  type Arrival,
  type FlightEvent,
  leapFrom,
  PREVIEW_TICKS,
} from "../../../games/caper/flight.ts";
import type { Leap } from "../../../games/caper/notation.ts";
import { describePlace } from "../../../messages/games/caper/flights.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { StillLayer, useCanvas } from "../../kit/drawing/canvas.ts";
import type { Point } from "../../kit/input/pointer.ts";
import { inLanguage, language, reducedMotion } from "../../kit/settings.ts";
import type { Aim } from "./aim.ts";
import { BoardAnimation } from "./animation.ts";
import { layOutPanes, paintPane } from "./paint/layers.ts";
import { pointOf } from "./paint/pen.ts";
import { storedLook } from "./traco/storedLook.ts";
import "./caper.css";

export interface BoardProps {
  /** Compared by identity: another view is another flight. */
  readonly view: Arrival;
  /** While true the view's flight is played back. False shows its end at once. */
  readonly playing: boolean;
  /** How many times faster than in play. */
  readonly speed?: number;
  readonly aim?: Aim | null;
  /** How much of the leap being aimed is shown beforehand. */
  readonly previewTicks?: number;
  /** A leap to show from end to end. */
  readonly hint?: Leap | null;
  readonly withoutEffects?: boolean;
  readonly onEvent?: (event: FlightEvent) => void;
  readonly onPlayed?: () => void;
}

function previewOf(view: Arrival, aim: Aim | null | undefined, ticks?: number): Point[] {
  if (!aim?.power) return [];
  const { path } = leapFrom(view, { angle: aim.angle, power: aim.power }).flight;
  return path.slice(0, ticks).map(pointOf);
}

/** For screen readers. Columns and rows count from 1. */
export function describeSheet(view: Arrival): string {
  const text = inLanguage(caperMessages);
  const exits = exitsOf(view.blocks).map(({ edge, from, to }) => text.exitAt(edge, from + 1, to));
  return [text.sheet, describePlace(view, language.value), ...exits].join(" ");
}

/** Draws a view and plays back its flight. It takes no input and makes no sound. */
export function Board(props: BoardProps): VNode {
  const { view, playing, speed = 1, aim = null, previewTicks = PREVIEW_TICKS } = props;
  const [animation] = useState(() => new BoardAnimation(view));
  const [stillLayers] = useState<StillLayer[]>([]);
  const preview = useMemo(
    () => previewOf(view, aim, previewTicks),
    [view, aim?.angle, aim?.power, previewTicks],
  );
  const hint = useMemo(() => previewOf(view, props.hint), [view, props.hint]);
  const exitLabel = inLanguage(caperMessages).exit;
  const { withoutEffects } = props;
  const picture = { animation, look: storedLook.value, preview, hint, exitLabel, withoutEffects };
  const calm = reducedMotion.value;

  const { ref } = useCanvas((surface, elapsedMs) => {
    animation.calm = calm;
    animation.show(view, aim);
    const skipped = playing ? [] : animation.skip();
    const due = animation.advance((speed * elapsedMs) / 1000);
    for (const event of [...skipped, ...due]) props.onEvent?.(event);

    for (const [index, pane] of layOutPanes(surface.width, surface.height).entries()) {
      stillLayers[index] ??= new StillLayer();
      paintPane(surface, pane, stillLayers[index], picture);
    }

    if (playing && animation.playback.finished) props.onPlayed?.();
    return animation.moving;
  });

  return <canvas ref={ref} class="caper-board" role="img" aria-label={describeSheet(view)} />;
}
