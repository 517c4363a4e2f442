import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { BLOCK_NAMES } from "../../../../games/caper/blocks.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Swatch } from "../editor/Swatch.tsx";

interface CodePickerProps {
  readonly code: number;
  readonly onChange: (code: number) => void;
}

/** The ten codes, each with its picture and its name. */
export function CodePicker({ code, onChange }: CodePickerProps): VNode {
  const text = inLanguage(editorMessages);
  const group = useId();
  // A canvas paints whenever it is rendered afresh.
  const swatches = useMemo(
    () => BLOCK_NAMES.map((name, each) => <Swatch key={name} code={each} />),
    [],
  );

  return (
    <fieldset class="choice code-picker" aria-label={text.palette}>
      {BLOCK_NAMES.map((name, each) => (
        <label key={name} class="button" data-checked={each === code}>
          <input
            type="radio"
            name={group}
            checked={each === code}
            onChange={() => onChange(each)}
          />
          <code>{each}</code> {swatches[each]} <span>{text.blocks[name]}</span>
        </label>
      ))}
    </fieldset>
  );
}
