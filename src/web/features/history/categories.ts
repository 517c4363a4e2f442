/** Puts the names under which records are kept into words. An unknown part is shown as it is. */
import type { GameId } from "../../../games/registry.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { historyMessages } from "../../../messages/history.ts";
import { allLevels, SHARED_ID } from "../../games/caper/campaign/catalogue.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { Summary } from "../../play/history/summary.ts";

function wordFor(words: Readonly<Record<string, string>>, name: string): string {
  return Object.hasOwn(words, name) ? words[name] : name.replace(/(\d)x(\d)/, "$1×$2");
}

const DESCRIBERS: Record<GameId, (category: string, levelName?: string) => string[]> = {
  tictactoe(category) {
    const text = inLanguage(tictactoeMessages);
    const { friend } = inLanguage(historyMessages);
    const [size, line, opponent] = category.split("/");
    if (!opponent || !/^\d+$/.test(line)) return [category];
    return [
      wordFor({}, size),
      wordFor({ ...text.opponents, friend }, opponent),
      text.inALine(Number(line)),
    ];
  },
  snake(category) {
    const { modes, speeds } = inLanguage(snakeMessages).options;
    return category.split(" ").map((part) => wordFor({ ...modes, ...speeds }, part));
  },
  caper(category, levelName) {
    const { levels: text } = inLanguage(historyMessages);
    const levels = allLevels();
    const played = levels.find(({ progressKey }) => progressKey === category);
    if (played) return [played.title];

    const id = category.replace(/\/[^/]*$/, "");
    const redrawn = levels.find((level) => level.id === id);
    if (redrawn) return [redrawn.title, text.redrawn];
    return [levelName ?? text.nameless, id === SHARED_ID ? text.shared : text.deleted];
  },

  battleship(category) {
    const { opponents, fleets, apart, extraShot } = inLanguage(battleshipMessages).options;
    const { friend } = inLanguage(historyMessages);
    const usual = { duel: "", touching: "", single: "" };
    const words = { ...opponents, friend, ...fleets, ...usual, apart, extra: extraShot };
    const parts = category.split("/").map((part) => wordFor(words, part));
    // A duel's category ends with the opponent, which a narrow list would cut off.
    return category.startsWith("duel/") ? [...parts.slice(-1), ...parts.slice(0, -1)] : parts;
  },
};

export function describeCategory(game: GameId, { category, levelName }: Summary): string {
  return DESCRIBERS[game](category, levelName).filter(Boolean).join(" · ");
}
