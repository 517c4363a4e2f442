/** Asks for a game and its main options. */
import type { Key as Keypress } from "node:readline";
import { intro, isCancel, outro, select } from "@clack/prompts";
import type { GameId } from "../../games/registry.ts";
import { gameIntroductions } from "../../messages/games/introductions.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { terminalGames } from "../games/registry.ts";
import { beforeLeaving, canSuspend, leaveWithTerminal, suspend, WHOLE_JOB } from "../leaving.ts";
import { SHOW_CURSOR } from "../screen/display.ts";
import { bold, paint } from "../screen/paint.ts";
import { language } from "../terminal.ts";
import type { PlayFlags } from "./flags.ts";
import type { Question } from "./questions.ts";

export interface Order {
  readonly id: GameId;
  readonly flags: PlayFlags;
}

const MOST_SHOWN = 10;

const text = terminalMessages[language].menu;

function keysOf({ set = [], ...others }: PlayFlags): string[] {
  return [...set.map((pair) => pair.split("=")[0].trim()), ...Object.keys(others)];
}

function isSettled({ choices }: Question, given: PlayFlags): boolean {
  return choices.some(({ flags }) => keysOf(flags).some((key) => keysOf(given).includes(key)));
}

function merged(one: PlayFlags, other: PlayFlags): PlayFlags {
  return { ...one, ...other, set: [...(one.set ?? []), ...(other.set ?? [])] };
}

function commandFor({ id, flags: { set = [], ...others } }: Order): string {
  const flags = Object.entries(others).map(([name, value]) => `--${name} ${value}`);
  return ["recreio play", id, ...flags, ...set.map((pair) => `--set ${pair}`)].join(" ");
}

/** Gives the index chosen, or `undefined` if the player backed out. */
async function ask(
  message: string,
  choices: readonly { label: string; hint?: string }[],
  initialValue = 0,
): Promise<number | undefined> {
  const options = choices.map(({ label, hint }, value) => ({ label, hint, value }));
  // The library's own line about the keys is in English only.
  const look = { maxItems: MOST_SHOWN, showInstructions: false };
  const suspension = new AbortController();
  // Left to readline, Ctrl-Z would stop this process but not `npx`, and end the prompt for good.
  const catchSuspension = (_: unknown, key: Keypress): void => {
    if (!key.ctrl || key.name !== "z" || !canSuspend()) return;
    key.name = undefined;
    suspension.abort();
  };

  process.stdin.prependListener("keypress", catchSuspension);
  const { signal } = suspension;
  const answer = await select({ message, options, initialValue, signal, ...look });
  process.stdin.off("keypress", catchSuspension);
  if (!signal.aborted) return isCancel(answer) ? undefined : answer;

  await suspend(WHOLE_JOB);
  return ask(message, choices, initialValue);
}

async function askAll(given: PlayFlags): Promise<Order | undefined> {
  const ids = Object.keys(terminalGames) as GameId[];
  const introductions = ids.map((id) => gameIntroductions[language][id]);
  const titles = introductions.map(({ title, tagline }) => ({ label: title, hint: tagline }));
  const game = await ask(text.game, titles);
  if (game === undefined) return undefined;

  const id = ids[game];
  let flags: PlayFlags = {};
  for (const question of terminalGames[id].questions().filter((each) => !isSettled(each, given))) {
    const answer = await ask(question.message, question.choices, question.usual);
    if (answer === undefined) return undefined;
    flags = merged(flags, question.choices[answer].flags);
  }

  outro(text.nextTime(commandFor({ id, flags })));
  return { id, flags: merged(flags, given) };
}

/** What `given` already settles is not asked. Gives `undefined` if the player backed out. */
export function askOrder(given: PlayFlags): Promise<Order | undefined> {
  const restore = beforeLeaving(() => {
    process.stdout.write(SHOW_CURSOR);
    process.stdin.setRawMode(false);
  });

  leaveWithTerminal();
  intro(`${bold("Recreio")}  ${paint("grey", text.keys)}`);
  return askAll(given).finally(restore);
}
