import { Eraser } from "lucide-preact";
import type { VNode } from "preact";
import { BLOCK_NAMES, CODES } from "../../../../games/caper/blocks.ts";
import { CELL_COUNT, cellAt } from "../../../../games/caper/level.ts";
import { editorMessages } from "../../../../messages/caperEditor.ts";
import { useCanvas } from "../../../kit/drawing/canvas.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { paintLiveBlocks, paintStillBlocks } from "../paint/blocks.ts";
import { TILE } from "../paint/pen.ts";
import { blockLabel, type Hand } from "./hand.ts";
import { MOTIONLESS } from "./marks.ts";

/** In the order of the keyboard's digits, which ends with 0. */
const ORDER = BLOCK_NAMES.map((_, index) => (index + 1) % BLOCK_NAMES.length);
/** In points, so that an outline is not cut. */
const MARGIN = 3;

/** A block as the game draws it when it stands alone. */
function Swatch({ code }: { code: number }): VNode {
  const { ref } = useCanvas((surface) => {
    const blocks = Array<number>(CELL_COUNT).fill(CODES.empty).with(cellAt(1, 1), code);
    const scale = surface.width / (TILE + 2 * MARGIN);
    surface.context.scale(scale, scale);
    surface.context.translate(MARGIN - TILE, MARGIN - TILE);
    paintStillBlocks(surface, blocks);
    paintLiveBlocks(surface, blocks, MOTIONLESS);
    return false;
  });
  return <canvas ref={ref} />;
}

export function Palette({ hand }: { hand: Hand }): VNode {
  return (
    <fieldset class="editor-palette" aria-label={inLanguage(editorMessages).palette}>
      {ORDER.map((code) => (
        <button
          key={code}
          type="button"
          class="button"
          title={`${blockLabel(code)} (${code})`}
          aria-pressed={code === hand.code.value}
          aria-keyshortcuts={String(code)}
          onClick={() => hand.takeBlock(code)}
        >
          {code === CODES.empty ? <Eraser aria-hidden="true" /> : <Swatch code={code} />}
          <span>{blockLabel(code)}</span>
        </button>
      ))}
    </fieldset>
  );
}
