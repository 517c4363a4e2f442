/** The usual board is too fine for a phone, and the usual speed too fast for a first swipe. */
import type { TALL_BOARDS } from "../../../games/snake/description.ts";
import { snake } from "../../../games/snake/game.ts";
import { GENTLE_SPEED } from "../../../games/snake/speeds.ts";
import { SCREEN_SIZES } from "../../kit/ui/screenSizes.ts";
import { isNewTo } from "../../play/choices.ts";
import { options } from "./options.ts";

/** A window this many times as high as it is wide has room for the taller board. */
const TALLER_FROM = 1.9;

function isPhone(): boolean {
  return matchMedia(SCREEN_SIZES.phone).matches && matchMedia("(pointer: coarse)").matches;
}

function tallBoard(): keyof typeof TALL_BOARDS {
  return innerHeight / innerWidth >= TALLER_FROM ? "12x18" : "12x14";
}

/** Chooses for a newcomer on a phone. Anyone who has played or chosen before keeps what they had. */
export function chooseForNewcomer(): void {
  if (isPhone() && isNewTo(snake)) options.set({ side: tallBoard(), speed: GENTLE_SPEED });
}

/** Stored options cannot tell whether the usual board was chosen, so its player is only asked. */
export function mayWantTallBoard(): boolean {
  return isPhone() && options.value.side === snake.description.options.side.fallback;
}

export function chooseTallBoard(): void {
  options.set({ side: tallBoard() });
}
