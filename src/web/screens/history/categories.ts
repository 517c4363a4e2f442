/** Puts the names under which records are kept into words. An unknown part is shown as it is. */
import type { GameId } from "../../../games/registry.ts";
import { battleshipMessages } from "../../../messages/battleship.ts";
import { historyMessages } from "../../../messages/history.ts";
import { snakeMessages } from "../../../messages/snake.ts";
import { tictactoeMessages } from "../../../messages/tictactoe.ts";
import { inLanguage } from "../../kit/settings.ts";
import { allLevels } from "../caper/campaign/catalogue.ts";

function wordFor(words: Readonly<Record<string, string>>, name: string): string {
  return Object.hasOwn(words, name) ? words[name] : name.replace(/(\d)x(\d)/, "$1×$2");
}

const DESCRIBERS: Record<GameId, (category: string) => string[]> = {
  tictactoe(category) {
    const text = inLanguage(tictactoeMessages);
    const { friend } = inLanguage(historyMessages);
    const [size, line, opponent] = category.split("/");
    if (!opponent || !/^\d+$/.test(line)) return [category];
    return [
      wordFor({}, size),
      text.subtitle(wordFor({ ...text.opponents, friend }, opponent), Number(line)),
    ];
  },
  snake(category) {
    const { modes, speeds } = inLanguage(snakeMessages).options;
    return category.split(" ").map((part) => wordFor({ ...modes, ...speeds }, part));
  },
  caper(category) {
    const level = allLevels().find(({ progressKey }) => progressKey === category);
    return [level?.title ?? inLanguage(historyMessages).otherLevel];
  },
  battleship(category) {
    const { opponents, fleets, apart, extraShot } = inLanguage(battleshipMessages).options;
    const { friend } = inLanguage(historyMessages);
    const usual = { duel: "", touching: "", single: "" };
    const words = { ...opponents, friend, ...fleets, ...usual, apart, extra: extraShot };
    return category.split("/").map((part) => wordFor(words, part));
  },
};

export function describeCategory(game: GameId, category: string): string {
  return DESCRIBERS[game](category).filter(Boolean).join(" · ");
}
