import type { GameId } from "../../../games/registry.ts";
import type { ReplayView } from "../../play/replayView.ts";

/** Each is a separate download, so that three.js loads only for Batalha Naval. */
export const adapters: Record<GameId, () => Promise<{ replayView: ReplayView }>> = {
  tictactoe: () => import("../../games/tictactoe/replay.tsx"),
  snake: () => import("../../games/snake/replay.tsx"),
  caper: () => import("../../games/caper/replay.tsx"),
  battleship: () => import("../../games/battleship/replay.tsx"),
};
