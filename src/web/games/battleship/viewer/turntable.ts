/** One ship on its own strip of sea, to be looked at from any side. */
import { Box3, Euler, Group, MathUtils, OrthographicCamera, Vector2, Vector3 } from "three";
import { SHIP_LENGTHS, type ShipKind } from "../../../../games/battleship/ships.ts";
import type { Size } from "../../../kit/drawing/size.ts";
import type { SeaColours } from "../colours.ts";
import { easeOut } from "../scene/effects.ts";
import { box, paperModel } from "../scene/paper.ts";
import { shipModel } from "../scene/shipModels.ts";
import { Stage } from "../scene/stage.ts";

const QUARTER_TURN = Math.PI / 2;

/** Radians: x goes round the ship from its side towards its bow, and y up from the water. */
const VIEWS = {
  side: new Vector2(0, 0),
  front: new Vector2(QUARTER_TURN, 0),
  top: new Vector2(0, QUARTER_TURN),
} as const;
export type ViewName = keyof typeof VIEWS;

const FIRST_ANGLE = new Vector2(0.6, 0.42);
const GLIDE_MS = 350;
/** In cells. */
const STRIP = { width: 1.2, depth: 0.26 } as const;
const CAMERA_REACH = 5;
/** The picture's size over the ship's. */
const BREATHING_ROOM = 1.1;

export class Turntable {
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
