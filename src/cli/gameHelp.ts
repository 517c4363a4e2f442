/** The part of the help that lists the games, with the options that each one takes. */
import { optionsIn } from "../core/description.ts";
import type { ArcadeGame } from "../core/game.ts";
import { type GameId, games } from "../games/registry.ts";
import { gameIntroductions } from "../messages/games/introductions.ts";
import { usageMessages } from "../messages/usage.ts";
import { TERMINAL_GAME_IDS, terminalGames } from "./games/registry.ts";
import { speedsOf } from "./play/plan.ts";
import { language } from "./terminal.ts";

/** The default setup, with the keys that the game leaves out while they have their usual values. */
function usualSetup(game: ArcadeGame): object {
  const setup = game.parseSetup({}) as object;
  const choices = Object.fromEntries(optionsIn(game).map(([key, { fallback }]) => [key, fallback]));
  const leftOut = Object.entries(game.description.setupFor(choices)).filter(
    ([key]) => !(key in setup),
  );
  return { ...setup, ...Object.fromEntries(leftOut) };
}

function linesFor(id: GameId, withSpeed: boolean): string[] {
  const options = new Map(optionsIn(games[id]));
  const [level] = terminalGames[id].levels?.list() ?? [];
  const speeds = withSpeed ? speedsOf(id) : undefined;

  const flags = Object.entries(usualSetup(games[id])).map(([key, usual]) => {
    if (key === "map" && level) return `--map ${level.name}`;
    const allowed = options.get(key)?.allowed;
    return allowed ? `--set ${key}=${usual}  (${allowed})` : `--set ${key}=${usual}`;
  });
  if (speeds) flags.push(`--speed ${options.get("speed")?.fallback}  (${speeds.join(" | ")})`);
  return [`${id}: ${gameIntroductions[language][id].title}`, ...flags.map((flag) => `  ${flag}`)];
}

export function describeGames({ withSpeed }: { readonly withSpeed: boolean }): string {
  const lines = TERMINAL_GAME_IDS.flatMap((id) => linesFor(id, withSpeed));
  return [`\n${usageMessages[language].games}`, ...lines].join("\n  ");
}
