import type { BotCourse } from "../../../../play/missions/mission.ts";
import { GardenBoard } from "./GardenBoard.tsx";
import type { GardenScene } from "./gardenMission.ts";
import { firstBotMissions } from "./missions.ts";

export const firstBotCourse: BotCourse<GardenScene> = {
  track: 1,
  missions: firstBotMissions,
  Board: GardenBoard,
};
