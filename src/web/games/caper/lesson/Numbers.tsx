/** The two topics on codes: a level as numbers, and what each number does. */
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { BLOCK_NAMES, BLOCKS, type Block, CODES } from "../../../../games/caper/blocks.ts";
import { COLUMNS, cellAt, columnOf, type Level, rowOf } from "../../../../games/caper/level.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { caperLessonMessages } from "../../../../messages/games/caper/lesson.ts";
import { useControls } from "../../../kit/input/controls.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { CellGrid } from "../../../kit/ui/CellGrid.tsx";
import { Radios } from "../../../kit/ui/fields.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { RestartButton } from "../../../play/lesson/Lesson.tsx";
import { cellNames } from "../editor/cellNames.ts";
import { paintCursor } from "../editor/marks.ts";
import { Swatch } from "../editor/Swatch.tsx";
import { cellOf, painted, spotOf } from "../editor/strokes.ts";
import { centreOf, type Pen, shape, TILE } from "../paint/pen.ts";
import { LevelPicture } from "./LevelPicture.tsx";
import { SAMPLER } from "./levels.ts";

const VEIL_OPACITY = 0.72;
const FIELDS = Object.keys(BLOCKS[CODES.empty]) as (keyof Block)[];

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
    onChange(painted(level, [cell], code));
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
        <RestartButton onClick={() => onChange(SAMPLER)} />
      </div>
    </>
  );
}

/** A field as code. A reaction is called, and shown as what it asks of the leap. */
function asCode(value: Block[keyof Block]): string {
  if (typeof value !== "function") return String(value);

  const calls: string[] = [];
  const note = (method: string) => (kind?: string) => {
    calls.push(`${method}(${kind ? `"${kind}"` : ""})`);
  };
  const leap = {
    report: note("report"),
    remove: note("remove"),
    openDoors: note("openDoors"),
    endGame: note("endGame"),
  };
  value(leap, 0);
  return calls.join("; ");
}

function paintSpotlight(pen: Pen, blocks: readonly number[], code: number): void {
  const [lit, veiled] = [new Path2D(), new Path2D()];
  for (const [cell, each] of blocks.entries()) {
    const { x, y } = centreOf(cell);
    (each === code ? lit : veiled).rect(x - TILE / 2, y - TILE / 2, TILE, TILE);
  }
  shape(pen, veiled, { fill: pen.palette.card, opacity: VEIL_OPACITY });
  shape(pen, lit, { stroke: pen.palette.ink, width: 6 });
  shape(pen, lit, { stroke: pen.palette.button, width: 3.5 });
}

/** Every cell of one code, and the one object that they share. */
export function Behaviours({ level }: { level: Level }): VNode {
  const text = inLanguage(caperLessonMessages).behaviours;
  const [code, setCode] = useState<number>(CODES.bomb);
  const count = level.blocks.filter((each) => each === code).length;

  return (
    <>
      <CodePicker code={code} onChange={setCode} />
      <div class="topic-pair">
        <LevelPicture
          level={level}
          paintOver={(pen) => paintSpotlight(pen, level.blocks, code)}
          onPick={(cell) => setCode(level.blocks[cell])}
        />
        <div class="topic-column">
          <Caption text={`${text.shared(count)} ${text.habits[BLOCK_NAMES[code]]}`} />
          <code class="behaviour">
            {`BLOCKS[${code}] = {`}
            {FIELDS.map((field) => {
              const line = `${field}: ${asCode(BLOCKS[code][field])},`;
              const isOwn = BLOCKS[code][field] !== BLOCKS[CODES.empty][field];
              return isOwn ? <mark key={field}>{line}</mark> : <span key={field}>{line}</span>;
            })}
            {"}"}
          </code>
        </div>
      </div>
    </>
  );
}

interface CodePickerProps {
  readonly code: number;
  readonly onChange: (code: number) => void;
}

/** The ten codes, each with its picture and its name. */
function CodePicker({ code, onChange }: CodePickerProps): VNode {
  const text = inLanguage(editorMessages);
  // A canvas paints whenever it is rendered afresh.
  const swatches = useMemo(
    () => BLOCK_NAMES.map((name, each) => <Swatch key={name} code={each} />),
    [],
  );

  return (
    <fieldset class="choice code-picker" aria-label={text.palette}>
      <Radios values={[...BLOCK_NAMES.keys()]} value={code} onChange={onChange}>
        {(each) => (
          <>
            <code>{each}</code> {swatches[each]} <span>{text.blocks[BLOCK_NAMES[each]]}</span>
          </>
        )}
      </Radios>
    </fieldset>
  );
}
