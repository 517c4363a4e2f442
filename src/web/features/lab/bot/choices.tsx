/** The fields that say which matches a bot plays. */

import type { VNode } from "preact";
import { SEED_COUNT } from "../../../../core/random.ts";
import { joinParts } from "../../../../messages/games/gameTexts.ts";
import { gameTexts } from "../../../../messages/games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { BotEditorState } from "./editorState.ts";

interface SelectProps {
  readonly label: string;
  readonly options: readonly string[];
  readonly index: number;
  readonly onChange: (index: number) => void;
}

export function Select({ label, options, index, onChange }: SelectProps): VNode {
  return (
    <label>
      {label}
      <select
        class="text-field"
        value={index}
        onChange={(event) => onChange(event.currentTarget.selectedIndex)}
      >
        {options.map((option, value) => (
          <option key={value} value={value}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}

export function PresetSelect({ state }: { state: BotEditorState }): VNode {
  const { describeCategory } = inLanguage(gameTexts[state.gameId]);
  const titles = state.labGame.presets().map(({ name, setups }) => {
    const setup = state.game.parseSetup(setups[0]);
    return joinParts(name, describeCategory({ setup, opponent: null, conditions: {} }));
  });
  return (
    <Select
      label={inLanguage(botMessages).setup}
      options={titles}
      index={state.choices.value.preset}
      onChange={(preset) => state.choose({ preset, number: 1, testSize: null })}
    />
  );
}

export function LevelSelect({ state }: { state: BotEditorState }): VNode | null {
  const { levelTitles } = state.preset;
  if (!levelTitles) return null;
  return (
    <Select
      label={inLanguage(botMessages).level}
      options={levelTitles}
      index={state.choices.value.number - 1}
      onChange={(index) => state.choose({ number: index + 1 })}
    />
  );
}

export function SeedField({ state }: { state: BotEditorState }): VNode {
  return (
    <label>
      {inLanguage(botMessages).seed}
      <input
        class="text-field"
        type="number"
        required
        min={0}
        max={SEED_COUNT - 1}
        defaultValue={state.choices.value.seed}
        onChange={({ currentTarget: field }) => {
          if (field.reportValidity()) state.choose({ seed: field.valueAsNumber });
        }}
      />
    </label>
  );
}
