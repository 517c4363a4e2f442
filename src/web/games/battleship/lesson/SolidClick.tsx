/** The only part of the lesson that needs three.js, and so a download of its own. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Vector2, type Vector3 } from "three";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { inLanguage, reducedMotion } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import type { Chart } from "../chart.ts";
import { seaColours } from "../colours.ts";
import { Sea } from "../Sea.tsx";
import { HALF_SEA } from "../scene/layout.ts";
import type { Lens } from "../scene/lens.ts";
import { useSeaScene } from "../useSeaScene.ts";
import { Pointing, type Step, usePin } from "./Pointing.tsx";

export function SolidClick({ chart }: { chart: Chart }): VNode {
  const text = inLanguage(battleshipLessonMessages).click;
  const pin = usePin();
  const boardRef = useRef<HTMLDivElement>(null);
  const [, setCameraMoves] = useState(0);
  const scene = useSeaScene(boardRef, true, () => setCameraMoves((moves) => moves + 1));

  const click = new Vector2(pin.x, pin.y);
  const aim = scene?.lens.squareAt(click) ?? null;
  const shown = { chart, aim, colours: seaColours.value, reducedMotion: reducedMotion.value };
  useLayoutEffect(() => scene?.show(shown));

  const picture = (
    <div ref={boardRef} class="battleship-board" data-look={scene ? "solid" : "flat"}>
      <Sea chart={chart} flat={!scene} aim={aim} />
      <canvas class="overlay" />
    </div>
  );
  return (
    <div data-solid={scene !== null}>
      {!scene && <Caption text={text.noSolid} />}
      <Pointing
        look="solid"
        pin={pin}
        picture={picture}
        steps={scene ? stepsOf(scene.lens, click) : []}
        square={aim}
      >
        <div class="lab-row">
          <Button label={text.turn} onClick={() => scene?.viewpoint.turn("y", 1)} />
          <Button label={text.tilt} onClick={() => scene?.viewpoint.turn("x", 1)} />
        </div>
      </Pointing>
    </div>
  );
}

/** Rounded down, so that 2.999 is not shown as a 3.00 whose floor is 2. */
function spell(value: number): string {
  return (Math.floor(value * 100) / 100).toFixed(2);
}

function spellPoint({ x, y, z }: Vector3): string {
  return `(${[x, y, z].map((value) => value.toFixed(2)).join(", ")})`;
}

function stepsOf(lens: Lens, click: Vector2): Step[] {
  const text = inLanguage(battleshipLessonMessages).click;
  const { origin, direction } = lens.rayThrough(click);
  const steps = [
    { says: text.pixels, sums: [`x = ${click.x}, y = ${click.y}`] },
    {
      says: text.ray,
      sums: [
        `${text.camera} = ${spellPoint(origin)}`,
        `${text.direction} = ${spellPoint(direction)}`,
      ],
    },
  ];

  const water = lens.waterAt(click);
  if (!water) return steps;

  const floorOf = (value: number): string =>
    `floor(${spell(value)} + ${HALF_SEA}) = ${Math.floor(value + HALF_SEA)}`;
  return [
    ...steps,
    {
      says: text.water,
      sums: [
        `${text.camera} + ${origin.distanceTo(water).toFixed(2)} × ${text.direction}`,
        `= (${spell(water.x)}, 0, ${spell(water.z)})`,
      ],
    },
    {
      says: text.floor(HALF_SEA),
      sums: [`${text.row} = ${floorOf(water.z)}`, `${text.column} = ${floorOf(water.x)}`],
    },
  ];
}
