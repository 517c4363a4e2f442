/** A ship burns where it was hit, for as long as it floats. */
import { Group, Vector3 } from "three";
import { type Chart, shipOn, squareNamed } from "../chart.ts";
import type { SeaColours } from "../colours.ts";
import { arc } from "./effects.ts";
import { centreOf } from "./layout.ts";
import { cylinder } from "./paper.ts";
import { particles, putParticle } from "./particles.ts";
import type { Living } from "./seaClock.ts";

/** Offsets and heights in cells: two red tongues, and a yellow one in front of them. */
const TONGUES = [
  { offset: new Vector3(-0.05, 0, 0), height: 0.7 },
  { offset: new Vector3(0.09, 0, 0), height: 0.5 },
  { offset: new Vector3(0, 0, 0.09), height: 0.46 },
];
/** On open water a fire keeps to the far side of its cell, and leaves the mark in view. */
const ON_WATER = new Vector3(0, 0, -0.34);
const ON_DECK = new Vector3(0, 0.45, 0.1);
const FLICKER = { share: 0.18, radiansPerSecond: 9 } as const;
const SMOKE = { puffs: 3, radius: 0.14, from: 0.55, risesPerSecond: 0.5 } as const;
const SMOKE_PATH = new Vector3(0.3, 0.65, 0);

export function fires(chart: Chart, colours: SeaColours): Living {
  const hearths = chart.shots
    .filter(({ cell, answer }) => answer !== "water" && !shipOn(chart, cell)?.sunk)
    .map(({ cell }) => centreOf(squareNamed(cell)).add(shipOn(chart, cell) ? ON_DECK : ON_WATER));
  if (hearths.length === 0) return { model: new Group(), poseAt() {} };

  const tones = [colours.flag, colours.flag, colours.yellow];
  const flames = particles(hearths.length * TONGUES.length, tones, cylinder(0.26, 1, 0));
  const smoke = particles(hearths.length * SMOKE.puffs, [colours.runway, colours.steel]);

  function poseAt(seconds: number): void {
    for (let index = 0; index < flames.count; index++) {
      const { offset, height } = TONGUES[index % TONGUES.length];
      const place = hearths[Math.floor(index / TONGUES.length)].clone().add(offset);
      const flicker = FLICKER.share * Math.sin(seconds * FLICKER.radiansPerSecond + index * 2);
      putParticle(flames, index, place, height * (1 + flicker));
    }
    for (let index = 0; index < smoke.count; index++) {
      const fire = Math.floor(index / SMOKE.puffs);
      const risen = (seconds * SMOKE.risesPerSecond + index / SMOKE.puffs + fire / 7) % 1;
      const place = hearths[fire].clone().addScaledVector(SMOKE_PATH, risen);
      putParticle(smoke, index, place.setY(place.y + SMOKE.from), SMOKE.radius * arc(risen));
    }
  }
  return { model: new Group().add(flames, smoke), poseAt };
}
