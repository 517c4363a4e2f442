import type { GameEntry } from "../../play/gameEntry.ts";
import { snakeEntry } from "../snake/entry.tsx";

export const snakeBattleEntry: GameEntry = { ...snakeEntry };
