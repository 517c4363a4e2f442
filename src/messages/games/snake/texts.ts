import type { SnakeSetup } from "../../../games/snake/board.ts";
import { SIDES, type SnakeChoices } from "../../../games/snake/description.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { inEachLanguage } from "../../language.ts";
import { type GameTexts, joinParts } from "../gameTexts.ts";
import { snakeMessages } from "./play.ts";

const SIDE_NAMES = Object.fromEntries(SIDES.map((side) => [side, `${side}×${side}`]));

export const snakeTexts = inEachLanguage(
  (language): GameTexts<SnakeChoices, SnakeSetup, SnakeView> => {
    const { options: text, ...play } = snakeMessages[language];
    return {
      labTopic: play.labTopic,
      scoreTitle: play.apples,
      movesTitle: play.stepsToFill,
      botNames: text.pilots,
      options: () => ({
        side: { label: text.side, values: SIDE_NAMES },
        mode: { label: text.mode, values: text.modes },
        speed: { label: text.speed, values: text.speeds },
        pilot: { label: text.pilot, values: text.pilots },
        pad: { label: text.pad },
      }),
      wins: play.wins,
      describeCategory: ({ setup, conditions }) =>
        joinParts(
          `${setup.width}×${setup.height}`,
          text.modes[setup.mode],
          text.speeds[conditions.speed as SnakeChoices["speed"]],
        ),
      describeMove: (_, { views: [view] }) =>
        view.crash
          ? play.replayEnds[view.crash.into]
          : play.turned(play.directions[view.direction]),
      describeEnd: (view) =>
        joinParts(play.replayEnds[view.crash?.into ?? "filled"], play.score(view.score)),
    };
  },
);
