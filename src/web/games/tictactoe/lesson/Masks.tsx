import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { otherSeat } from "../../../../core/game.ts";
import { withItem } from "../../../../core/lists.ts";
import type { Bitboard, Line } from "../../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeState } from "../../../../games/tictactoe/rules.ts";
import { tictactoeLessonMessages } from "../../../../messages/games/tictactoe/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Topic } from "../../../play/lesson/Lesson.tsx";
import { BitTable } from "./BitTable.tsx";
import { cellsNamed, GRID } from "./positions.ts";
import { SmallBoard } from "./SmallBoard.tsx";
import { PlayedBoard, SketchButtons, useSketch } from "./sketch.tsx";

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
  const group = useId();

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
            {GRID.lines.map((each) => (
              <label key={each.mask} class="button" data-checked={each === line}>
                <input
                  type="radio"
                  name={group}
                  checked={each === line}
                  onChange={() => setPicked({ line: each, state })}
                />
                <SmallBoard marks={withItem(state.marks, otherSeat(seat), 0n)} lit={each.mask} />
                <span class="unseen">{each.cells.map((cell) => GRID.names[cell]).join(" ")}: </span>
                {`${marks & each.mask} ${(marks & each.mask) === each.mask ? "=" : "≠"} ${each.mask}`}
              </label>
            ))}
          </fieldset>
        </div>
      </div>
    </Topic>
  );
}
