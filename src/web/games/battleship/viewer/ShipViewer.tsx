import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Box3, Euler, Group, MathUtils, OrthographicCamera, Vector2, Vector3 } from "three";
import { FLEETS, SHIP_LENGTHS, type ShipKind } from "../../../../games/battleship/ships.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { shipViewerMessages } from "../../../../messages/games/battleship/shipViewer.ts";
import type { Size } from "../../../kit/drawing/size.ts";
import { watchCameraStick } from "../../../kit/input/cameraStick.ts";
import { STEPS } from "../../../kit/input/controls.ts";
import { arrowOf } from "../../../kit/input/keyboard.ts";
import { useWindowEvents } from "../../../kit/input/useWindowEvents.ts";
import { inLanguage, reducedMotion } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { type SeaColours, seaColours } from "../colours.ts";
import { ShipIcon } from "../flatShips.tsx";
import { easeOut } from "../scene/effects.ts";
import { watchGestures } from "../scene/gestures.ts";
import { box, paperModel } from "../scene/paper.ts";
import { shipModel } from "../scene/shipModels.ts";
import { Stage } from "../scene/stage.ts";
import { useWebGl } from "../scene/useWebGl.ts";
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
  useLayoutEffect(() => turntable?.show(kind, colours), [turntable, kind, colours]);

  function turn(right: number, down: number, radians: number): void {
    turntable?.turn(right * radians, down * radians);
    setView(null);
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
        <div class="ship-viewer-card stack">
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

// One ship on its own strip of sea, to be looked at from any side.

const QUARTER_TURN = Math.PI / 2;

/** Radians: x goes round the ship from its side towards its bow, and y up from the water. */
const VIEWS = {
  side: new Vector2(0, 0),
  front: new Vector2(QUARTER_TURN, 0),
  top: new Vector2(0, QUARTER_TURN),
} as const;
type ViewName = keyof typeof VIEWS;

const FIRST_ANGLE = new Vector2(0.6, 0.42);
const GLIDE_MS = 350;
/** In cells. */
const STRIP = { width: 1.2, depth: 0.26 } as const;
const CAMERA_REACH = 5;
/** The picture's size over the ship's. */
const BREATHING_ROOM = 1.1;

class Turntable {
  readonly #camera = new OrthographicCamera();
  readonly #stage: Stage;
  readonly #bounds = new Box3();
  readonly #angle = FIRST_ANGLE.clone();
  #aspect = 1;

  constructor(context: WebGL2RenderingContext) {
    this.#stage = new Stage(context, this.#camera);
  }

  resize(size: Size): void {
    this.#aspect = size.width / size.height;
    this.#frame();
    this.#stage.resize(size);
  }

  show(kind: ShipKind, colours: SeaColours): void {
    const model = new Group().add(shipModel(kind, colours), strip(SHIP_LENGTHS[kind], colours));
    this.#bounds.setFromObject(model);
    this.#stage.put("ship", model);
    this.#frame();
  }

  /** In radians, the way that a finger would push the ship. */
  turn(right: number, down: number): void {
    this.#stage.stop("glide");
    this.#angle.x =
      MathUtils.euclideanModulo(this.#angle.x - right + Math.PI, 2 * Math.PI) - Math.PI;
    this.#angle.y = MathUtils.clamp(this.#angle.y + down, 0, QUARTER_TURN);
    this.#frame();
  }

  lookFrom(view: ViewName, glides: boolean): void {
    this.#stage.stop("glide");
    const from = this.#angle.clone();
    this.#stage.run("glide", {
      milliseconds: GLIDE_MS,
      step: (progress) => {
        this.#angle.lerpVectors(from, VIEWS[view], easeOut(progress));
        this.#frame();
      },
    });
    if (!glides) this.#stage.finish("glide");
  }

  dispose(): void {
    this.#stage.dispose();
  }

  /** Fills the picture with the ship, whichever way it faces. */
  #frame(): void {
    const camera = this.#camera;
    camera.quaternion.setFromEuler(new Euler(-this.#angle.y, this.#angle.x, 0, "YXZ"));
    this.#bounds.getCenter(camera.position);
    camera.translateZ(CAMERA_REACH).updateMatrixWorld();

    const seen = this.#bounds
      .clone()
      .applyMatrix4(camera.matrixWorldInverse)
      .getSize(new Vector3());
    camera.top = (Math.max(seen.y, seen.x / this.#aspect) * BREATHING_ROOM) / 2;
    camera.bottom = -camera.top;
    camera.right = camera.top * this.#aspect;
    camera.left = -camera.right;
    camera.far = 2 * CAMERA_REACH;
    camera.updateProjectionMatrix();
    this.#stage.redraw();
  }
}

/** A block of water for each cell that the ship covers. */
function strip(cells: number, colours: SeaColours): Group {
  const blocks = Array.from({ length: cells }, (_, cell) => ({
    shape: box(1, STRIP.depth, STRIP.width).translate(cell - (cells - 1) / 2, -STRIP.depth, 0),
    colour: cell % 2 === 0 ? colours.sea : colours.seaShade,
  }));
  return paperModel(blocks, colours.grid);
}
