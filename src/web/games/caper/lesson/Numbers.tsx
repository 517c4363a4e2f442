import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withItem } from "../../../../core/lists.ts";
import { BLOCK_NAMES, CODES, canStartIn } from "../../../../games/caper/blocks.ts";
import { COLUMNS, cellAt, columnOf, type Level, rowOf } from "../../../../games/caper/level.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { caperLessonMessages } from "../../../../messages/games/caper/lesson.ts";
import { stepperMessages } from "../../../../messages/lab/stepper.ts";
import { useControls } from "../../../kit/input/controls.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { CellGrid } from "../../../kit/ui/CellGrid.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { cellNames } from "../editor/cellNames.ts";
import { paintCursor } from "../editor/marks.ts";
import { cellOf, spotOf } from "../editor/strokes.ts";
import { CodePicker } from "./CodePicker.tsx";
import { LevelPicture } from "./LevelPicture.tsx";
import { SAMPLER } from "./levels.ts";

/** The sampler's spring. */
const FIRST_CURSOR = cellAt(16, 12);

interface NumbersProps {
  readonly level: Level;
  readonly onChange: (level: Level) => void;
}

/** The level's numbers beside its picture. A change to either is a change to both. */
export function Numbers({ level, onChange }: NumbersProps): VNode {
  const text = inLanguage(caperLessonMessages).numbers;
  const [brush, setBrush] = useState<number>(CODES.ice);
  const [cursor, setCursor] = useState(FIRST_CURSOR);
  // Keys belong to the page until the focus is in the grid.
  const [hasFocus, setHasFocus] = useState(false);
  const { blocks, start } = level;

  function write(cell: number, code: number): void {
    setCursor(cell);
    if (cell === cellOf(start) && !canStartIn(code)) return;
    onChange({ start, blocks: withItem(blocks, cell, code) });
  }

  function paintOrErase(cell: number): void {
    write(cell, blocks[cell] === brush ? CODES.empty : brush);
  }

  useControls(
    {
      onCharacter(character) {
        const isCode = /\d/.test(character);
        if (isCode) write(cursor, Number(character));
        return isCode;
      },
    },
    hasFocus,
  );

  const name = inLanguage(editorMessages).blocks[BLOCK_NAMES[blocks[cursor]]];
  const lookUp = `\`blocks[${rowOf(cursor)} * ${COLUMNS} + ${columnOf(cursor)}]\``;
  const sentences = [
    text.cell(rowOf(cursor), columnOf(cursor), lookUp, blocks[cursor], name),
    cursor === cellOf(start) ? text.start : "",
  ];

  return (
    <>
      <CodePicker code={brush} onChange={setBrush} />
      <div class="topic-pair">
        <div
          class="lesson-sheet level-numbers"
          onFocusIn={() => setHasFocus(true)}
          onFocusOut={() => setHasFocus(false)}
        >
          <CellGrid
            label={text.grid}
            columns={COLUMNS}
            names={cellNames(level).map((cellName, cell) => `${cellName}, ${blocks[cell]}`)}
            cursor={cursor}
            onCursor={setCursor}
            onPick={paintOrErase}
            active={hasFocus}
            content={(cell) => (
              <span
                class="in-cell"
                data-code={blocks[cell]}
                data-chosen={cell === cursor || undefined}
              >
                {blocks[cell]}
              </span>
            )}
          />
        </div>
        <LevelPicture
          level={level}
          paintOver={(pen) => paintCursor(pen, spotOf(cursor), spotOf(cursor))}
          onPick={paintOrErase}
        />
      </div>
      <div class="level-footer">
        <Caption text={sentences.join(" ")} />
        <Button
          label={inLanguage(stepperMessages).again}
          icon={RotateCcw}
          iconOnly="tight"
          onClick={() => onChange(SAMPLER)}
        />
      </div>
    </>
  );
}
