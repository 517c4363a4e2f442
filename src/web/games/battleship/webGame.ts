import { orRefusal } from "../../../core/errors.ts";
import { battleship } from "../../../games/battleship/game.ts";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { startMatch } from "../../../library.ts";
import type { WebGame } from "../../play/webGame.ts";
import { FLIGHT_MS } from "./chart.ts";
import { PlayScreen } from "./PlayScreen.tsx";

export const webGame: WebGame<BattleshipSetup, BattleshipView> = {
  rules: battleship,
  PlayScreen,
  // Long enough to see the last shell land, and to look across at the other sea.
  botPauseMs: (view) => (view.phase === "placing" ? 0 : FLIGHT_MS + 500),

  // A fleet that was handed in can no longer be moved, even while it is still on its way.
  viewAfter(view, move) {
    const { setup, seat, fleet, toMove } = view;
    if (fleet.length > 0) return view;

    const placed = startMatch(battleship, setup);
    if (orRefusal(() => placed.play(move, seat))) return view;
    return { ...placed.view(seat), toMove: toMove.filter((other) => other !== seat) };
  },
};
