import { Check, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { GridShape } from "../../../../../core/grid.ts";
import type { SnakeView } from "../../../../../games/snake/rules.ts";
import { gardenMessages } from "../../../../../messages/games/snake/firstBot/garden.ts";
import { marginOf } from "../../../../kit/garden/layout.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { usePlayhead } from "../../../../play/lesson/usePlayhead.ts";
import type { BoardProps } from "../../../../play/missions/mission.ts";
import { Board } from "../../Board.tsx";
import type { Run } from "./garden.ts";
import { failedIndex, type GardenScene, type Labels } from "./gardenMission.ts";
import "./gardenBoard.css";

const STEPS_PER_SECOND = 6;
/** Time to see the apple eaten, before the next garden is shown. */
const PAUSE_MS = 700;

/** Acts out the run that failed, or all of them in turn. Each small board plays its own again. */
export function GardenBoard({ scene }: BoardProps<GardenScene>): VNode {
  const { runs, stepLimit, labels } = scene;
  const playhead = usePlayhead(STEPS_PER_SECOND);
  const [shown, setShown] = useState({ index: 0, goesOn: false });
  const index = Math.min(shown.index, runs.length - 1);
  const { views, garden } = runs[index];
  const view = views[Math.min(playhead.step, views.length - 1)];

  function show(next: number, goesOn: boolean): void {
    setShown({ index: next, goesOn });
    playhead.play(0, runs[next].views.length - 1);
  }

  useLayoutEffect(() => {
    const hasWonAll = runs.every(({ hasWon }) => hasWon);
    show(Math.max(failedIndex(scene), 0), hasWonAll);
  }, [scene]);

  const isDue = shown.goesOn && view.apple === null && index + 1 < runs.length;
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => show(index + 1, true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isDue, index, scene]);

  const { progress, playing } = playhead;
  return (
    <div class="garden-mission">
      <div class="garden-slot">
        <Board
          key={index}
          view={view}
          animate={() => ({ view, progress: view.crash ? 1 : progress, playing })}
        >
          <Writing view={view} labels={labels} apples={garden.apples} />
        </Board>
      </div>
      <div class="garden-choices">
        {runs.length > 1 &&
          runs.map((run, each) => (
            <SmallBoard
              key={each}
              run={run}
              number={each + 1}
              isShown={each === index}
              onClick={() => show(each, false)}
            />
          ))}
        <p>{inLanguage(gardenMessages).steps(view.steps + (view.crash ? 1 : 0), stepLimit)}</p>
      </div>
    </div>
  );
}

interface SmallBoardProps {
  readonly run: Run;
  readonly number: number;
  readonly isShown: boolean;
  readonly onClick: () => void;
}

function SmallBoard({ run, number, isShown, onClick }: SmallBoardProps): VNode {
  const text = inLanguage(gardenMessages);
  const { hasWon, views } = run;
  const verdict = hasWon ? text.won : text.lost;
  const Mark = hasWon ? Check : X;

  return (
    <button
      type="button"
      aria-label={hasWon === null ? text.board(number) : `${text.board(number)}: ${verdict}`}
      aria-pressed={isShown}
      data-won={hasWon ?? undefined}
      onClick={onClick}
    >
      <span class="garden-slot">
        <Board view={views[0]} animate={() => ({ view: views[0], progress: 1, playing: false })} />
      </span>
      <b>
        {number}
        {hasWon !== null && <Mark size={14} strokeWidth={4} />}
      </b>
    </button>
  );
}

interface WritingProps {
  readonly view: SnakeView;
  readonly labels?: Labels;
  readonly apples: readonly number[];
}

/** The cells' labels, and the numbers of the apples that are still to come. */
function Writing({ view, labels, apples }: WritingProps): VNode {
  const { width, height } = view.setup;
  const margin = marginOf(view.setup);
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const corner = (cell: number): string =>
    `translate(${cell % width} ${Math.floor(cell / width)}) scale(0.01)`;

  return (
    <svg
      class="overlay garden-writing"
      viewBox={`${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`}
      aria-hidden="true"
    >
      {cells.map((cell) => (
        <g key={cell} transform={corner(cell)}>
          {labels && !view.walls.includes(cell) && (
            <text x="4" y="38" font-size="42">
              {labels === "cells" ? cell : axisLabel(view.setup, cell)}
            </text>
          )}
          {apples.length > 1 && apples.indexOf(cell) >= view.score && (
            <text x="50" y="74" font-size="60" text-anchor="middle">
              {apples.indexOf(cell) + 1}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

/** The top row tells each column's x, and the left column each row's y. */
function axisLabel({ width }: GridShape, cell: number): string {
  if (cell === 0) return "0, 0";
  if (cell < width) return `x ${cell}`;
  return cell % width === 0 ? `y ${cell / width}` : "";
}
