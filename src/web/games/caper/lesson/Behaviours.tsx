import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BLOCK_NAMES, BLOCKS, type Block, CODES } from "../../../../games/caper/blocks.ts";
import type { Level } from "../../../../games/caper/level.ts";
import { caperLessonMessages } from "../../../../messages/games/caper/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { centreOf, type Pen, shape, TILE } from "../paint/pen.ts";
import { CodePicker } from "./CodePicker.tsx";
import { LevelPicture } from "./LevelPicture.tsx";

const VEIL_OPACITY = 0.72;
const FIELDS = Object.keys(BLOCKS[CODES.empty]) as (keyof Block)[];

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
