import type { VNode } from "preact";
import { BOTH_SEATS, otherSeat } from "../../../../core/game.ts";
import { MARKS } from "../../../../games/tictactoe/rules.ts";
import { tictactoeLessonMessages } from "../../../../messages/games/tictactoe/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Topic } from "../../../play/lesson/Lesson.tsx";
import { BitTable } from "./BitTable.tsx";
import { cellsNamed, GRID, positionAfter } from "./positions.ts";
import { PlayedBoard, SketchButtons, useSketch } from "./sketch.tsx";

export function Bitboards(): VNode {
  const text = inLanguage(tictactoeLessonMessages).bitboards;
  const sketch = useSketch(cellsNamed("A1", "A3", "B2"));
  const { state, moves, cursor, setCursor } = sketch;
  const taken = state.marks[0] | state.marks[1];

  function describeLastMove(): string {
    if (state.last === null) return text.empty;
    const seat = otherSeat(state.turn);
    const before = positionAfter(moves.slice(0, -1)).marks[seat];
    const sum = `${before} | ${GRID.bits[state.last]} = ${state.marks[seat]}`;
    const move = text.moved(MARKS[seat], GRID.names[state.last], sum);
    return taken === GRID.full ? `${move} ${text.full(Number(taken))}` : move;
  }

  return (
    <Topic hasBoard title={text.title} lead={text.lead} source="games/tictactoe/rules.ts">
      <div class="topic-pair tictactoe-lesson">
        <PlayedBoard
          sketch={sketch}
          noteOn={(cell) => (
            <span class="cell-worth" data-lit={cell === cursor || undefined}>
              {Number(GRID.bits[cell])}
            </span>
          )}
        />
        <div class="topic-column">
          <BitTable
            label={text.title}
            rows={BOTH_SEATS.map((seat) => ({ name: MARKS[seat], bits: state.marks[seat], seat }))}
            result={{ name: "X | O", bits: taken }}
            lit={GRID.bits[cursor]}
            onPoint={setCursor}
          />
          <Caption text={describeLastMove()} />
          <SketchButtons {...sketch} />
        </div>
      </div>
    </Topic>
  );
}
