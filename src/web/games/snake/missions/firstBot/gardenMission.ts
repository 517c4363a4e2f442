/** Makes a mission out of gardens: it is won when one bot eats the apples in all of them. */
import {
  type GardenTexts,
  gardenMessages,
} from "../../../../../messages/games/snake/firstBot/garden.ts";
import { snakeLessonMessages } from "../../../../../messages/games/snake/lesson.ts";
import {
  type Dictionary,
  inEachLanguage,
  type Language,
} from "../../../../../messages/language.ts";
import { describeNoStep } from "../../../../play/missions/botSteps.ts";
import type { BotMission, FailureTexts, PupilCode } from "../../../../play/missions/mission.ts";
import { showValue } from "../../../../play/missions/values.ts";
import { type Garden, playGarden, type Run, readGardens, unplayed } from "./garden.ts";

/** What is written over the board: each cell's number, or the x of columns and the y of rows. */
export type Labels = "cells" | "axes";

export interface GardenScene {
  readonly runs: readonly Run[];
  readonly stepLimit: number;
  readonly labels?: Labels;
}

interface GardenPlan {
  readonly id: string;
  readonly texts: Dictionary<GardenTexts>;
  readonly topic: keyof typeof snakeLessonMessages.en.topics;
  /** Too few for a snake to find the apples by sweeping the board. */
  readonly stepLimit: number;
  readonly labels?: Labels;
  /** For `readGardens`. */
  readonly drawing: string;
}

export interface GardenMission extends BotMission<GardenScene> {
  readonly gardens: readonly Garden[];
}

export function gardenMission(plan: GardenPlan): GardenMission {
  const { id, texts, topic, stepLimit, labels } = plan;
  const gardens = readGardens(plan.drawing);

  async function perform(code: PupilCode): Promise<GardenScene> {
    const runs = gardens.map(unplayed);
    for (const [index, garden] of gardens.entries()) {
      runs[index] = await playGarden(code, garden, stepLimit);
      // Code that hangs would keep the pupil waiting again on every board.
      if (runs[index].noStep?.kind === "failed") break;
    }
    return { runs, stepLimit, labels };
  }

  return {
    id,
    texts,
    gardens,
    lesson: {
      game: "snake",
      topic: inEachLanguage((language) => snakeLessonMessages[language].topics[topic].title),
    },
    opening: () => ({ runs: gardens.map(unplayed), stepLimit, labels }),
    perform,
    async check(code) {
      const scene = await perform(code);
      const index = failedIndex(scene);
      if (index < 0) return null;

      // Played last, this run is the one whose printed lines the screen shows.
      const run = await playGarden(code, gardens[index], stepLimit);
      const describe = (language: Language): FailureTexts => ({
        asked: gardenMessages[language].asked(index + 1, gardens.length),
        expected: gardenMessages[language].expected(run.garden.apples.length, stepLimit),
        ...describeLoss(run, texts[language].advice, language),
      });
      return { scene, texts: inEachLanguage(describe) };
    },
  };
}

/** The run to tell the pupil of: one that ended in an error, or else the first lost. -1 if none. */
export function failedIndex({ runs }: GardenScene): number {
  const broken = runs.findIndex(({ noStep }) => noStep?.kind === "failed");
  return broken >= 0 ? broken : runs.findIndex(({ hasWon }) => hasWon === false);
}

function describeLoss(
  { garden, views, noStep, reversal }: Run,
  usualAdvice: string,
  language: Language,
): Pick<FailureTexts, "got" | "advice"> {
  const text = gardenMessages[language];
  const { steps, crash, direction, score } = views[views.length - 1];
  if (noStep?.kind === "silent") {
    const { got, advice } = describeNoStep(noStep, steps + 1, language);
    return { got, advice: `${advice} ${usualAdvice}` };
  }
  if (noStep) return describeNoStep(noStep, steps + 1, language);

  const got = crash
    ? text.crashed(steps + 1, text.ways[direction], text.obstacles[crash.into])
    : text.wandered(steps, garden.apples.length - score);
  if (!reversal) return { got, advice: usualAdvice };
  return {
    got,
    advice: `${text.reversed(reversal.step, showValue(reversal.move))} ${usualAdvice}`,
  };
}
