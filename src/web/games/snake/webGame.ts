import { snake } from "../../../games/snake/game.ts";
import type { WebGame } from "../../play/webGame.ts";
import { PlayScreen } from "./PlayScreen.tsx";

export const webGame: WebGame = { rules: snake, PlayScreen };
