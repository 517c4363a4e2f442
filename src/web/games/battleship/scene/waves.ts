/** Little crests, as a child draws water, that drift to and fro. */
import { Group } from "three";
import { createRandom } from "../../../../core/random.ts";
import { CELLS, squareOf } from "../../../../games/battleship/sea.ts";
import type { SeaColours } from "../colours.ts";
import { centreOf, LAYERS } from "./layout.ts";
import { inkLines } from "./paper.ts";
import type { Living } from "./seaClock.ts";
import { strokesThrough } from "./seaModel.ts";

/** The crests of one set move together, and each set is a draw call. */
const SETS = 3;
const CRESTS_PER_SET = 8;
const STROKES = 10;
/** In cells. */
const CREST = { length: 0.5, height: 0.09, drift: 0.16, bob: 0.07 } as const;
const RADIANS_PER_SECOND = 1.5;

export function waves(colours: SeaColours): Living {
  const random = createRandom(0, "waves");
  const free = [...CELLS];
  const takeCell = (): number => free.splice(Math.floor(random() * free.length), 1)[0];
  const sets = Array.from({ length: SETS }, () => {
    const cells = Array.from({ length: CRESTS_PER_SET }, takeCell);
    return inkLines(cells.flatMap(crest), colours.foam, 1.6);
  });

  function poseAt(seconds: number): void {
    for (const [index, set] of sets.entries()) {
      const phase = seconds * RADIANS_PER_SECOND + (2 * Math.PI * index) / SETS;
      set.position.set(CREST.drift * Math.sin(phase), 0, CREST.bob * Math.cos(phase));
    }
  }
  return { model: new Group().add(...sets), poseAt };
}

function crest(cell: number): number[] {
  const { x, z } = centreOf(squareOf(cell));
  const points = Array.from({ length: STROKES + 1 }, (_, step) => {
    const along = step / STROKES;
    const dip = CREST.height * Math.abs(Math.sin(along * 2 * Math.PI));
    return [x + (along - 0.5) * CREST.length, z + dip];
  });
  return strokesThrough(points, LAYERS.tint);
}
