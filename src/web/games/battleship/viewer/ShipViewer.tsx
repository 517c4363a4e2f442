import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FLEETS, SHIP_LENGTHS } from "../../../../games/battleship/ships.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { shipViewerMessages } from "../../../../messages/games/battleship/shipViewer.ts";
import { watchCameraStick } from "../../../kit/input/cameraStick.ts";
import { STEPS } from "../../../kit/input/controls.ts";
import { arrowOf } from "../../../kit/input/keyboard.ts";
import { useWindowEvents } from "../../../kit/input/useWindowEvents.ts";
import { inLanguage, reducedMotion } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { seaColours } from "../colours.ts";
import { ShipIcon } from "../ShipOutline.tsx";
import { watchGestures } from "../scene/gestures.ts";
import { useWebGl } from "../scene/useWebGl.ts";
import type { ViewName } from "./turntable.ts";
import { Turntable } from "./turntable.ts";
import "./shipViewer.css";

/** Radians for a pixel dragged, a key pressed, and a second with the stick right over. */
const TURN = { pixel: 0.012, key: Math.PI / 12, stick: 2.5 } as const;
const KINDS = FLEETS.classic;
const VIEW_NAMES: readonly ViewName[] = ["side", "front", "top"];

/** The five ships, one at a time and close up. */
export function ShipViewer({ onClose }: { readonly onClose: () => void }): VNode {
  const text = inLanguage(shipViewerMessages);
  const { ships, length } = inLanguage(battleshipMessages);
  const colours = seaColours.value;
  const [index, setIndex] = useState(0);
  const [view, setView] = useState<ViewName | null>(null);
  const kind = KINDS[index];

  const pictureRef = useRef<HTMLDivElement>(null);
  const turntable = useWebGl(pictureRef, true, (context) => new Turntable(context));
  useTurning(pictureRef, turntable, () => setView(null));
  useLayoutEffect(() => turntable?.show(kind, colours), [turntable, kind, colours]);

  function browse(step: number): void {
    setIndex((index + step + KINDS.length) % KINDS.length);
  }

  function lookFrom(name: ViewName): void {
    setView(name);
    turntable?.lookFrom(name, !reducedMotion.value);
  }

  return (
    <Dialog title={text.title} wide onClose={onClose}>
      <div class="ship-viewer">
        <div ref={pictureRef} class="ship-viewer-picture" role="img" aria-label={ships[kind]}>
          <canvas class="overlay" hidden={!turntable} />
          {!turntable && <ShipIcon kind={kind} />}
        </div>
        <div class="ship-viewer-card">
          <div class="ship-viewer-name">
            <Button
              label={text.previous}
              icon={ChevronLeft}
              iconOnly="always"
              onClick={() => browse(-1)}
            />
            <div aria-live="polite" aria-atomic="true">
              <h3>{ships[kind]}</h3>
              <p>{length(SHIP_LENGTHS[kind])}</p>
            </div>
            <Button
              label={text.next}
              icon={ChevronRight}
              iconOnly="always"
              onClick={() => browse(1)}
            />
          </div>
          <p class="ship-viewer-looks">{text.looks[kind]}</p>
          {turntable && (
            <div class="ship-viewer-views">
              {VIEW_NAMES.map((name) => (
                <Button
                  key={name}
                  label={text.views[name]}
                  pressed={name === view}
                  onClick={() => lookFrom(name)}
                />
              ))}
            </div>
          )}
          <small>{turntable ? text.turning : text.flat}</small>
        </div>
      </div>
    </Dialog>
  );
}

/** Turns the ship by pointer, arrow keys and gamepad. */
function useTurning(
  pictureRef: RefObject<HTMLElement | null>,
  turntable: Turntable | null,
  onTurn: () => void,
): void {
  function turn(right: number, down: number, radians: number): void {
    turntable?.turn(right * radians, down * radians);
    onTurn();
  }

  useWindowEvents(["keydown"], (event) => {
    const direction = arrowOf(event);
    if (!turntable || !direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    turn(STEPS[direction].x, STEPS[direction].y, TURN.key);
  });

  useLayoutEffect(() => {
    const canvas = pictureRef.current?.querySelector("canvas");
    if (!turntable || !canvas) return;
    const stopStick = watchCameraStick(({ right, down }) => turn(right, down, TURN.stick));
    const stopDrags = watchGestures(canvas, { drag: ({ x, y }) => turn(x, y, TURN.pixel) });
    return () => {
      stopStick();
      stopDrags();
    };
  }, [turntable]);
}
