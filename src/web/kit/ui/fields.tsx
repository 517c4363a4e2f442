/** The fields that options are made of. */
import type { ComponentChildren, VNode } from "preact";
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
  const values = Object.keys(props.choices) as Value[];
  return (
    <fieldset class="choice" disabled={props.disabled}>
      <legend>{props.label}</legend>
      <Radios values={values} value={props.value} onChange={props.onChange}>
        {(value) => props.choices[value]}
      </Radios>
    </fieldset>
  );
}

interface RadiosProps<Value> extends Pick<FieldProps<Value>, "value" | "onChange"> {
  readonly values: readonly Value[];
  readonly children: (value: Value) => ComponentChildren;
}

/** A button for each value, to go in a `fieldset` of class `choice`. */
export function Radios<Value>({ values, value, onChange, children }: RadiosProps<Value>): VNode[] {
  const group = useId();
  return values.map((each, index) => (
    <label key={index} class="button" data-checked={each === value}>
      <input type="radio" name={group} checked={each === value} onChange={() => onChange(each)} />
      {children(each)}
    </label>
  ));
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

/** Like any range input, it starts at 0 and moves by 1 unless told otherwise. */
interface SliderProps extends FieldProps<number> {
  readonly min?: number;
  readonly max: number;
  readonly step?: number;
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
