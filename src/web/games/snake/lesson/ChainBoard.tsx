import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { StillLayer, useCanvas } from "../../../kit/drawing/canvas.ts";
import { paintApple } from "../../../kit/garden/apple.ts";
import { paintImpact } from "../../../kit/garden/crash.ts";
import { paintLawn } from "../../../kit/garden/lawn.ts";
import { aspectOf, centreOf, type Place } from "../../../kit/garden/layout.ts";
import {
  disc,
  fillOutlined,
  type Pen,
  penFor,
  posed,
  stroke,
  write,
} from "../../../kit/garden/pen.ts";
import { reducedMotion } from "../../../kit/settings.ts";
import { describeBoard } from "../descriptions.ts";
import { paintBead } from "../drawing/beads.ts";
import { GARDEN, kindOf, nameOf, type Snapshot } from "./trace.ts";

/** The game's lawn, with the snake taken apart on it. */
export function ChainBoard({ snapshot }: { snapshot: Snapshot }): VNode {
  const [lawn] = useState(() => new StillLayer());
  const [beads] = useState(() => new Beads());
  const lessMotion = reducedMotion.value;
  const { view, eats } = snapshot;

  const { ref } = useCanvas((surface, elapsedMs) => {
    lawn.draw(surface, GARDEN, (layer) => {
      const pen = penFor(layer, GARDEN);
      paintLawn(pen, GARDEN, []);
      paintCellNumbers(pen);
    });

    const pen = penFor(surface, GARDEN);
    if (view.apple !== null && !eats) paintApple(pen, centreOf(GARDEN, view.apple), 0.85);
    const moving = beads.glide(snapshot, lessMotion ? Number.POSITIVE_INFINITY : elapsedMs);
    beads.paint(pen, snapshot);
    if (view.crash) paintImpact(pen, view, 1);
    return moving;
  });

  return (
    <canvas
      ref={ref}
      class="chain-board"
      style={{ aspectRatio: aspectOf(GARDEN) }}
      role="img"
      aria-label={describeBoard(view)}
    />
  );
}

// The snake as beads on a string, each with its own direction. Sizes are in cells.

const HALO = disc({ x: 0, y: 0 }, 0.54);
const STRING_WIDTH = 0.1;
/** Two parts share a cell in mid-step. The one behind stops this far short, so that both show. */
const STAND_OFF = 0.36;

const HALF_LIFE_MS = 35;
const ARRIVED = 0.004;

const DIGIT = { size: 0.28, x: -0.43, y: -0.17 };

function paintCellNumbers(pen: Pen): void {
  const { context, palette } = pen;
  context.fillStyle = palette.ink;
  for (let cell = 0; cell < GARDEN.width * GARDEN.height; cell++) {
    const { x, y } = centreOf(GARDEN, cell);
    write(pen, cell, { x: x + DIGIT.x, y: y + DIGIT.y }, DIGIT.size);
  }
}

function goalOf({ beads, view }: Snapshot, part: number): Place {
  const centre = centreOf(GARDEN, beads[part].cell);
  const isCrowded = beads[part - 1]?.cell === beads[part].cell;
  if (!isCrowded) return centre;

  const { x, y } = centreOf(GARDEN, view.body[part]);
  return { x: centre.x + (x - centre.x) * STAND_OFF, y: centre.y + (y - centre.y) * STAND_OFF };
}

class Beads {
  /** By name, head first. */
  #places = new Map<string, Place>();

  /** Moves each bead towards its cell, and says whether any has further to go. */
  glide(snapshot: Snapshot, elapsedMs: number): boolean {
    const kept = 0.5 ** (elapsedMs / HALF_LIFE_MS);
    const before = this.#places;
    let moving = false;

    this.#places = new Map();
    for (const part of snapshot.beads.keys()) {
      const name = nameOf(snapshot, part);
      const goal = goalOf(snapshot, part);
      const from = before.get(name) ?? before.get("Tail") ?? goal;
      const [across, down] = [(from.x - goal.x) * kept, (from.y - goal.y) * kept];
      this.#places.set(name, { x: goal.x + across, y: goal.y + down });
      moving ||= Math.hypot(across, down) > ARRIVED;
    }
    return moving;
  }

  paint(pen: Pen, snapshot: Snapshot): void {
    const { palette } = pen;
    const places = [...this.#places.values()];
    const active = snapshot.stack.at(-1);
    if (active) {
      posed(pen, places[active.part], () => fillOutlined(pen, HALO, palette.button));
    }

    const string = new Path2D();
    for (const { x, y } of places) string.lineTo(x, y);
    stroke(pen, string, palette.ink, STRING_WIDTH);

    const mood = snapshot.view.crash ? "dazed" : "alert";
    for (const [part, place] of places.entries()) {
      const { direction } = snapshot.beads[part];
      const bead = { ...place, direction, kind: kindOf(snapshot, part) };
      paintBead(pen, bead, { mood, gape: Number(snapshot.eats), tongue: 0 });
    }
  }
}
