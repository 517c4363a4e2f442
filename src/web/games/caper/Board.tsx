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
import { inLanguage, language, mediaSignal, reducedMotion } from "../../kit/settings.ts";
import type { Aim } from "./aim.ts";
import { BoardAnimation } from "./animation.ts";
import { FollowingCamera, largeScale, wholePane } from "./camera.ts";
import type { FlightPlayback } from "./flightPlayback.ts";
import { paintPane } from "./paint/layers.ts";
import { pointOf } from "./paint/pen.ts";
import type { Scenery } from "./paint/scenery.ts";
import { paintSignposts } from "./paint/signposts.ts";
import { footingOf } from "./posture.ts";
import { storedLook } from "./traco/storedLook.ts";
import "./caper.css";

export const isUprightPhone = mediaSignal("(orientation: portrait) and (max-width: 600px)");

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
  readonly scenery?: Scenery;
  /** What an upright phone shows. With no camera, and on other screens, the sheet is always whole. */
  readonly camera?: "following" | "whole";
  readonly withoutEffects?: boolean;
  readonly onEvent?: (event: FlightEvent) => void;
  readonly onPlayed?: () => void;
}

function previewOf(view: Arrival, aim: Aim | null | undefined, ticks?: number): Point[] {
  if (!aim?.power) return [];
  const { path } = leapFrom(view, { angle: aim.angle, power: aim.power }).flight;
  return path.slice(0, ticks).map(pointOf);
}

/** A leap from a spring can cross the whole sheet, so it is aimed and flown with all in view. */
function needsWholeSheet({ arrival, inFlight }: FlightPlayback): boolean {
  if (inFlight) return arrival.flight.events.some(({ kind }) => kind === "sprung");
  return arrival.flight.ending === "rested" && footingOf(arrival).ground?.name === "spring";
}

/** For screen readers. Columns and rows count from 1. */
export function describeSheet(view: Arrival): string {
  const text = inLanguage(caperMessages);
  const exits = exitsOf(view.blocks).map(({ edge, from, to }) => text.exitAt(edge, from + 1, to));
  return [text.sheet, describePlace(view, language.value), ...exits].join(" ");
}

/** Draws a view and plays back its flight. It takes no input and makes no sound. */
export function Board(props: BoardProps): VNode {
  const { view, playing, speed = 1, aim = null, previewTicks = PREVIEW_TICKS, scenery } = props;
  const [animation] = useState(() => new BoardAnimation(view));
  const [camera] = useState(() => new FollowingCamera());
  const hasCamera = props.camera !== undefined && isUprightPhone.value;
  const layer = useMemo(() => new StillLayer(), [scenery]);
  const preview = useMemo(
    () => previewOf(view, aim, previewTicks),
    [view, aim?.angle, aim?.power, previewTicks],
  );
  const hint = useMemo(() => previewOf(view, props.hint), [view, props.hint]);
  const text = inLanguage(caperMessages);
  const exitLabel = text.exit;
  const { withoutEffects } = props;
  const picture = { animation, look: storedLook.value, preview, hint, exitLabel, withoutEffects };
  const calm = reducedMotion.value;

  const { ref } = useCanvas((surface, elapsedMs) => {
    animation.calm = calm;
    animation.show(view, aim);
    const skipped = playing ? [] : animation.skip();
    const due = animation.advance((speed * elapsedMs) / 1000);
    for (const event of [...skipped, ...due]) props.onEvent?.(event);

    const { playback } = animation;
    const subject = {
      tracoAt: playback.feet.x,
      inFlight: playback.inFlight,
      angle: aim?.angle ?? null,
      alsoShow: hint.map(({ x }) => x),
      wantsWhole: props.camera === "whole" || needsWholeSheet(playback),
      calm,
    };
    const pane = hasCamera
      ? camera.advance(elapsedMs / 1000, surface, subject)
      : wholePane(surface);
    const scale = hasCamera ? largeScale(surface) : pane.scale;
    paintPane(surface, pane, { layer, scale, scenery }, picture);
    paintSignposts(surface, pane, playback.blocks, text);

    if (playing && animation.playback.finished) props.onPlayed?.();
    return animation.moving || (hasCamera && camera.moving);
  });

  return <canvas ref={ref} class="caper-board" role="img" aria-label={describeSheet(view)} />;
}
