import { snake } from "../../../games/snake/game.ts";
import { PACES } from "../../../games/snake/speeds.ts";
import { choicesOf } from "../../play/choices.ts";

export const options = choicesOf(snake);

/** Moves the autopilot's pace a notch up or down, as far as there is one. */
export function shiftPace(notches: 1 | -1): void {
  const { pace } = options.value;
  options.set({ pace: PACES[PACES.indexOf(pace) + notches] ?? pace });
}
