import { snake } from "../../../games/snake/game.ts";
import { SCREEN_SIZES } from "../../kit/ui/screenSizes.ts";
import type { WebGame } from "../../play/webGame.ts";
import { chooseForPhone } from "./firstGame.ts";
import { PlayScreen } from "./PlayScreen.tsx";

// This runs as the game loads, before its first match is made from the choices.
const isPhone = matchMedia(SCREEN_SIZES.phone).matches && matchMedia("(pointer: coarse)").matches;
if (isPhone) chooseForPhone({ width: innerWidth, height: innerHeight });

export const webGame: WebGame = { rules: snake, PlayScreen };
