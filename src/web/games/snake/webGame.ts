import type { SnakeSetup } from "../../../games/snake/board.ts";
import { snake } from "../../../games/snake/game.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import type { WebGame } from "../../play/webGame.ts";
import { PlayScreen } from "./PlayScreen.tsx";

export const webGame: WebGame<SnakeSetup, SnakeView> = { rules: snake, PlayScreen };
