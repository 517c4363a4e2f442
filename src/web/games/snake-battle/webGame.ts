import { snakeBattle } from "../../../games/snake-battle/game.ts";
import type { WebGame } from "../../play/webGame.ts";
import { PlayScreen } from "./PlayScreen.tsx";

/** It has no `botPauseMs`, because its screen moves the bots in time with the clock. */
export const webGame: WebGame = { rules: snakeBattle, PlayScreen };
