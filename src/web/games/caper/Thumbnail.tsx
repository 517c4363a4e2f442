import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { BLOCK_NAMES, type BlockName } from "../../../games/caper/blocks.ts";
import { COLUMNS, columnOf, ROWS, rowOf } from "../../../games/caper/level.ts";
import { parseMap } from "../../../games/caper/map.ts";
import { CRAYONS } from "./paint/pen.ts";

const COLOURS: Readonly<Record<BlockName, string>> = {
  empty: "var(--card)",
  stone: CRAYONS.smoke,
  rock: CRAYONS.earth,
  ice: CRAYONS.frost,
  spring: "var(--violet)",
  glue: CRAYONS.slime,
  bomb: "var(--red)",
  gem: CRAYONS.jade,
  key: CRAYONS.spark,
  door: "var(--ink)",
};

/** A small picture of a level, with one coloured square for each block. */
export function Thumbnail({ map }: { map: string }): VNode {
  const { start, outlines } = useMemo(() => {
    const level = parseMap(map);
    const squares = BLOCK_NAMES.map(() => "");
    for (const [cell, code] of level.blocks.entries()) {
      squares[code] += `M${columnOf(cell)} ${rowOf(cell)}h1v1h-1z`;
    }
    return { start: level.start, outlines: squares };
  }, [map]);

  return (
    <svg
      class="caper-thumbnail"
      viewBox={`0 0 ${COLUMNS} ${ROWS}`}
      shape-rendering="crispEdges"
      aria-hidden="true"
    >
      {BLOCK_NAMES.map((name, code) => (
        <path key={name} d={outlines[code]} fill={COLOURS[name]} />
      ))}
      <circle
        cx={start.column + 0.5}
        cy={start.row + 0.4}
        r="0.65"
        fill="var(--blue)"
        shape-rendering="auto"
      />
    </svg>
  );
}
