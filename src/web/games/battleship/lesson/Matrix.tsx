import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CLEAR, knowledgeOf, UNKNOWN, WOUND } from "../../../../games/battleship/knowledge.ts";
import { shipAt } from "../../../../games/battleship/rules.ts";
import {
  CELLS,
  cellOf,
  SEA_SIZE,
  type Square,
  squareName,
} from "../../../../games/battleship/sea.ts";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Topic } from "../../../play/lesson/Lesson.tsx";
import { LINES } from "../chart.ts";
import {
  NewSeaButton,
  PracticeSea,
  revealedChart,
  usePractice,
  woundedSea,
} from "./PracticeSea.tsx";

const SEED = 25;

export function Matrix(): VNode {
  const text = inLanguage(battleshipLessonMessages).matrix;
  const practice = usePractice(() => woundedSea(SEED));
  const { state, view, aim } = practice;
  const [peeking, setPeeking] = useState(false);
  const revealed = useMemo(() => revealedChart(state), [state]);

  const numbers = peeking
    ? CELLS.map((cell) => (shipAt(state.waters[1].fleet, cell) ? 1 : 0))
    : knowledgeOf(view).cells;
  const meanings: Record<number, string> = peeking
    ? { 0: text.water, 1: text.ship }
    : { [CLEAR]: text.clear, [UNKNOWN]: text.unknown, [WOUND]: text.wound };
  const cell = cellOf(aim);
  const sum = `${aim.row} × ${SEA_SIZE} + ${aim.column} = ${cell}`;

  return (
    <Topic hasBoard title={text.title} lead={text.lead} source="games/battleship/knowledge.ts">
      <div class="topic-pair">
        <PracticeSea
          label={inLanguage(battleshipMessages).enemySea}
          practice={practice}
          chart={peeking ? revealed : undefined}
          notes={{ say: (each) => String(numbers[each]) }}
        />
        <NumberTable
          label={text.title}
          numbers={numbers}
          usual={peeking ? 0 : UNKNOWN}
          aim={aim}
          onPoint={practice.setAim}
        />
      </div>
      <ul class="lab-row matrix-legend">
        {Object.entries(meanings).map(([number, meaning]) => (
          <li key={number}>
            <code>{number}</code> {meaning}
          </li>
        ))}
      </ul>
      <Caption text={text.entry(squareName(aim), sum, numbers[cell], meanings[numbers[cell]])} />
      <div class="lab-row">
        <Button label={text.peek} pressed={peeking} onClick={() => setPeeking(!peeking)} />
        <NewSeaButton {...practice} />
      </div>
    </Topic>
  );
}

interface NumberTableProps {
  readonly label: string;
  /** By cell. */
  readonly numbers: ArrayLike<number>;
  /** The number that fades, so that the others stand out. */
  readonly usual: number;
  readonly aim: Square;
  readonly onPoint: (square: Square) => void;
}

function NumberTable({ label, numbers, usual, aim, onPoint }: NumberTableProps): VNode {
  return (
    <table class="sea-matrix" aria-label={label}>
      <tbody>
        <tr>
          <td />
          {LINES.map((column) => (
            <th key={column} scope="col" data-lit={column === aim.column || undefined}>
              {column}
            </th>
          ))}
        </tr>
        {LINES.map((row) => (
          <tr key={row}>
            <th scope="row" data-lit={row === aim.row || undefined}>
              {row}
            </th>
            {LINES.map((column) => {
              const cell = cellOf({ row, column });
              return (
                <td
                  key={column}
                  data-number={numbers[cell] === usual ? undefined : numbers[cell]}
                  data-aimed={cell === cellOf(aim) || undefined}
                  onPointerEnter={() => onPoint({ row, column })}
                >
                  {numbers[cell]}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
