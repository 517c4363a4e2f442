import type { VNode } from "preact";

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
