/** Caper as a program that a pupil builds, part by part. */
import { caperLessonMessages } from "../../../../messages/games/caper/lesson.ts";
import { GIVEN, MAIN, PARTS } from "../../../../messages/games/caper/missionProgram.ts";
import { caperMissionMessages, caperTwists } from "../../../../messages/games/caper/missions.ts";
import type { Dictionary, Language } from "../../../../messages/language.ts";
import type { PartMission, Program } from "../../../play/missions/mission.ts";
import {
  checkCell,
  checkKinds,
  checkLevel,
  checkNumbers,
  checkRing,
  checkTouch,
  PROBES,
} from "./checks.ts";
import { readScene, type Scene } from "./scene.ts";

function inBoth<Value>(valueIn: (language: Language) => Value): Dictionary<Value> {
  return { en: valueIn("en"), "pt-BR": valueIn("pt-BR") };
}

function mission(
  name: keyof typeof PARTS.en,
  provides: readonly string[],
  topic: keyof typeof caperLessonMessages.en.topics,
  check: PartMission<Scene>["check"],
): PartMission<Scene> {
  return {
    id: `caper-${name}`,
    provides,
    texts: inBoth((language) => ({
      ...caperMissionMessages[language][name],
      ...PARTS[language][name],
    })),
    lesson: {
      game: "caper",
      topic: inBoth((language) => caperLessonMessages[language].topics[topic].title),
    },
    check,
  };
}

export const program: Program<Scene> = {
  given: GIVEN,
  missions: [
    mission("numbers", ["readNumbers"], "numbers", checkNumbers),
    mission("level", ["readLevel"], "numbers", checkLevel),
    mission("cell", ["cellAt"], "numbers", checkCell),
    mission("ring", ["ringAt"], "ring", checkRing),
    mission("kinds", ["KINDS", "kindOf"], "behaviours", checkKinds),
    mission("touch", ["touch"], "behaviours", checkTouch),
  ],
  main: MAIN,
  probes: PROBES,
  twists: caperTwists,
  readScene,
};
