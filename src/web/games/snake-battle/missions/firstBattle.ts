/** The pupil's bot meets `easy` in a fixed set of matches. */
import { seededBot } from "../../../../core/bots.ts";
import { Match } from "../../../../core/match.ts";
import { snakeBattle } from "../../../../games/snake-battle/game.ts";
import type { SnakeBattleView } from "../../../../games/snake-battle/rules.ts";
import { describeExit } from "../../../../messages/games/snake-battle/board.ts";
import { battleLessonMessages } from "../../../../messages/games/snake-battle/lesson.ts";
import {
  battleMissionMessages,
  MATCH_COUNT,
  WINS_NEEDED,
} from "../../../../messages/games/snake-battle/mission.ts";
import { inEachLanguage, type Language } from "../../../../messages/language.ts";
import { askForStep, describeNoStep, type NoStep } from "../../../play/missions/botSteps.ts";
import type { BotMission, FailureTexts, PupilCode } from "../../../play/missions/mission.ts";

const SETUP = { width: 7, height: 7, players: 2, mode: "walls" };
export const PUPIL = 0;
export const RIVAL = 1;

export interface Duel {
  /** The start, and the view after each turn. */
  readonly views: readonly SnakeBattleView[];
  /** `null` if no bot has played. */
  readonly hasWon: boolean | null;
  readonly noStep?: NoStep;
}

export interface BattleScene {
  /** In the order of their seeds, from 1. */
  readonly duels: readonly Duel[];
  /** The index of the one to act out. */
  readonly shown: number;
}

function unplayedDuels(): Duel[] {
  return Array.from({ length: MATCH_COUNT }, (_, index) => ({
    views: [new Match(snakeBattle, SETUP, index + 1).view(PUPIL)],
    hasWon: null,
  }));
}

async function playDuel(code: PupilCode, seed: number): Promise<Duel> {
  const match = new Match(snakeBattle, SETUP, seed);
  const easy = seededBot(snakeBattle, "easy", seed);
  const views = [match.view(PUPIL)];

  await code.load(seed);
  while (!match.outcome) {
    const move = await askForStep(code, match.view(PUPIL));
    if (typeof move !== "string") return { views, hasWon: false, noStep: move };

    match.play(move, PUPIL);
    match.play(easy(match.view(RIVAL)), RIVAL);
    views.push(match.view(PUPIL));
  }
  return { views, hasWon: !match.view(PUPIL).snakes[PUPIL].out };
}

export function winsIn(duels: readonly Duel[]): number {
  return duels.filter(({ hasWon }) => hasWon).length;
}

/** A bot that gives no move plays no further. One that wins too few is shown its first loss. */
async function playDuels(code: PupilCode): Promise<BattleScene> {
  const duels = unplayedDuels();
  for (const index of duels.keys()) {
    duels[index] = await playDuel(code, index + 1);
    if (duels[index].noStep) return { duels, shown: index };
  }
  const hasPassed = winsIn(duels) >= WINS_NEEDED;
  return { duels, shown: duels.findIndex(({ hasWon }) => hasWon === hasPassed) };
}

/** What would help most, going by how all the matches ended. */
function weaknessIn(duels: readonly Duel[]): "eat" | "room" | "heads" {
  const ends = duels.map(({ views }) => views[views.length - 1].snakes);
  const grown = (seat: number): number =>
    ends.reduce((sum, snakes) => sum + (snakes[seat].exit?.length ?? snakes[seat].body.length), 0);

  const waysOut = ends.flatMap((snakes) => snakes[PUPIL].out ?? []);
  const crashes = waysOut.filter((way) => way !== "head" && way !== "hunger");
  if (crashes.length > waysOut.length / 2) return "room";
  return grown(PUPIL) < grown(RIVAL) ? "eat" : "heads";
}

function describeFailure({ duels, shown }: BattleScene, language: Language): FailureTexts {
  const text = battleMissionMessages[language];
  const { views, noStep } = duels[shown];
  const task = { asked: text.asked(shown + 1), expected: text.expected };
  if (noStep) {
    const { got, advice = text.advice.oldFields } = describeNoStep(noStep, views.length, language);
    return { ...task, got, advice };
  }

  const exit = describeExit(views[views.length - 1], PUPIL, language);
  return { ...task, got: text.got(winsIn(duels), exit), advice: text.advice[weaknessIn(duels)] };
}

/** The matches take a while, so the check judges those that were just played for the board. */
const performances = new WeakMap<PupilCode, BattleScene>();

export const firstBattle: BotMission<BattleScene> = {
  id: "first-battle",
  texts: inEachLanguage((language) => battleMissionMessages[language].mission),
  lesson: {
    game: "snake-battle",
    topic: inEachLanguage((language) => battleLessonMessages[language].topics.territory.title),
  },
  keepAsBotOf: "snake-battle",
  opening: () => ({ duels: unplayedDuels(), shown: 0 }),
  async perform(code) {
    const scene = await playDuels(code);
    performances.set(code, scene);
    return scene;
  },
  async check(code) {
    const scene = performances.get(code) ?? (await playDuels(code));
    if (scene.duels[scene.shown].hasWon) return null;

    // Played last, this match is the one whose printed lines and error the screen shows.
    await playDuel(code, scene.shown + 1);
    return { scene, texts: inEachLanguage((language) => describeFailure(scene, language)) };
  },
};
