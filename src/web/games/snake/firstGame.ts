/** The usual board is too fine for a phone, and the usual speed too fast for a first swipe. */
import { snake } from "../../../games/snake/game.ts";
import { GENTLE_SPEED } from "../../../games/snake/speeds.ts";
import { entryKeys } from "../../kit/storage.ts";
import { talliesOf } from "../../play/records.ts";
import { hasSavedMatch } from "../../play/savedMatch.ts";
import { options } from "./options.ts";

/** A window this many times as high as it is wide has room for the taller board. */
const TALLER_FROM = 1.9;

/** Chooses for a newcomer on a phone. Anyone who has played or chosen before keeps what they had. */
export function chooseForPhone({ width, height }: { width: number; height: number }): void {
  const hasChosen = entryKeys().includes(options.key);
  const hasPlayed = hasSavedMatch(snake.id) || talliesOf(snake.id).length > 0;
  if (hasChosen || hasPlayed) return;

  options.set({ side: height / width >= TALLER_FROM ? "12x18" : "12x14", speed: GENTLE_SPEED });
}
