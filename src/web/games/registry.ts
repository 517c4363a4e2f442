import type { FunctionComponent, VNode } from "preact";
import type { GameId } from "../../games/registry.ts";
import { BattleshipArt, CaperArt, SnakeArt, TictactoeArt } from "../features/home/art.tsx";
import type { WebGame } from "../play/webGame.ts";

interface GameScreen {
  /** The picture on the home page. */
  readonly Art: FunctionComponent;
  /** The stored entry that shows a campaign to be under way, even between two matches. */
  readonly campaignKey?: string;
  /** Each game is a separate download, fetched when it is opened. */
  readonly load: () => Promise<WebGame>;
  /** Its "Under the hood" page in the lab. */
  readonly loadLesson: () => Promise<(props: object) => VNode>;
}

export const gameScreens: Record<GameId, GameScreen> = {
  tictactoe: {
    Art: TictactoeArt,
    load: async () => (await import("./tictactoe/webGame.ts")).webGame,
    loadLesson: async () =>
      (await import("./tictactoe/lesson/TictactoeLesson.tsx")).TictactoeLesson,
  },
  snake: {
    Art: SnakeArt,
    load: async () => (await import("./snake/webGame.ts")).webGame,
    loadLesson: async () => (await import("./snake/lesson/SnakeLesson.tsx")).SnakeLesson,
  },
  caper: {
    Art: CaperArt,
    campaignKey: "caper:runs",
    load: async () => (await import("./caper/webGame.ts")).webGame,
    loadLesson: async () => (await import("./caper/lesson/CaperLesson.tsx")).CaperLesson,
  },
  battleship: {
    Art: BattleshipArt,
    load: async () => (await import("./battleship/webGame.ts")).webGame,
    loadLesson: async () =>
      (await import("./battleship/lesson/BattleshipLesson.tsx")).BattleshipLesson,
  },
};
