import type { VNode } from "preact";
import type { Seat } from "../../../../core/game.ts";
import type { Bitboard } from "../../../../games/tictactoe/grid.ts";
import { tictactoeLessonMessages } from "../../../../messages/games/tictactoe/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { CELLS, GRID } from "./positions.ts";
import "./tictactoeLesson.css";

/** As a number is written: the highest bit first. */
const COLUMNS = [...CELLS].reverse();

interface BitRow {
  readonly name: string;
  readonly bits: Bitboard;
  readonly seat?: Seat;
}

interface BitTableProps {
  readonly label: string;
  readonly rows: readonly BitRow[];
  /** Written under a line, as the answer of a sum is. */
  readonly result?: BitRow;
  readonly cellNames?: readonly string[];
  readonly lit: Bitboard;
  readonly onPoint?: (cell: number) => void;
}

/** Bitboards in binary and in decimal, with each bit under the name of its cell. */
export function BitTable(props: BitTableProps): VNode {
  const { label, rows, result, cellNames = GRID.names, lit, onPoint } = props;
  const text = inLanguage(tictactoeLessonMessages);
  const columnOf = (cell: number) => ({
    "data-lit": (lit & GRID.bits[cell]) !== 0n || undefined,
    onPointerEnter: () => onPoint?.(cell),
  });

  return (
    <table class="bit-table" aria-label={label}>
      <thead>
        <tr>
          <td />
          {COLUMNS.map((cell) => (
            <th key={cell} scope="col" {...columnOf(cell)}>
              {cellNames[cell]} <small>{Number(GRID.bits[cell])}</small>
            </th>
          ))}
          <th scope="col">{text.total}</th>
        </tr>
      </thead>
      <tbody>
        {(result ? [...rows, result] : rows).map(({ name, bits, seat }) => (
          <tr key={name} data-seat={seat} data-answer={name === result?.name || undefined}>
            <th scope="row">{name}</th>
            {COLUMNS.map((cell) => {
              const bit = bits & GRID.bits[cell] ? 1 : 0;
              return (
                <td key={cell} data-bit={bit} {...columnOf(cell)}>
                  {bit}
                </td>
              );
            })}
            <td>{Number(bits)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
