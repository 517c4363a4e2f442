/** Cobrinha's missions, which are a download of their own. */
import type { Course } from "../../../play/missions/mission.ts";
import { firstBotCourse } from "./firstBot/course.ts";
import { Board } from "./ownGame/Board.tsx";
import { program } from "./ownGame/program.ts";

export const courses: readonly Course[] = [firstBotCourse, { track: 2, program, Board }];
