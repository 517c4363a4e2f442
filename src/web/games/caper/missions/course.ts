import type { GameCourse } from "../../../play/missions/mission.ts";
import { MissionBoard } from "./MissionBoard.tsx";
import { program } from "./program.ts";
import type { Scene } from "./scene.ts";

export const course: GameCourse<Scene> = { track: 2, program, Board: MissionBoard };
