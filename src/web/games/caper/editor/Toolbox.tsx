import {
  Brush,
  Eraser,
  HandIcon,
  type LucideIcon,
  MapPin,
  PaintBucket,
  Redo2,
  Square,
  Undo2,
  ZoomIn,
  ZoomOut,
} from "lucide-preact";
import type { VNode } from "preact";
import { BLOCK_NAMES, CODES } from "../../../../games/caper/blocks.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { useControls } from "../../../kit/input/controls.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { ZOOM_STEP } from "./camera.ts";
import { Swatch } from "./Swatch.tsx";
import { blockLabel, type Tool, type Tools } from "./tools.ts";

/** In the order of the keyboard's digits, which ends with 0. */
const ORDER = BLOCK_NAMES.map((_, index) => (index + 1) % BLOCK_NAMES.length);

const TOOLS: readonly { tool: Tool; icon: LucideIcon; key: string }[] = [
  { tool: "brush", icon: Brush, key: "b" },
  { tool: "rectangle", icon: Square, key: "r" },
  { tool: "fill", icon: PaintBucket, key: "f" },
  { tool: "start", icon: MapPin, key: "t" },
  { tool: "pan", icon: HandIcon, key: "h" },
];

/** The tools, undo and zoom, as buttons and as keys. */
export function Toolbox({ tools }: { tools: Tools }): VNode {
  const { camera, draft } = tools;
  const text = inLanguage(editorMessages);
  const zoomIn = (): void => camera.zoom(ZOOM_STEP, tools.cursor.value);
  const zoomOut = (): void => camera.zoom(1 / ZOOM_STEP, tools.cursor.value);

  useControls({
    onCharacter(character) {
      const letter = character.toLowerCase();
      const named = TOOLS.find(({ key }) => key === letter);
      if (named) tools.chooseTool(named.tool);
      else if (/\d/.test(letter)) tools.chooseBlock(Number(letter));
      else if (letter === "e") tools.chooseBlock(CODES.empty);
      else if (letter === "+" || letter === "=") zoomIn();
      else if (letter === "-") zoomOut();
      else return false;
      return true;
    },
  });

  const steps = [
    { label: text.undo, icon: Undo2, disabled: !draft.stepToUndo, onClick: () => tools.undo() },
    { label: text.redo, icon: Redo2, disabled: !draft.stepToRedo, onClick: () => tools.redo() },
    { label: text.zoomOut, icon: ZoomOut, disabled: !camera.canZoomOut.value, onClick: zoomOut },
    { label: text.zoomIn, icon: ZoomIn, disabled: !camera.canZoomIn.value, onClick: zoomIn },
  ];

  return (
    <>
      <fieldset class="editor-tools" aria-label={text.toolbox}>
        {TOOLS.map(({ tool, icon }) => (
          <Button
            key={tool}
            label={text.tools[tool]}
            icon={icon}
            iconOnly="always"
            word={text.words[tool]}
            pressed={tool === tools.tool.value}
            onClick={() => tools.chooseTool(tool)}
          />
        ))}
      </fieldset>
      <div class="editor-steps">
        {steps.map((step) => (
          <Button key={step.label} iconOnly="always" word={step.label} {...step} />
        ))}
      </div>
    </>
  );
}

export function Palette({ tools }: { tools: Tools }): VNode {
  return (
    <fieldset class="editor-palette" aria-label={inLanguage(editorMessages).palette}>
      {ORDER.map((code) => (
        <button
          key={code}
          type="button"
          class="button"
          title={`${blockLabel(code)} (${code})`}
          aria-pressed={code === tools.code.value}
          aria-keyshortcuts={String(code)}
          onClick={() => tools.chooseBlock(code)}
        >
          {code === CODES.empty ? <Eraser aria-hidden="true" /> : <Swatch code={code} />}
          <span>{blockLabel(code)}</span>
        </button>
      ))}
    </fieldset>
  );
}
