/** The two topics on bits: a board as numbers, and a line as a mask. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOTH_SEATS, otherSeat } from "../../../../core/game.ts";
import { withItem } from "../../../../core/lists.ts";
import type { Bitboard, Line } from "../../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeState } from "../../../../games/tictactoe/rules.ts";
import { tictactoeLessonMessages } from "../../../../messages/games/tictactoe/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Radios } from "../../../kit/ui/fields.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Topic } from "../../../play/lesson/Lesson.tsx";
import { BitTable } from "./BitTable.tsx";
import { cellsNamed, GRID, positionAfter } from "./positions.ts";
import { PlayedBoard, SketchButtons, SmallBoard, useSketch } from "./sketch.tsx";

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

/** Of the lines that the rules test after a move, the one that the marks come nearest to filling. */
function fullestLine(marks: Bitboard, last: number | null): Line {
  const held = ({ cells }: Line): number => cells.filter((cell) => marks & GRID.bits[cell]).length;
  return [...GRID.linesThrough[last ?? 0]].sort((one, other) => held(other) - held(one))[0];
}

export function Masks(): VNode {
  const text = inLanguage(tictactoeLessonMessages).masks;
  const sketch = useSketch(cellsNamed("A1", "A2", "C1", "B1", "B2"));
  const { state } = sketch;
  const [picked, setPicked] = useState<{ line: Line; state: TictactoeState } | null>(null);

  const seat = state.last === null ? state.turn : otherSeat(state.turn);
  const mark = MARKS[seat];
  const marks = state.marks[seat];
  const line = picked?.state === state ? picked.line : fullestLine(marks, state.last);
  const common = marks & line.mask;
  const sum = `${marks} & ${line.mask} = ${common}`;

  return (
    <Topic hasBoard title={text.title} lead={text.lead} source="games/tictactoe/grid.ts">
      <div class="topic-pair tictactoe-lesson">
        <div class="topic-column">
          <PlayedBoard
            sketch={sketch}
            noteOn={(cell) => line.cells.includes(cell) && <span class="cell-masked" />}
          />
          <SketchButtons {...sketch} />
        </div>
        <div class="topic-column">
          <BitTable
            label={sum}
            rows={[
              { name: mark, bits: marks, seat },
              { name: text.mask, bits: line.mask },
            ]}
            result={{ name: "&", bits: common, seat }}
            lit={line.mask}
          />
          <Caption text={common === line.mask ? text.wins(sum, mark) : text.falls(sum, mark)} />
          <fieldset class="choice masks" aria-label={text.title}>
            <Radios
              values={GRID.lines}
              value={line}
              onChange={(line) => setPicked({ line, state })}
            >
              {({ mask, cells }) => (
                <>
                  <SmallBoard marks={withItem(state.marks, otherSeat(seat), 0n)} lit={mask} />
                  <span class="unseen">{cells.map((cell) => GRID.names[cell]).join(" ")}: </span>
                  {`${marks & mask} ${(marks & mask) === mask ? "=" : "≠"} ${mask}`}
                </>
              )}
            </Radios>
          </fieldset>
        </div>
      </div>
    </Topic>
  );
}
