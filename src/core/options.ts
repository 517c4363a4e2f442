/** Reads a game's setup from a table of options, so that all games refuse bad ones alike. */
import * as v from "valibot";
import { coreError } from "./coreErrors.ts";
import { quote } from "./errors.ts";

export interface Option<Value> {
  readonly fallback: Value;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The values taken, written so that it reads in any language: `3–15`, `walls | wrap`. */
  readonly allowed: string;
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
    schema: v.pipe(v.number(), v.minValue(min), v.maxValue(max), v.multipleOf(step)),
    allowed: step === 1 ? `${min}–${max}` : `${min}, ${min + step}, … ${max}`,
  };
}

/** The first choice is the default. */
export function oneOf<const Value extends string | boolean>(...choices: Value[]): Option<Value> {
  return {
    fallback: choices[0],
    schema: v.union(choices.map((choice) => v.literal(choice))),
    allowed: choices.join(" | "),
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

  const result = v.safeParse(option.schema, value);
  if (result.success) return result.output;
  throw coreError("setup-bad-value", { key, value: quote(value), allowed: option.allowed });
}
