import type { FunctionComponent, VNode } from "preact";
import type { GameId } from "../../games/registry.ts";
import { BattleshipArt, CaperArt, SnakeArt, TictactoeArt } from "../features/home/art.tsx";

interface GameScreen {
  /** The picture on the home page. */
  readonly Art: FunctionComponent;
  /** The stored entry that shows a campaign to be under way, even between two matches. */
  readonly campaignKey?: string;
  /** Each screen is a separate download, fetched when it is opened. */
  readonly load: () => Promise<(props: object) => VNode>;
  /** Its "Under the hood" page in the lab. */
  readonly loadLesson: () => Promise<(props: object) => VNode>;
}

export const gameScreens: Record<GameId, GameScreen> = {
  tictactoe: {
    Art: TictactoeArt,
    load: async () => (await import("./tictactoe/TictactoeScreen.tsx")).TictactoeScreen,
    loadLesson: async () =>
      (await import("./tictactoe/lesson/TictactoeLesson.tsx")).TictactoeLesson,
  },
  snake: {
    Art: SnakeArt,
    load: async () => (await import("./snake/SnakeScreen.tsx")).SnakeScreen,
    loadLesson: async () => (await import("./snake/lesson/SnakeLesson.tsx")).SnakeLesson,
  },
  caper: {
    Art: CaperArt,
    campaignKey: "caper:runs",
    load: async () => (await import("./caper/CaperScreen.tsx")).CaperScreen,
    loadLesson: async () => (await import("./caper/lesson/CaperLesson.tsx")).CaperLesson,
  },
  battleship: {
    Art: BattleshipArt,
    load: async () => (await import("./battleship/BattleshipScreen.tsx")).BattleshipScreen,
    loadLesson: async () =>
      (await import("./battleship/lesson/BattleshipLesson.tsx")).BattleshipLesson,
  },
};
