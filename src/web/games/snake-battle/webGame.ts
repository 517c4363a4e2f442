import { snakeBattle } from "../../../games/snake-battle/game.ts";
import { SCREEN_SIZES } from "../../kit/ui/screenSizes.ts";
import { choicesOf, isNewTo } from "../../play/choices.ts";
import type { WebGame } from "../../play/webGame.ts";
import { PlayScreen } from "./PlayScreen.tsx";

/** An upright phone on which a square board would leave half of the height empty. */
const TALL_PHONE = `${SCREEN_SIZES.narrow} and (pointer: coarse) and (max-aspect-ratio: 10/19)`;

// This runs as the game loads, before its first match is made from the choices.
if (matchMedia(TALL_PHONE).matches && isNewTo(snakeBattle)) {
  choicesOf(snakeBattle).set({ side: "11x15" });
}

/** It has no `botPauseMs`, because its screen moves the bots in time with the clock. */
export const webGame: WebGame = { rules: snakeBattle, PlayScreen };
