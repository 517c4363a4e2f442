/** Every mission, in the order in which a pupil meets them. */
import type { GameId } from "../../../../games/registry.ts";
import { GAME_IDS, gameScreens } from "../../../games/registry.ts";
import type { LabGame } from "../../../play/labGame.ts";
import type { Course, GameCourse, Mission } from "../../../play/missions/mission.ts";

export const LIST_ADDRESS = "#/lab/missions";

export interface ListedMission {
  readonly mission: Mission;
  readonly course: Course;
  readonly game: GameId;
  readonly guide: LabGame["guide"];
}

async function loadMissionsOf(game: GameId): Promise<ListedMission[]> {
  const labGame = await gameScreens[game].loadLab();
  const courses = (await labGame.loadMissions?.()) ?? [];
  return courses.flatMap((course) => {
    const missions = course.track === 1 ? course.missions : course.program.missions;
    return missions.map((mission) => ({ mission, course, game, guide: labGame.guide }));
  });
}

export async function loadCatalog(): Promise<ListedMission[]> {
  const all = (await Promise.all(GAME_IDS.map(loadMissionsOf))).flat();
  return all.sort((one, other) => one.course.track - other.course.track);
}

export function addressOf({ id }: Mission): string {
  return `${LIST_ADDRESS}/${id}`;
}

/** "Make it yours" follows a game's last mission, under this id. */
export function idOfOwn(game: GameId): string {
  return `${game}-yours`;
}

export function addressOfOwn(game: GameId): string {
  return `${LIST_ADDRESS}/${idOfOwn(game)}`;
}

/** The course in which this game is built, if it has one. */
export async function loadGameCourse(game: GameId): Promise<GameCourse | undefined> {
  const courses = (await loadMissionsOf(game)).map(({ course }) => course);
  return courses.find((course) => course.track === 2);
}
