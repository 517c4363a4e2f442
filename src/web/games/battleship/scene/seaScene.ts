/** One sea in three dimensions. It draws what it is given and knows nothing of matches. */
import { Vector3 } from "three";
import type { Square } from "../../../../games/battleship/sea.ts";
import type { Shot } from "../../../../games/battleship/view.ts";
import { interrupted } from "../../../kit/attention.ts";
import type { Size } from "../../../kit/drawing/size.ts";
import { watchCameraStick } from "../../../kit/input/cameraStick.ts";
import { addedShot, type Chart, type Overlay, shipOn, squareNamed } from "../chart.ts";
import type { SeaColours } from "../colours.ts";
import { type ChartModel, chartModel, hitTags } from "./chartModel.ts";
import { arrival, fires, riding, shellFlight, sinking, spray } from "./effects.ts";
import { centreOf } from "./layout.ts";
import { Lens } from "./lens.ts";
import { aimModel, overlayModel } from "./marks.ts";
import { seaModel, waves } from "./seaModel.ts";
import { bodyOf } from "./shipModels.ts";
import { SeaClock, Stage } from "./stage.ts";
import { Viewpoint } from "./viewpoint.ts";

/** Where shells come from, in the camera's own space: below the picture, and aside so that the arc shows. */
const GUN = new Vector3(-5, -5, -28);

export interface Picture {
  readonly chart: Chart;
  readonly aim: Square | null;
  readonly overlay?: Overlay;
  readonly colours: SeaColours;
  readonly reducedMotion: boolean;
}

export class SeaScene {
  readonly lens = new Lens();
  readonly viewpoint: Viewpoint;

  readonly #stage: Stage;
  readonly #seaClock: SeaClock;
  readonly #stopSteering: () => void;
  #picture: Picture | undefined;

  /** Calls `onMoved` when the sea lies elsewhere on the screen. */
  constructor(context: WebGL2RenderingContext, onMoved: () => void) {
    this.#stage = new Stage(context, this.lens.camera);
    this.viewpoint = new Viewpoint(this.lens, this.#stage, onMoved);
    this.#seaClock = new SeaClock(this.#stage);
    this.#stopSteering = watchCameraStick((push) => {
      if (!interrupted.peek()) this.viewpoint.steer(push);
    });
  }

  resize(size: Size): void {
    this.lens.size.set(size.width, size.height);
    this.viewpoint.refit();
    this.#stage.resize(size);
  }

  /** Redraws what differs from the last picture. A chart with one more shot is played out. */
  show(picture: Picture): void {
    const { chart, aim, colours, reducedMotion } = picture;
    const before = this.#picture;
    const repainted = colours !== before?.colours;
    this.#picture = picture;
    this.viewpoint.glides = !reducedMotion;

    if (reducedMotion) this.#seaClock.halt();
    else this.#seaClock.stir();

    if (repainted) this.#stage.put("sea", seaModel(colours));
    if (repainted) this.#seaClock.put("waves", waves(colours));
    if (repainted || aim?.row !== before.aim?.row || aim?.column !== before.aim?.column) {
      this.#stage.put("aim", aim ? aimModel(aim, colours) : undefined);
    }
    if (repainted || picture.overlay !== before.overlay) {
      this.#stage.put("overlay", overlayModel(picture.overlay ?? {}, colours));
    }
    if (!repainted && chart === before.chart) return;

    this.#stage.finish("shell");
    const shot = before && addedShot(before.chart, chart);
    if (shot && !reducedMotion) this.#fire(shot, picture, !shipOn(before.chart, shot.cell));
    else this.#putChart(picture);
  }

  dispose(): void {
    this.#stopSteering();
    this.#stage.dispose();
  }

  #putChart({ chart, colours }: Picture): ChartModel {
    const model = chartModel(chart, colours);
    this.#seaClock.put("chart", riding(model.whole, chart));
    this.#seaClock.put("fires", fires(chart, colours));
    this.#stage.put("tags", hitTags(chart, colours));
    return model;
  }

  #fire(shot: Shot, picture: Picture, intoUnknown: boolean): void {
    const { colours } = picture;
    const stage = this.#stage;
    const gun = this.lens.camera.localToWorld(GUN.clone());
    const target = centreOf(squareNamed(shot.cell));

    stage.run("shell", shellFlight(gun, target, colours), () => {
      const { whole, newest } = this.#putChart(picture);
      const wreck = shot.ship && bodyOf(shot.ship, whole);
      stage.run("spray", spray(target, shot.answer, colours));
      if (wreck) stage.run("arrival", sinking(wreck, intoUnknown));
      else if (newest) stage.run("arrival", arrival(newest));
    });
  }
}
