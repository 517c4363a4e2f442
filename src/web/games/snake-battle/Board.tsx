import type { ComponentChildren, VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Seat } from "../../../core/game.ts";
import type { GridShape } from "../../../core/grid.ts";
import type { Board as BoardView } from "../../../games/snake-battle/turn.ts";
import { describeExit, describeSnakes } from "../../../messages/games/snake-battle/board.ts";
import { useCanvas } from "../../kit/drawing/canvas.ts";
import { aspectOf, centreOf, marginOf } from "../../kit/garden/layout.ts";
import { language, reducedMotion } from "../../kit/settings.ts";
import { type BoardFrame, BoardPainter, type Tints } from "./drawing/painter.ts";
import { LooksContext } from "./looks.ts";
import { Swatch } from "./Scores.tsx";
import "../../kit/garden/board.css";
import "./board.css";

/** The cause of a snake's exit stays on the board for this many turns. */
const CAUSE_TURNS = 8;

interface BoardProps {
  readonly view: BoardView;
  /** Asked at each frame what to draw. */
  readonly animate: (elapsedMs: number) => BoardFrame;
  /** By cell: a CSS colour to lay over the lawn, under the snakes. */
  readonly tints?: Tints;
  /** Leaves out the signs that say why a snake is out, since they cover some cells. */
  readonly hidesCauses?: boolean;
  /** Laid over the board. `positionOf` gives the place of a cell. */
  readonly children?: ComponentChildren;
}

/** Draws views of any setup, as large as its container allows. It takes no input. */
export function Board({ view, animate, tints = [], hidesCauses, children }: BoardProps): VNode {
  const looks = useContext(LooksContext);
  const painter = useMemo(() => new BoardPainter(looks), [looks]);
  const lessMotion = reducedMotion.value;

  const canvas = useCanvas((surface, elapsedMs) =>
    painter.paint(surface, animate(elapsedMs), { elapsedMs, lessMotion, tints }),
  );

  return (
    <div class="garden-board" style={{ "--shape": aspectOf(view.setup) }}>
      <canvas
        class="overlay"
        ref={canvas.ref}
        role="img"
        aria-label={describeSnakes(view, language.value)}
      />
      {!hidesCauses && <Causes view={view} />}
      {children}
    </div>
  );
}

/** The `left` and `top` of a cell's centre, for a child of the board. */
export function positionOf(setup: GridShape, cell: number): { left: string; top: string } {
  const { x, y } = centreOf(setup, cell);
  const margin = marginOf(setup);
  return {
    left: `${(100 * (x + margin)) / (setup.width + 2 * margin)}%`,
    top: `${(100 * (y + margin)) / (setup.height + 2 * margin)}%`,
  };
}

/** The seats of the snakes that have just gone out. */
export function recentExits({ snakes, turn }: BoardView): Seat[] {
  return snakes.flatMap(({ exit }, seat) => (exit && turn - exit.turn <= CAUSE_TURNS ? seat : []));
}

/** Says why snakes have just gone out, in the half of the board that the crash is not in. */
function Causes({ view }: { view: BoardView }): VNode | null {
  const seats = recentExits(view);
  const crash = view.snakes[seats[0]]?.exit?.body[0];
  if (crash === undefined) return null;

  return (
    <ul class="battle-causes" data-low={centreOf(view.setup, crash).y < view.setup.height / 2}>
      {seats.map((seat) => (
        <li key={seat} class="card">
          <Swatch seat={seat} /> {describeExit(view, seat, language.value)}
        </li>
      ))}
    </ul>
  );
}
