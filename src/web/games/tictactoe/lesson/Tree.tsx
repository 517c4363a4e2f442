import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { MARKS } from "../../../../games/tictactoe/rules.ts";
import { tictactoeLessonMessages } from "../../../../messages/games/tictactoe/lesson.ts";
import { announce } from "../../../kit/announce.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Topic } from "../../../play/lesson/Lesson.tsx";
import {
  branchesOf,
  CELLS,
  cellsNamed,
  countAllGames,
  EMPTY,
  GRID,
  positionAfter,
} from "./positions.ts";
import { SmallBoard } from "./sketch.tsx";

export function Tree(): VNode {
  const text = inLanguage(tictactoeLessonMessages).tree;
  const [path, setPath] = useState<readonly number[]>(cellsNamed("A1"));
  const { games, wins, draws } = countAllGames(EMPTY);

  function walkTo(next: readonly number[]): void {
    setPath(next);
    announce(describeLevel(next));
  }

  return (
    <Topic title={text.title} lead={text.lead} source="games/tictactoe/engine/alphaBeta.ts">
      <div class="game-tree">
        <p class="tree-caption note">{text.root(games, wins[0], wins[1], draws)}</p>
        <SmallBoard marks={EMPTY.marks} />
        {[...path, undefined].map((opened, depth) => {
          const above = path.slice(0, depth);
          return <Level key={above.join()} path={above} opened={opened} onWalk={walkTo} />;
        })}
      </div>
    </Topic>
  );
}

function describeLevel(path: readonly number[]): string {
  const text = inLanguage(tictactoeLessonMessages).tree;
  const state = positionAfter(path);
  const best = branchesOf(state).find(({ isChoice }) => isChoice);
  return best ? text.level(MARKS[state.turn], text.values[best.value]) : text.leaf;
}

/** Where the middle of a branch is, in branches from the middle of a row of `count`. */
function offsetOf(index: number, count: number): number {
  return index - (count - 1) / 2;
}

function offsetOfParent(path: readonly number[]): number {
  const siblings = CELLS.filter((cell) => !path.slice(0, -1).includes(cell));
  return path.length > 0 ? offsetOf(siblings.indexOf(path[path.length - 1]), siblings.length) : 0;
}

interface LevelProps {
  /** The moves that lead to these branches. */
  readonly path: readonly number[];
  readonly opened: number | undefined;
  readonly onWalk: (path: readonly number[]) => void;
}

function Level({ path, opened, onWalk }: LevelProps): VNode {
  const text = inLanguage(tictactoeLessonMessages).tree;
  const branches = useMemo(() => branchesOf(positionAfter(path)), [path.join()]);
  const caption = useMemo(() => describeLevel(path), [branches, text]);
  const from = offsetOfParent(path);

  return (
    <fieldset class="tree-level" data-branches={branches.length > 0} aria-label={caption}>
      <svg
        class="tree-fan"
        viewBox={`${-CELLS.length / 2} 0 ${CELLS.length} 1`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {branches.map(({ cell }, index) => {
          const to = offsetOf(index, branches.length);
          const curve = `M${from} 0C${from} .7 ${to} .3 ${to} 1`;
          return <path key={cell} d={curve} data-opened={cell === opened} />;
        })}
      </svg>
      <p class="tree-caption note" aria-hidden={branches.length > 0}>
        {caption}
      </p>
      <div class="tree-branches">
        {branches.map(({ cell, state, value, games, isChoice }) => (
          <button
            key={cell}
            type="button"
            aria-expanded={cell === opened}
            onClick={() => onWalk(cell === opened ? path : [...path, cell])}
          >
            <span class="unseen">{GRID.names[cell]}: </span>
            <SmallBoard marks={state.marks} lit={GRID.bits[cell]} />
            <b data-value={value}>{text.values[value]}</b> <small>{text.games(games)}</small>
            {isChoice && <span role="img" aria-label={text.choice} />}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
