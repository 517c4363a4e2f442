import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { useWindowEvents } from "../../kit/input/useWindowEvents.ts";
import { PenStrokes } from "./PenStrokes.tsx";
import { CELL, loopStroke, markStrokes } from "./strokes.ts";
import { layOutWin, type Spot } from "./winLayout.ts";
import "./celebration.css";

/** Doodles fit in a circle of radius 50 round the origin. */
const STAR = "M1-46 13-14 46-13 19 8 29 39 0 20-28 40-19 7-45-15-12-15Z";
const CUP =
  "M-21-27Q0-30 21-27C23-4 15 8 4 12L5 22Q16 23 17 33 0 35-17 33-16 23-5 22L-4 12C-15 8-23-4-21-27Z";
const HANDLES = ["M-21-20C-40-25-37 1-15 3", "M21-20C40-25 37 1 15 3"];
const RAYS = ["M-27-32l-6-5", "M-14-36l-4-9", "M0-37v-11", "M14-36l4-9", "M27-32l6-5"];

/**
 * What a proud winner draws on the page: a loop round the line, stars and a trophy. It takes no
 * press, and any press skips to the finished drawing.
 */
export function Celebration({ view }: { view: TictactoeView }): VNode {
  const { setup, winningLines } = view;
  const winner = MARKS[otherSeat(view.turn)];
  const { trophy, stars } = useMemo(() => layOutWin(setup, winningLines.flat()), [view]);
  const [isSkipped, setSkipped] = useState(false);

  useWindowEvents(["pointerdown", "keydown"], () => setSkipped(true), { capture: true });

  return (
    <div class="celebration overlay" data-skipped={isSkipped} aria-hidden="true">
      <svg
        class="overlay penned"
        viewBox={`0 0 ${setup.width * CELL} ${setup.height * CELL}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <g class="loop">
          <PenStrokes paths={winningLines.map((cells) => loopStroke(cells, setup.width))} />
        </g>
      </svg>
      {stars.map((star, order) => (
        <Doodle key={order} name="star" spot={star} order={order}>
          <path d={STAR} />
        </Doodle>
      ))}
      <Doodle name="trophy" spot={trophy} order={0}>
        <g class="cup">
          <PenStrokes paths={[CUP, ...HANDLES]} />
        </g>
        <g class="engraving" transform="translate(0 -11) scale(.3)">
          <PenStrokes paths={markStrokes(winner, 0)} />
        </g>
        <g class="rays">
          <PenStrokes paths={RAYS} />
        </g>
      </Doodle>
    </div>
  );
}

interface DoodleProps {
  readonly name: string;
  readonly spot: Spot;
  readonly order: number;
  readonly children: VNode | VNode[];
}

function Doodle({ name, spot, order, children }: DoodleProps): VNode {
  return (
    <svg
      class={`doodle penned ${name}`}
      viewBox="-50 -50 100 100"
      style={{ "--x": spot.x, "--y": spot.y, "--radius": spot.radius, "--order": order }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}
