import type { GameId } from "../../../games/registry.ts";
import type { Adapter } from "./adapter.ts";

/** Each is a separate download, so that three.js loads only for Batalha Naval. */
export const adapters: Record<GameId, () => Promise<{ adapter: Adapter }>> = {
  tictactoe: () => import("./games/tictactoe.tsx"),
  snake: () => import("./games/snake.tsx"),
  caper: () => import("./games/caper.tsx"),
  battleship: () => import("./games/battleship.tsx"),
};
