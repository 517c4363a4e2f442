/**
 * What the menu asks about a game, made from the options in its description. Each answer stands for
 * some flags, so the menu can do nothing that they cannot.
 */
import { conditionsIn, optionsIn } from "../../core/description.ts";
import type { ArcadeGame } from "../../core/game.ts";
import type { Meta } from "../../core/recording.ts";
import { type GameId, games } from "../../games/registry.ts";
import { startMatch } from "../../library.ts";
import { gameTexts } from "../../messages/games/registry.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { terminalGames } from "../games/registry.ts";
import { NO_BOT } from "../games/terminalGame.ts";
import { USUAL_SIZE } from "../screen/page.ts";
import { language } from "../terminal.ts";
import type { PlayFlags } from "./plan.ts";

interface Answer {
  readonly label: string;
  readonly hint?: string;
  readonly flags: PlayFlags;
}

export interface Question {
  readonly message: string;
  readonly answers: readonly Answer[];
  /** The index of the answer that Enter alone takes. By default, the first. */
  readonly usual?: number;
}

const text = terminalMessages[language].menu;

/** The flags that turn the game that `usual` asks for into the one that `chosen` asks for. */
function flagsFor(game: ArcadeGame, chosen: Meta, usual: Meta): PlayFlags {
  const changes = (read: (choices: Meta) => unknown): [string, string][] =>
    Object.entries(read(chosen) as Meta)
      .filter(([key, value]) => value !== (read(usual) as Meta)[key])
      .map(([key, value]) => [key, String(value)]);

  const setup = changes((choices) => game.parseSetup(game.description.setupFor(choices)));
  const others = changes((choices) => ({
    ...conditionsIn(game, choices),
    bot: choices.opponent === "person" ? NO_BOT : choices.opponent,
  }));
  return { ...Object.fromEntries(others), set: setup.map((pair) => pair.join("=")) };
}

/** Warns of a board that is too tall for a terminal of the usual size. */
function sizeHint(id: GameId, chosen: Meta): string | undefined {
  const game: ArcadeGame = games[id];
  const view = startMatch(game, game.description.setupFor(chosen)).view();
  const rowsWithTitle = terminalGames[id].draw(view, {}).board.length + 1;
  return rowsWithTitle > USUAL_SIZE.rows ? text.needsRows(rowsWithTitle) : undefined;
}

/** The names of the flags given, and the keys of `--set`. */
export function keysOf({ set = [], ...others }: PlayFlags): string[] {
  return [...set.map((pair) => pair.split("=")[0].trim()), ...Object.keys(others)];
}

/** One for the level, and one for each choice among named values that flags can express. */
export function questionsFor(id: GameId): Question[] {
  const options = optionsIn(games[id]);
  const usual = Object.fromEntries(options.map(([key, option]) => [key, option.fallback]));
  const texts = gameTexts[id][language].options(usual);
  const hidden = options.filter(([, option]) => option.isShown?.(usual) === false);
  const needsMoreOptions = (chosen: Meta): boolean =>
    hidden.some(([, option]) => option.isShown?.(chosen));

  const game: ArcadeGame = games[id];
  const seatingIn = (chosen: Meta): string => String(game.description.seatingFor?.(chosen));

  const questions: Question[] = [...(terminalGames[id].seatingQuestions ?? [])];
  for (const [key, option] of options) {
    const { label: message = key, values: names } = texts[key] ?? {};
    if (!names || !option.values) continue;
    const seatings = option.values.map((value) => seatingIn({ ...usual, [key]: value }));
    if (new Set(seatings).size > 1) continue;

    const values = option.values.filter((value) => !needsMoreOptions({ ...usual, [key]: value }));
    const answers = values.map((value) => {
      const chosen = { ...usual, [key]: value };
      const flags = flagsFor(game, chosen, usual);
      return { label: names[String(value)], hint: sizeHint(id, chosen), flags };
    });
    if (answers.every(({ flags }) => keysOf(flags).length === 0)) continue;

    const question = { message, answers, usual: values.indexOf(option.fallback) };
    if (key === "opponent") questions.unshift(question);
    else questions.push(question);
  }

  const levels = terminalGames[id].levels?.list() ?? [];
  const answers = levels.map(({ name, title }) => ({ label: title, flags: { map: name } }));
  return levels.length > 0 ? [{ message: text.level, answers }, ...questions] : questions;
}
