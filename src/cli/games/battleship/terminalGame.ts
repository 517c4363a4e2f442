import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { language } from "../../terminal.ts";
import type { TerminalGame } from "../terminalGame.ts";
import { BattleshipInput } from "./input.ts";
import { drawBothSeas, drawSeas } from "./sea.ts";

const REST_MS = 900;

const { options, seaOf } = battleshipMessages[language];

export const battleshipTerminal: TerminalGame<BattleshipSetup, BattleshipView> = {
  setupWithOpponent: { mode: "duel" },
  draw: (view) => drawSeas(view),
  drawReplay: (views, names) => drawBothSeas(views, names.map(seaOf)),
  restMs: () => REST_MS,
  subtitle: (setup) => options.fleets[setup.fleet],
  createInput: (_, seating) => new BattleshipInput(seating),
};
