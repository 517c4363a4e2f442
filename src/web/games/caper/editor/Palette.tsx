import { Eraser } from "lucide-preact";
import type { VNode } from "preact";
import { BLOCK_NAMES, CODES } from "../../../../games/caper/blocks.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Swatch } from "./Swatch.tsx";
import { blockLabel, type Tools } from "./tools.ts";

/** In the order of the keyboard's digits, which ends with 0. */
const ORDER = BLOCK_NAMES.map((_, index) => (index + 1) % BLOCK_NAMES.length);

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
