import { APPLE_COUNTS, type SnakeSetup } from "../../../games/snake/board.ts";
import { BOARDS, type SnakeChoices, sizeOf } from "../../../games/snake/description.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { inEachLanguage } from "../../language.ts";
import { type GameTexts, joinParts } from "../gameTexts.ts";
import { snakeMessages } from "./play.ts";

const nameSize = ({ width, height }: { width: number; height: number }): string =>
  `${width}×${height}`;
const BOARD_NAMES = Object.fromEntries(BOARDS.map((side) => [side, nameSize(sizeOf(side))]));
const APPLE_NAMES = Object.fromEntries(APPLE_COUNTS.map((count) => [count, String(count)]));

export const snakeTexts = inEachLanguage(
  (language): GameTexts<SnakeChoices, SnakeSetup, SnakeView> => {
    const { options: text, ...play } = snakeMessages[language];
    return {
      labTopic: play.labTopic,
      scoreTitle: play.apples,
      movesTitle: play.stepsToFill,
      botNames: text.pilots,
      options: () => ({
        side: { label: text.side, values: BOARD_NAMES },
        mode: { label: text.mode, values: text.modes },
        apples: { label: text.apples, values: APPLE_NAMES },
        speed: { label: text.speed, values: text.speeds },
        pilot: { label: text.pilot, values: text.pilots },
        pad: { label: text.pad },
      }),
      wins: play.wins,
      describeCategory: ({ setup, conditions }) =>
        joinParts(
          nameSize(setup),
          text.modes[setup.mode],
          setup.apples && play.score(setup.apples),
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
