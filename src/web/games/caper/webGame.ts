import { caper } from "../../../games/caper/game.ts";
import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import type { WebGame } from "../../play/webGame.ts";
import { CaperScreen } from "./CaperScreen.tsx";
import { levelWithMap } from "./campaign/catalogue.ts";
import { PlayScreen } from "./PlayScreen.tsx";

export const webGame: WebGame<CaperSetup, CaperView> = {
  rules: caper,
  PlayScreen,
  MainScreen: CaperScreen,
  category: (match) => levelWithMap(match.setup.map).progressKey,
};
