/** Paints a whole snake as the game does, and a broken one as the loose parts that it is. */
import type { GridShape } from "../../../../../core/grid.ts";
import { StillLayer, type Surface } from "../../../../kit/drawing/canvas.ts";
import { paintApple } from "../../../../kit/garden/apple.ts";
import { paintBody } from "../../../../kit/garden/body.ts";
import { paintImpact } from "../../../../kit/garden/crash.ts";
import { paintHead } from "../../../../kit/garden/head.ts";
import { paintLawn } from "../../../../kit/garden/lawn.ts";
import type { Place } from "../../../../kit/garden/layout.ts";
import {
  CRAYONS,
  disc,
  OUTLINE,
  type Pen,
  posed,
  stroke,
  write,
} from "../../../../kit/garden/pen.ts";
import { type BodyView, Spine } from "../../../../kit/garden/spine.ts";
import { Trunk } from "../../../../kit/garden/trunk.ts";
import { angleOf, type Kind, paintBead } from "../../drawing/beads.ts";
import { isWhole, type Scene } from "./scene.ts";

/** In cells: room round the fence for the numbers, and for a part that has left the board. */
const MARGIN = 1;
const DIGIT = { size: 0.58, out: -0.62 };
const WANTED = { ring: disc({ x: 0, y: 0 }, 0.48), dashes: [0.12, 0.17] };

export function aspectOf({ width, height }: Scene): number {
  return (width + 2 * MARGIN) / (height + 2 * MARGIN);
}

export class ScenePainter {
  readonly #lawn = new StillLayer();
  readonly #trunk = new Trunk(CRAYONS);

  /** With `apart`, even a whole snake is shown part by part. */
  paint(surface: Surface, scene: Scene, apart: boolean): void {
    const { width, height } = scene;
    this.#lawn.draw(surface, `${width} ${height}`, (layer) => {
      const pen = penOn(layer, scene);
      paintLawn(pen, { width, height, mode: "walls" }, []);
      paintNumbers(pen, scene);
    });

    const pen = penOn(surface, scene);
    if (scene.apple) paintApple(pen, centreOf(scene, scene.apple), 1);
    if (!apart && isWhole(scene)) paintWhole(pen, this.#trunk, scene);
    else paintParts(pen, scene);
    paintWanted(pen, scene);
  }
}

function penOn({ context, palette, width }: Surface, scene: Scene): Pen {
  const size = width / (scene.width + 2 * MARGIN);
  context.scale(size, size);
  context.translate(MARGIN, MARGIN);
  context.lineCap = "round";
  context.lineJoin = "round";
  return { context, palette, cellPixels: size };
}

/** What is far off the board waits just outside the fence. */
function centreOf({ width, height }: Scene, { x, y }: Place): Place {
  return {
    x: Math.min(Math.max(x, -MARGIN), width) + 0.5,
    y: Math.min(Math.max(y, -MARGIN), height) + 0.5,
  };
}

function paintNumbers(pen: Pen, { width, height }: Scene): void {
  const { context, palette } = pen;
  context.fillStyle = palette.softInk;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const label = (text: string | number, x: number, y: number): void =>
    write(pen, text, { x, y }, DIGIT.size);

  for (let x = 0; x < width; x++) label(x, x + 0.5, DIGIT.out);
  for (let y = 0; y < height; y++) label(y, DIGIT.out, y + 0.5);
  label("x", width + 0.5, DIGIT.out);
  label("y", DIGIT.out, height + 0.5);
}

function paintWhole(pen: Pen, trunk: Trunk, scene: Scene): void {
  const { width, height, parts, over, apple } = scene;
  // With joined edges the painter can also show a snake that goes through the fence.
  const setup: GridShape = { width, height, mode: "wrap" };
  const { direction } = parts[0];
  const body = parts.map(({ x, y }) => y * width + x);
  const view: BodyView = { setup, body, direction, steps: 0, vacated: null };
  trunk.update(pen, view);

  pen.context.save();
  pen.context.clip(new Path2D(`M0 0H${width}V${height}H0Z`));
  paintBody(pen, { spine: new Spine(view, 1), trunk, lumps: [], rainbow: 0 });
  pen.context.restore();

  const crashed = over && apple !== null;
  const mood = crashed ? "dazed" : "alert";
  const face = { mood, gaze: 0, gape: 0, tongue: 0, crown: Number(over && !crashed) } as const;
  const pose = { ...centreOf(scene, parts[0]), angle: angleOf(direction) };
  posed(pen, pose, () => paintHead(pen, face, CRAYONS));
  if (crashed) paintImpact(pen, view, 1);
}

/** The head comes last, to show on top of any other part. Its tongue tells the way that it faces. */
function paintParts(pen: Pen, scene: Scene): void {
  const { parts, over } = scene;
  for (const [index, part] of [...parts.entries()].reverse()) {
    let kind: Kind = index === parts.length - 1 ? "Tail" : "Body";
    if (index === 0) kind = "Head";
    const bead = { ...centreOf(scene, part), direction: part.direction, kind };
    paintBead(pen, bead, { mood: over ? "dazed" : "alert", gape: 0, tongue: 1 });
  }
}

function paintWanted(pen: Pen, scene: Scene): void {
  for (const part of scene.wanted ?? []) {
    posed(pen, centreOf(scene, part), () => {
      pen.context.setLineDash(WANTED.dashes);
      stroke(pen, WANTED.ring, pen.palette.ink, OUTLINE);
    });
  }
}
