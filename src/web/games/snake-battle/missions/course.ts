import type { BotCourse } from "../../../play/missions/mission.ts";
import { DuelBoard } from "./DuelBoard.tsx";
import { type BattleScene, firstBattle } from "./firstBattle.ts";

export const battleCourse: BotCourse<BattleScene> = {
  track: 1,
  missions: [firstBattle],
  Board: DuelBoard,
};
