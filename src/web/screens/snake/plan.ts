import type { SnakeSetup } from "../../../games/snake/board.ts";
import { snake } from "../../../games/snake/game.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { startMatch } from "../../../library.ts";
import type { SessionPlan } from "../../kit/session.ts";

export const STEPS_PER_SECOND = 10;

export const plan: SessionPlan<SnakeSetup, SnakeView> = {
  game: snake,
  newMatch() {
    const match = startMatch(snake);
    match.meta = { speed: STEPS_PER_SECOND };
    return match;
  },
  category: ({ setup }) => `${setup.mode} ${setup.width}x${setup.height} ${STEPS_PER_SECOND}`,
};
