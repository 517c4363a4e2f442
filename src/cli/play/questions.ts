/** What the menu asks. Each answer stands for some flags, so the menu can do nothing that they cannot. */
import type { PlayFlags } from "./flags.ts";

export interface Choice {
  readonly label: string;
  readonly hint?: string;
  readonly flags: PlayFlags;
}

export interface Question {
  readonly message: string;
  readonly choices: readonly Choice[];
  /** The index of the choice that Enter alone takes. By default, the first. */
  readonly usual?: number;
}

export function settings(setup: object): PlayFlags {
  return { set: Object.entries(setup).map(([key, value]) => `${key}=${value}`) };
}

/** A question with a choice for each of `labels`, which are keyed by name. */
export function question(
  message: string,
  labels: Readonly<Record<string, string>>,
  usualName: string,
  flagsOf: (name: string) => PlayFlags,
): Question {
  const choices = Object.entries(labels).map(([name, label]) => ({ label, flags: flagsOf(name) }));
  return { message, choices, usual: Object.keys(labels).indexOf(usualName) };
}
