import { snake } from "../../../games/snake/game.ts";
import { PACES } from "../../../games/snake/speeds.ts";
import { choicesOf } from "../../play/choices.ts";

export const options = choicesOf(snake);

/** Makes the autopilot one level faster or slower, if there is such a level. */
export function shiftPace(levels: 1 | -1): void {
  const { pace } = options.value;
  options.set({ pace: PACES[PACES.indexOf(pace) + levels] ?? pace });
}
