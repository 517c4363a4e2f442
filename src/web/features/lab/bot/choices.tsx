/** The fields that say which matches a bot plays. */

import type { VNode } from "preact";
import { SEED_COUNT } from "../../../../core/random.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { coursesOf } from "./courses.ts";
import type { Workshop } from "./workshop.ts";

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

export function CourseSelect({ workshop }: { workshop: Workshop }): VNode {
  return (
    <Select
      label={inLanguage(botMessages).setup}
      options={coursesOf[workshop.gameId]().map(({ title }) => title)}
      index={workshop.choices.value.course}
      onChange={(course) => workshop.choose({ course, number: 1, testSize: null })}
    />
  );
}

export function LevelSelect({ workshop }: { workshop: Workshop }): VNode | null {
  const { levelTitles } = workshop.course;
  if (!levelTitles) return null;
  return (
    <Select
      label={inLanguage(botMessages).level}
      options={levelTitles}
      index={workshop.choices.value.number - 1}
      onChange={(index) => workshop.choose({ number: index + 1 })}
    />
  );
}

export function SeedField({ workshop }: { workshop: Workshop }): VNode {
  return (
    <label>
      {inLanguage(botMessages).seed}
      <input
        class="text-field"
        type="number"
        required
        min={0}
        max={SEED_COUNT - 1}
        defaultValue={workshop.choices.value.seed}
        onChange={({ currentTarget: field }) => {
          if (field.reportValidity()) workshop.choose({ seed: field.valueAsNumber });
        }}
      />
    </label>
  );
}
