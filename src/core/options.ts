/** Tables of options. Checking, stored choices, forms and menus all read the same table. */
import { coreError } from "./coreErrors.ts";
import { quote } from "./errors.ts";

export interface Option<Value> {
  readonly fallback: Value;
  accepts(value: unknown): boolean;
  /** The values taken, written so that it reads in any language: `3–15`, `walls | wrap`. */
  readonly allowed: string;
  /** All its values, in the order shown, if it is a choice among a few. */
  readonly values?: readonly Value[];
  /** Set if it is a number in a range. */
  readonly range?: { readonly min: number; readonly max: number; readonly step: number };
}

export type Options<Setup> = { readonly [Key in keyof Setup]: Option<Setup[Key]> };

interface Range {
  readonly fallback: number;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

export function wholeNumber({ fallback, min, max, step = 1 }: Range): Option<number> {
  return {
    fallback,
    range: { min, max, step },
    accepts: (value) =>
      typeof value === "number" && value >= min && value <= max && value % step === 0,
    allowed: step === 1 ? `${min}–${max}` : `${min}, ${min + step}, … ${max}`,
  };
}

export function oneOf<const Value extends string | number | boolean>(
  values: readonly Value[],
  fallback: NoInfer<Value> = values[0],
): Option<Value> {
  return {
    fallback,
    values,
    accepts: (value) => values.includes(value as Value),
    allowed: values.join(" | "),
  };
}

/** Gives a frozen setup with every key present, in the order of `options`. */
export function readSetup<Setup>(options: Options<Setup>, input: unknown = {}): Setup {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    throw coreError("setup-invalid", { value: quote(input) });
  }

  const keys = Object.keys(options) as (keyof Setup & string)[];
  const stranger = Object.keys(input).find((key) => !Object.hasOwn(options, key));
  if (stranger !== undefined) {
    throw coreError("setup-unknown-key", { key: quote(stranger), known: keys.join(", ") });
  }

  const setup = {} as Setup;
  for (const key of keys) {
    setup[key] = readOption(key, options[key], (input as Record<string, unknown>)[key]);
  }
  return Object.freeze(setup);
}

function readOption<Value>(key: string, option: Option<Value>, value: unknown): Value {
  if (value === undefined) return option.fallback;
  if (option.accepts(value)) return value as Value;
  throw coreError("setup-bad-value", { key, value: quote(value), allowed: option.allowed });
}
