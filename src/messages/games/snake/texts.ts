import type { SnakeSetup } from "../../../games/snake/board.ts";
import type { SnakeChoices } from "../../../games/snake/description.ts";
import { SIDES } from "../../../games/snake/description.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { inEachLanguage } from "../../language.ts";
import { type GameTexts, joinParts } from "../gameTexts.ts";
import { snakeNarration } from "./narration.ts";
import { snakeMessages } from "./play.ts";

const SIDE_NAMES = Object.fromEntries(SIDES.map((side) => [side, `${side}×${side}`]));

const labTexts = {
  en: {
    labTopic: "A snake as a linked list, and the tour that keeps it safe.",
    scoreTitle: "Apples",
  },
  "pt-BR": {
    labTopic: "A cobra como lista encadeada, e o circuito que a mantém a salvo.",
    scoreTitle: "Maçãs",
  },
};

const WINS = {
  en: { one: "Board filled", heading: "Full boards" },
  "pt-BR": { one: "Tabuleiro cheio", heading: "Completas" },
};

export const snakeTexts = inEachLanguage(
  (language): GameTexts<SnakeChoices, SnakeSetup, SnakeView> => {
    const { options: text, turned, directions, score } = snakeMessages[language];
    const narration = snakeNarration[language];
    return {
      ...labTexts[language],
      options: () => ({
        side: { label: text.side, values: SIDE_NAMES },
        mode: { label: text.mode, values: text.modes },
        speed: { label: text.speed, values: text.speeds },
        pilot: { label: text.pilot, values: text.pilots },
        pad: { label: text.pad },
      }),
      wins: WINS[language],
      describeCategory: ({ setup, conditions }) =>
        joinParts(
          `${setup.width}×${setup.height}`,
          text.modes[setup.mode],
          text.speeds[conditions.speed as SnakeChoices["speed"]],
        ),
      describeMove: (_, { views: [view] }) =>
        view.crash ? narration.ends[view.crash.into] : turned(directions[view.direction]),
      describeEnd: (view) =>
        joinParts(narration.ends[view.crash?.into ?? "filled"], score(view.score)),
    };
  },
);
