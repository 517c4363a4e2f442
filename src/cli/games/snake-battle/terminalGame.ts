import { conditionsIn } from "../../../core/description.ts";
import type { Match } from "../../../core/match.ts";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import type { SnakeBattleSetup } from "../../../games/snake-battle/setup.ts";
import { snakeBattleTerminalMessages } from "../../../messages/games/snake-battle/terminal.ts";
import { snakeBattleMessages } from "../../../messages/games/snake-battle/texts.ts";
import { playerMessages } from "../../../messages/players.ts";
import { language } from "../../terminal.ts";
import { NO_BOT, type TerminalGame } from "../terminalGame.ts";
import { drawBattle } from "./board.ts";
import { SnakeBattleInput } from "./input.ts";

const text = snakeBattleTerminalMessages[language];
const { occupants, snakeCount } = snakeBattleMessages[language];
const { you } = playerMessages[language];

function turnMsOf({ game, meta }: Match): number {
  return 1000 / Number(conditionsIn(game, meta).speed);
}

export const snakeBattleTerminal: TerminalGame<SnakeBattleSetup, SnakeBattleView> = {
  isRealTime: true,
  draw: (view) =>
    drawBattle(
      view,
      view.snakes.map((_, seat) => (seat === view.seat ? you : "")),
    ),
  drawReplay: ([view], names) => drawBattle(view, names),
  restMs: (_, match) => turnMsOf(match),
  createInput: (match, seating) => new SnakeBattleInput(match, seating, turnMsOf(match)),

  seatingQuestions: [
    {
      message: text.opponents,
      answers: [
        { label: occupants.easy, flags: { bot: "easy" } },
        { label: occupants.medium, flags: { bot: "medium" } },
        { label: occupants.best, flags: { bot: "best" } },
        { label: text.people, flags: { bot: NO_BOT } },
      ],
    },
    {
      message: text.howMany,
      answers: [2, 3, 4].map((count) => ({
        label: snakeCount(count),
        flags: { set: [`players=${count}`] },
      })),
    },
  ],
};
