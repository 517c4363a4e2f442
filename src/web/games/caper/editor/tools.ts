/** The chosen tool and block, the view of the sheet, and the stroke under way. */

import { batch, computed, signal } from "@preact/signals";
import { BLOCK_NAMES, CODES } from "../../../../games/caper/blocks.ts";
import type { Level } from "../../../../games/caper/level.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { announce } from "../../../kit/announce.ts";
import { REFUSED, TICK } from "../../../kit/commonSounds.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { playSound, type Sound } from "../../../kit/sound.ts";
import { Camera } from "./camera.ts";
import { Draft } from "./draft.ts";
import {
  beginStroke,
  blocksChanged,
  cellOf,
  type DrawingTool,
  extendStroke,
  type Spot,
  type Stroke,
} from "./strokes.ts";

/** `pan` moves the view, and draws nothing. */
export type Tool = DrawingTool | "pan";

const SCRATCH: Sound = [
  { frequency: 420, roughness: 3, volume: 0.22, release: 0.05, lowPass: 3000 },
];
/** Each block scratches this much higher than the one before. */
const PITCH_PER_CODE = 0.12;

export function blockLabel(code: number): string {
  const text = inLanguage(editorMessages);
  return code === CODES.empty ? text.eraser : text.blocks[BLOCK_NAMES[code]];
}

export class Tools {
  readonly tool = signal<Tool>("brush");
  readonly code = signal<number>(CODES.stone);
  readonly stroke = signal<Stroke | null>(null);
  /** The cell that keys act on. It also follows the pointer. */
  readonly cursor = signal(0);
  /** The level with the stroke under way. */
  readonly shown = computed((): Level => this.stroke.value?.after ?? this.draft.level.value);
  readonly draft = new Draft();
  readonly camera = new Camera();
  readonly showsRoute = signal(false);

  toggleRoute(): void {
    this.showsRoute.value = !this.showsRoute.value;
  }

  chooseTool(tool: Tool): void {
    this.cancel();
    this.tool.value = tool;
    playSound(TICK);
    announce(inLanguage(editorMessages).tools[tool]);
  }

  chooseBlock(code: number): void {
    this.cancel();
    this.code.value = code;
    this.tool.value = this.#blockTool;
    playSound(TICK, 1 + code * PITCH_PER_CODE);
    announce(blockLabel(code));
  }

  begin(at: Spot): void {
    const tool = this.tool.value;
    this.#begin(tool === "pan" ? "brush" : tool, this.code.value, at);
  }

  beginErasing(at: Spot, tool: DrawingTool = this.#blockTool): void {
    this.#begin(tool, CODES.empty, at);
  }

  moveTo(spot: Spot): void {
    const stroke = this.stroke.value;
    this.cursor.value = cellOf(spot);
    if (stroke && (spot.column !== stroke.to.column || spot.row !== stroke.to.row)) {
      this.#show(extendStroke(stroke, spot));
    }
  }

  finish(): void {
    const stroke = this.stroke.value;
    if (!stroke) return;

    batch(() => {
      this.stroke.value = null;
      this.draft.change(stroke.before, stroke.after);
    });
    report(stroke);
  }

  /** Takes the stroke under way back, and says whether there was one. */
  cancel(): boolean {
    const wasDrawing = this.stroke.peek() !== null;
    this.stroke.value = null;
    return wasDrawing;
  }

  undo(): void {
    if (this.cancel() || this.draft.undo()) announce(inLanguage(editorMessages).undone);
  }

  redo(): void {
    this.cancel();
    if (this.draft.redo()) announce(inLanguage(editorMessages).redone);
  }

  /** The chosen tool if it lays blocks, and else the brush. */
  get #blockTool(): DrawingTool {
    const tool = this.tool.value;
    return tool === "start" || tool === "pan" ? "brush" : tool;
  }

  #begin(tool: DrawingTool, code: number, at: Spot): void {
    this.cursor.value = cellOf(at);
    this.#show(beginStroke(this.draft.level.value, tool, code, at));
  }

  #show(stroke: Stroke): void {
    const isChange = blocksChanged(this.shown.value, stroke.after) > 0;
    if (isChange) playSound(SCRATCH, 1 + stroke.code * PITCH_PER_CODE);
    this.stroke.value = stroke;
  }
}

function report({ tool, to, before, after }: Stroke): void {
  const text = inLanguage(editorMessages);
  if (tool === "start") {
    const hasArrived = cellOf(after.start) === cellOf(to);
    playSound(hasArrived ? TICK : REFUSED);
    announce(hasArrived ? text.startMoved : text.startBlocked);
  } else {
    announce(text.changed(blocksChanged(before, after)));
  }
}
