import { Minus, Plus, WandSparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { OUTSIDE } from "../../../../core/grid.ts";
import { Match } from "../../../../core/match.ts";
import { groundOf } from "../../../../games/snake/bots/ground.ts";
import { lanesOf } from "../../../../games/snake/bots/lanes.ts";
import { tourThrough } from "../../../../games/snake/bots/tour.ts";
import { snake } from "../../../../games/snake/game.ts";
import { snakeLessonMessages } from "../../../../messages/games/snake/lesson.ts";
import { centreOf, type Place } from "../../../kit/garden/layout.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { RestartButton } from "../../../play/lesson/Lesson.tsx";
import { loopsOf, outlineOf, TRACK } from "./runs.ts";

const [LANES] = lanesOf(groundOf(new Match(snake, TRACK, 0).view()));
const { around, across, gate, block, ground } = LANES;
const BLOCKS = [...new Set(block)];

/** For each gate, one of the two cells that use it. */
const GATE_CELLS = ground.floor.filter((cell) => across[cell] > cell);
/** One is open at first, to show what opening does. */
const FIRST_GATES = [gate[GATE_CELLS[0]]];

const LOOP_COLOURS = ["blue", "red", "violet", "soft-ink"];
const BLOCK_LETTERS = "ABCDEFGHI";

function middleOf(cells: readonly number[]): Place {
  const centres = cells.map((cell) => centreOf(TRACK, cell));
  const mean = (axis: keyof Place): number =>
    centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  return { x: mean("x"), y: mean("y") };
}

function gatesOfTour(): number[] {
  const tour = tourThrough(LANES, []);
  return GATE_CELLS.filter((cell) => tour?.[cell] === across[cell]).map((cell) => gate[cell]);
}

/** The autopilot's own lanes. The student opens and shuts the gates. */
export function Gates(): VNode {
  const text = inLanguage(snakeLessonMessages).gates;
  const [open, setOpen] = useState<readonly number[]>(FIRST_GATES);

  const goesAcross = (cell: number): boolean =>
    across[cell] !== OUTSIDE && open.includes(gate[cell]);
  const next = around.map((ahead, cell) => (goesAcross(cell) ? across[cell] : ahead));
  const loops = loopsOf(next);
  const isTour = loops.length === 1;
  // Each gate joins two loops, unless it closes a ring of blocks.
  const hasRing = loops.length > BLOCKS.length - open.length;
  const verdict = hasRing ? text.ring(loops.length) : text.loops(loops.length);

  return (
    <div class="topic-pair">
      <div class="gates">
        <svg class="penned" viewBox={`0 0 ${TRACK.width} ${TRACK.height}`} aria-hidden="true">
          {BLOCKS.map((number) => {
            const { x, y } = middleOf(ground.floor.filter((cell) => block[cell] === number));
            return (
              <g key={number} transform={`translate(${x} ${y})`}>
                <rect x="-0.96" y="-0.96" width="1.92" height="1.92" rx="0.2" />
                <text y="0.15">{BLOCK_LETTERS[number]}</text>
              </g>
            );
          })}
          {loops.map((loop) => (
            <path
              key={loop[0]}
              d={outlineOf(loop)}
              stroke={`var(--${isTour ? "green" : LOOP_COLOURS[block[loop[0]] % LOOP_COLOURS.length]})`}
            />
          ))}
          {ground.floor.map((cell) => (
            <Chevron key={cell} from={cell} to={next[cell]} />
          ))}
        </svg>
        {GATE_CELLS.map((cell) => {
          const isOpen = goesAcross(cell);
          const { x, y } = middleOf([around[cell], across[cell]]);
          const others = open.filter((other) => other !== gate[cell]);
          const Icon = isOpen ? Minus : Plus;
          return (
            <button
              key={cell}
              type="button"
              style={{ left: `${(100 * x) / TRACK.width}%`, top: `${(100 * y) / TRACK.height}%` }}
              aria-label={text.gate(BLOCK_LETTERS[block[cell]], BLOCK_LETTERS[block[across[cell]]])}
              aria-pressed={isOpen}
              onClick={() => setOpen(isOpen ? others : [...others, gate[cell]])}
            >
              <Icon strokeWidth={3} aria-hidden="true" />
            </button>
          );
        })}
      </div>
      <div class="topic-column">
        <Caption text={isTour ? text.tour(ground.floor.length, open.length) : verdict} />
        <div class="lab-row">
          <Button label={text.showMe} icon={WandSparkles} onClick={() => setOpen(gatesOfTour())} />
          <RestartButton onClick={() => setOpen([])} />
        </div>
      </div>
    </div>
  );
}

function Chevron({ from, to }: { from: number; to: number }): VNode {
  const [start, middle] = [centreOf(TRACK, from), middleOf([from, to])];
  const degrees = (Math.atan2(middle.y - start.y, middle.x - start.x) * 180) / Math.PI;
  return (
    <polyline
      points="-.04,-.07 .04,0 -.04,.07"
      transform={`translate(${middle.x} ${middle.y}) rotate(${degrees})`}
    />
  );
}
