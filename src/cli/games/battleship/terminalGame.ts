import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { NO_BOT } from "../../play/flags.ts";
import { question, settings } from "../../play/questions.ts";
import { language } from "../../terminal.ts";
import type { TerminalGame } from "../terminalGame.ts";
import { BattleshipInput } from "./input.ts";
import { drawBothSeas, drawSeas } from "./sea.ts";

const REST_MS = 900;

const { options } = battleshipMessages[language];

export const battleshipTerminal: TerminalGame<BattleshipSetup, BattleshipView> = {
  hasSecrets: true,
  draw: (view) => drawSeas(view),
  drawForOnlookers: (views, names) =>
    drawBothSeas(views, names.map(replayMessages[language].seaOf)),
  restMs: () => REST_MS,
  describeSetup: ({ setup }) => options.fleets[setup.fleet],
  createInput: (_, seating) => new BattleshipInput(seating),
  questions: () => [
    question(options.opponent, options.opponents, "solo", (name) => {
      if (name === "solo") return {};
      return { bot: name === "person" ? NO_BOT : name };
    }),
    question(options.fleet, options.fleets, "small", (fleet) => settings({ fleet })),
  ],
};
