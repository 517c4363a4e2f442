/** What a teacher hands out. Its link has a line each for the game, the setup and the mission, and then the starter. */
import * as v from "valibot";
import type { Game } from "../core/game.ts";
import { type GameId, games, isGameId } from "../games/registry.ts";
import { formatLink, linkError, parseLink } from "./link.ts";

const MOST_BYTES = 128 * 1024;
const ID = /^[\w-]{1,64}$/;

export const taskSchema = v.object({
  game: v.custom<GameId>((id) => typeof id === "string" && isGameId(id)),
  setup: v.record(v.string(), v.unknown()),
  /** The code that pupils start from. Without it they get the game's example. */
  starter: v.optional(v.string()),
  /** The id of the mission where pupils begin. Without it they begin in the bot's editor. */
  mission: v.optional(v.pipe(v.string(), v.regex(ID))),
});
export type Task = v.InferOutput<typeof taskSchema>;

/** Throws a `GameError` for a task that this version cannot open. */
export function checkTask(given: { readonly game: string }): Task {
  if (ID.test(given.game) && !isGameId(given.game)) throw linkError("link-newer");
  const read = v.safeParse(taskSchema, given);
  if (!read.success) throw linkError("link-damaged");

  const game: Game = games[read.output.game];
  return { ...read.output, setup: game.parseSetup(read.output.setup) as Task["setup"] };
}

/** Throws a `GameError` for a starter that is too long for a link. */
export function formatTaskLink({ game, setup, mission = "", starter }: Task): string {
  const lines = [game, JSON.stringify(setup), mission];
  if (starter !== undefined) lines.push(starter);
  return formatLink(lines.join("\n"), MOST_BYTES);
}

export function parseTaskLink(data: string): Task {
  const [game, setupText, mission, ...code] = parseLink(data, MOST_BYTES).split("\n");
  const setup = v.safeParse(v.pipe(v.string(), v.parseJson()), setupText);
  const given = {
    game,
    setup: setup.success ? setup.output : null,
    mission: mission || undefined,
    starter: code.length > 0 ? code.join("\n") : undefined,
  };
  return checkTask(given);
}
