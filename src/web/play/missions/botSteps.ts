/** Asks a pupil's bot for a step on a grid, and tells what came instead of one. */
import { orRefusal } from "../../../core/errors.ts";
import { type Direction, parseDirection } from "../../../core/grid.ts";
import { noStepMessages } from "../../../messages/lab/noStep.ts";
import type { Language } from "../../../messages/language.ts";
import { CodeError, type FailureTexts, type PupilCode } from "./mission.ts";
import { showValue } from "./values.ts";

export type NoStep =
  { readonly kind: "failed" | "silent" } | { readonly kind: "answered"; readonly shown: string };

export async function askForStep(code: PupilCode, view: unknown): Promise<Direction | NoStep> {
  let answer: unknown;
  try {
    answer = await code.call("default", view);
  } catch (error) {
    if (error instanceof CodeError) return { kind: "failed" };
    throw error;
  }
  if (answer === undefined) return { kind: "silent" };

  const text = typeof answer === "string" ? answer : "";
  const step = orRefusal(() => parseDirection(text));
  return typeof step === "string" ? step : { kind: "answered", shown: showValue(answer) };
}

export function describeNoStep(
  noStep: NoStep,
  step: number,
  language: Language,
): Pick<FailureTexts, "got" | "advice"> {
  const text = noStepMessages[language];
  if (noStep.kind === "answered") {
    return { got: text.answered(step, noStep.shown), advice: text.moves };
  }
  if (noStep.kind === "silent") return { got: text.silent(step), advice: text.mustReturn };
  return { got: text.failed(step) };
}
