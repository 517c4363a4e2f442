/** One sea in three dimensions. It draws what it is given and knows nothing of matches. */
import { Vector3 } from "three";
import type { Square } from "../../../../games/battleship/sea.ts";
import type { Shot } from "../../../../games/battleship/view.ts";
import type { Size } from "../../../kit/drawing/size.ts";
import { addedShot, type Chart, squareNamed } from "../chart.ts";
import type { SeaColours } from "../colours.ts";
import { chartModel } from "./chartModel.ts";
import { arrival, shellFlight, spray } from "./effects.ts";
import { centreOf } from "./layout.ts";
import { Lens } from "./lens.ts";
import { aimModel } from "./marks.ts";
import { seaModel } from "./seaModel.ts";
import { Stage } from "./stage.ts";
import { Viewpoint } from "./viewpoint.ts";

/** Where shells come from, in the camera's own space: just below the picture. */
const GUN = new Vector3(0, -5, -27);

export interface Picture {
  readonly chart: Chart;
  readonly aim: Square | null;
  readonly colours: SeaColours;
  readonly reducedMotion: boolean;
}

export class SeaScene {
  readonly lens = new Lens();
  readonly viewpoint: Viewpoint;

  readonly #stage: Stage;
  #picture: Picture | undefined;

  /** Calls `onMoved` when the sea lies elsewhere on the screen. */
  constructor(context: WebGL2RenderingContext, onMoved: () => void) {
    this.#stage = new Stage(context, this.lens.camera);
    this.viewpoint = new Viewpoint(this.lens, this.#stage, onMoved);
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

    if (repainted) this.#stage.put("sea", seaModel(colours));
    if (repainted || aim?.row !== before.aim?.row || aim?.column !== before.aim?.column) {
      this.#stage.put("aim", aim ? aimModel(aim, colours) : undefined);
    }
    if (!repainted && chart === before.chart) return;

    this.#stage.finish("shell");
    const shot = before && addedShot(before.chart, chart);
    if (shot && !reducedMotion) this.#fire(shot, picture);
    else this.#stage.put("chart", chartModel(chart, colours).whole);
  }

  dispose(): void {
    this.#stage.dispose();
  }

  #fire(shot: Shot, { chart, colours }: Picture): void {
    const stage = this.#stage;
    const gun = this.lens.camera.localToWorld(GUN.clone());
    const target = centreOf(squareNamed(shot.cell));

    stage.run("shell", shellFlight(gun, target, colours), () => {
      const { whole, newest } = chartModel(chart, colours);
      stage.put("chart", whole);
      stage.run("spray", spray(target, shot.answer, colours));
      if (newest) stage.run("arrival", arrival(newest));
    });
  }
}
