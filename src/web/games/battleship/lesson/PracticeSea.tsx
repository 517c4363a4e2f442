import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { createRandom } from "../../../../core/random.ts";
import { bots } from "../../../../games/battleship/bots/bots.ts";
import { parseMove } from "../../../../games/battleship/notation.ts";
import { type BattleshipState, play, start } from "../../../../games/battleship/rules.ts";
import { cellOf, type Square, squareName, squareOf } from "../../../../games/battleship/sea.ts";
import { parseSetup } from "../../../../games/battleship/setup.ts";
import { type BattleshipView, view } from "../../../../games/battleship/view.ts";
import { drawSeed } from "../../../../library.ts";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { ownShotSentence } from "../../../../messages/games/battleship/sentences.ts";
import { announce } from "../../../kit/announce.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { BoardSlot } from "../../../play/lesson/BoardSlot.tsx";
import { type Chart, enemyChart, hasFiredAt, MIDDLE, type Overlay, ownChart } from "../chart.ts";
import { type CellNotes, Sea } from "../Sea.tsx";
import { SHOT_SOUNDS } from "../sounds.ts";
import { type Placement, strideOf } from "./placements.ts";

interface PracticeSeaProps {
  readonly label: string;
  readonly practice: Practice;
  /** In place of what the shooter knows. */
  readonly chart?: Chart;
  readonly overlay?: Overlay;
  readonly notes?: CellNotes;
}

/** The game's flat board, to fire at. */
export function PracticeSea({ practice, chart, ...shown }: PracticeSeaProps): VNode {
  const { aim, setAim, fire } = practice;
  return (
    <BoardSlot onHover={(cell) => setAim(squareOf(cell))}>
      {(takesKeys) => (
        <div class="battleship-board" data-look="flat">
          <Sea
            {...shown}
            flat
            chart={chart ?? practice.chart}
            aim={aim}
            cursor={aim}
            active={takesKeys}
            onAim={setAim}
            onPick={fire}
          />
        </div>
      )}
    </BoardSlot>
  );
}

export function NewSeaButton({ state, restart }: Practice): VNode {
  const label = inLanguage(battleshipLessonMessages).newSea;
  return <Button label={label} main={state.outcome !== null} onClick={restart} />;
}

/** Writes its count on each cell not yet fired at, and rings the `latest` placement. */
export function countNotes(
  { view, aim }: Practice,
  counts: readonly number[],
  latest?: Placement,
): CellNotes {
  const text = inLanguage(battleshipLessonMessages);
  const highest = Math.max(1, ...counts);
  const isOpen = (cell: number): boolean => !hasFiredAt(view, squareOf(cell));

  return {
    say: (cell) => (isOpen(cell) ? text.placements(counts[cell]) : undefined),
    draw: (cell) => (
      <>
        {isOpen(cell) && counts[cell] > 0 && (
          <span
            class="cell-count in-cell"
            data-lit={cell === cellOf(aim) || undefined}
            style={{ "--heat": counts[cell] / highest }}
          >
            {counts[cell]}
          </span>
        )}
        {cell === latest?.cells[0] && (
          <span
            class="placement overlay"
            style={{
              [strideOf(latest) === 1 ? "width" : "height"]: `${latest.cells.length * 100}%`,
            }}
          />
        )}
      </>
    ),
  };
}

// Solo games that are neither saved nor tallied.

const SETUP = parseSetup({ fleet: "classic" });

export function untouchedSea(seed: number): BattleshipState {
  return start(SETUP, seed);
}

/** A game that a bot has played up to its first hit. */
export function woundedSea(seed: number): BattleshipState {
  const bot = bots.medium(createRandom(seed, "lesson"));
  let state = untouchedSea(seed);
  while (view(state, 0).shots.every(({ answer }) => answer === "water")) {
    state = play(state, 0, parseMove(bot(view(state, 0))));
  }
  return state;
}

/** The sea with its fleet in sight, which no player is ever shown. */
export function revealedChart(state: BattleshipState): Chart {
  return ownChart(view(state, 1));
}

interface Practice {
  readonly state: BattleshipState;
  readonly view: BattleshipView;
  readonly chart: Chart;
  readonly aim: Square;
  readonly setAim: (square: Square) => void;
  readonly fire: (square: Square) => void;
  readonly restart: () => void;
}

export function usePractice(opening: () => BattleshipState): Practice {
  const [state, setState] = useState(opening);
  const [aimed, setAimed] = useState(cellOf(MIDDLE));
  const seen = useMemo(() => view(state, 0), [state]);
  const chart = useMemo(() => enemyChart(seen), [seen]);

  function fire(square: Square): void {
    const text = inLanguage(battleshipMessages);
    if (state.outcome) return;
    if (hasFiredAt(seen, square)) {
      announce(text.repeated(squareName(square)));
      return;
    }

    const next = play(state, 0, { type: "shot", square });
    const [shot] = view(next, 0).shots.slice(-1);
    setState(next);
    playSound(SHOT_SOUNDS[shot.answer]);
    announce(ownShotSentence(shot, text));
    if (next.outcome) announce(text.won);
  }

  return {
    state,
    view: seen,
    chart,
    aim: squareOf(aimed),
    setAim: (square) => setAimed(cellOf(square)),
    fire,
    restart: () => setState(untouchedSea(drawSeed())),
  };
}
