import { snake } from "../../../games/snake/game.ts";
import type { WebGame } from "../../play/webGame.ts";
import { PlayScreen } from "./PlayScreen.tsx";
import { chooseForNewcomer } from "./phoneBoard.ts";

// This runs as the game loads, before its first match is made from the choices.
chooseForNewcomer();

export const webGame: WebGame = { rules: snake, PlayScreen };
