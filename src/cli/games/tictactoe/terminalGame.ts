import { PRESETS } from "../../../games/tictactoe/description.ts";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import type { TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { NO_BOT } from "../../play/flags.ts";
import { question, settings } from "../../play/questions.ts";
import { language } from "../../terminal.ts";
import type { TerminalGame } from "../terminalGame.ts";
import { TictactoeInput } from "./input.ts";
import { drawMarks } from "./marks.ts";

const REST_MS = 900;

const text = tictactoeMessages[language];
const { inALine } = replayMessages[language];

export const tictactoeTerminal: TerminalGame<TictactoeSetup, TictactoeView> = {
  draw: (view, { roomy }) => ({ board: drawMarks(view, null, roomy), notes: [] }),
  restMs: () => REST_MS,
  describeSetup: ({ setup }) => `${setup.width}×${setup.height} · ${inALine(setup.line)}`,
  createInput: (match, seating) => new TictactoeInput(match.setup, seating),
  questions: () => [
    question(text.opponent, text.opponents, "medium", (name) => ({
      bot: name === "person" ? NO_BOT : name,
    })),
    {
      message: text.board,
      choices: (["classic", "four", "five"] as const).map((name) => ({
        label: `${text.boards[name]} · ${inALine(PRESETS[name].line)}`,
        flags: name === "classic" ? {} : settings(PRESETS[name]),
      })),
    },
  ],
};
