/** The fields that options are made of. */
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly disabled?: boolean;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  /** Each value with its label, in the order shown. */
  readonly choices: Readonly<Record<Value, string>>;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): VNode {
  const group = useId();
  const values = Object.keys(props.choices) as Value[];
  return (
    <fieldset class="choice" disabled={props.disabled}>
      <legend>{props.label}</legend>
      {values.map((value) => (
        <label key={value} class="button" data-checked={value === props.value}>
          <input
            type="radio"
            name={group}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {props.choices[value]}
        </label>
      ))}
    </fieldset>
  );
}

export function Toggle({ label, value, disabled, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="checkbox"
        class="toggle"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

export function Slider({ label, onChange, ...range }: SliderProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="range"
        {...range}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
