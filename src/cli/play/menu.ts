/** Asks for a game and its main options. */
import type { Key as Keypress } from "node:readline";
import { intro, isCancel, outro, select } from "@clack/prompts";
import type { GameId } from "../../games/registry.ts";
import { gameIntroductions } from "../../messages/games/introductions.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { TERMINAL_GAME_IDS } from "../games/registry.ts";
import { beforeLeaving, canSuspend, leaveWithTerminal, suspend, WHOLE_JOB } from "../leaving.ts";
import { SHOW_CURSOR } from "../screen/display.ts";
import { bold, paint } from "../screen/paint.ts";
import { language } from "../terminal.ts";
import type { PlayFlags } from "./plan.ts";
import { keysOf, type Question, questionsFor } from "./questions.ts";

export interface GameChoice {
  readonly id: GameId;
  readonly flags: PlayFlags;
}

const MOST_SHOWN = 10;

const text = terminalMessages[language].menu;

function isAnswered({ answers }: Question, given: PlayFlags): boolean {
  return answers.some(({ flags }) => keysOf(flags).some((key) => keysOf(given).includes(key)));
}

function merged(one: PlayFlags, other: PlayFlags): PlayFlags {
  return { ...one, ...other, set: [...(one.set ?? []), ...(other.set ?? [])] };
}

function commandFor({ id, flags: { set = [], ...others } }: GameChoice): string {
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

async function askAll(given: PlayFlags): Promise<GameChoice | undefined> {
  const introductions = TERMINAL_GAME_IDS.map((id) => gameIntroductions[language][id]);
  const titles = introductions.map(({ title, tagline }) => ({ label: title, hint: tagline }));
  const game = await ask(text.game, titles);
  if (game === undefined) return undefined;

  const id = TERMINAL_GAME_IDS[game];
  let flags: PlayFlags = {};
  for (const question of questionsFor(id).filter((each) => !isAnswered(each, given))) {
    const answer = await ask(question.message, question.answers, question.usual);
    if (answer === undefined) return undefined;
    flags = merged(flags, question.answers[answer].flags);
  }

  outro(text.nextTime(commandFor({ id, flags })));
  return { id, flags: merged(flags, given) };
}

/** What `given` already answers is not asked. Gives `undefined` if the player backed out. */
export function askForGame(given: PlayFlags): Promise<GameChoice | undefined> {
  const restore = beforeLeaving(() => {
    process.stdout.write(SHOW_CURSOR);
    process.stdin.setRawMode(false);
  });

  leaveWithTerminal();
  intro(`${bold("Recreio")}  ${paint("grey", text.keys)}`);
  return askAll(given).finally(restore);
}
