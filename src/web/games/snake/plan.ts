/** Which match comes next, and which record it competes for. */
import type { Match } from "../../../core/match.ts";
import type { SnakeSetup } from "../../../games/snake/board.ts";
import { snake } from "../../../games/snake/game.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { type Speed, speedOf } from "../../../games/snake/speeds.ts";
import { startMatch } from "../../../library.ts";
import type { SessionPlan } from "../../play/session.ts";
import { options } from "./options.ts";

export type SnakeMatch = Match<SnakeSetup, SnakeView>;

function chosenSetup(): SnakeSetup {
  const { side, mode } = options.value;
  return { width: side, height: side, mode };
}

function categoryOf({ mode, width, height }: SnakeSetup, speed: Speed): string {
  return `${mode} ${width}x${height} ${speed}`;
}

export function chosenCategory(): string {
  return categoryOf(chosenSetup(), options.value.speed);
}

/** Whether the options, as they now stand, ask for a match like this one. */
export function isAsChosen(match: SnakeMatch): boolean {
  return plan.category(match) === chosenCategory();
}

/** A race is run on the seed of its `rival`, and so in the same maze and for the same apples. */
export function startChosenMatch(rival?: SnakeMatch): SnakeMatch {
  const match = startMatch(snake, chosenSetup(), rival?.seed);
  match.meta = { speed: options.value.speed };
  if (rival) match.meta.race = true;
  return match;
}

export const plan: SessionPlan<SnakeSetup, SnakeView> = {
  game: snake,
  newMatch: () => startChosenMatch(),
  category: (match) => categoryOf(match.setup, speedOf(match)),
};
