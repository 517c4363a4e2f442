/** The setups that a bot can be tried on. The first of each game is the quickest to test. */

import { battleship } from "../../../../games/battleship/game.ts";
import type { GameId } from "../../../../games/registry.ts";
import { SIDES } from "../../../../games/snake/description.ts";
import { PRESETS } from "../../../../games/tictactoe/description.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { snakeMessages } from "../../../../messages/games/snake/play.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { replayMessages } from "../../../../messages/replay.ts";
import { allSeries, campaign, looseLevels } from "../../../games/caper/campaign/catalogue.ts";
import { inLanguage } from "../../../kit/settings.ts";

const [FEW, MANY, MOST] = [20, 100, 500];
export const TEST_SIZES = [FEW, MANY, MOST];

export interface Course {
  readonly title: string;
  readonly setups: readonly unknown[];
  /** As many matches as a test can play in seconds. */
  readonly testSize: number;
  /** In Caper, where each match of a test is another level. */
  readonly levelTitles?: readonly string[];
}

function tictactoeCourses(): Course[] {
  return Object.values(PRESETS).map((setup) => ({
    title: `${setup.width}×${setup.height} · ${inLanguage(replayMessages).inALine(setup.line)}`,
    setups: [setup],
    testSize: setup === PRESETS.classic ? MANY : FEW,
  }));
}

function snakeCourses(): Course[] {
  const modes = Object.entries(inLanguage(snakeMessages).options.modes);
  return SIDES.flatMap((side) =>
    modes.map(([mode, name]) => ({
      title: `${side}×${side} · ${name}`,
      setups: [{ width: side, height: side, mode }],
      testSize: FEW,
    })),
  );
}

function caperCourses(): Course[] {
  const shipped = campaign.value.flatMap(({ levels }) => levels);
  const groups = [
    ...allSeries(),
    { title: inLanguage(botMessages).wholeCampaign, levels: shipped },
    ...looseLevels.value.map((level) => ({ title: level.title, levels: [level] })),
  ];
  return groups.map(({ title, levels }) => ({
    title,
    setups: levels.map(({ map }) => ({ map })),
    testSize: levels.length,
    levelTitles: levels.map((level) => level.title),
  }));
}

function battleshipCourses(): Course[] {
  const { fleets, apart } = inLanguage(battleshipMessages).options;
  return Object.entries(inLanguage(botMessages).modes).flatMap(([mode, modeName]) =>
    [true, false].flatMap((touching) =>
      Object.entries(fleets).map(([fleet, fleetName]) => ({
        title: [modeName, fleetName, ...(touching ? [] : [apart])].join(" · "),
        setups: [battleship.parseSetup({ mode, fleet, touching })],
        testSize: mode === "solo" ? MANY : FEW,
      })),
    ),
  );
}

export const coursesOf: Readonly<Record<GameId, () => Course[]>> = {
  tictactoe: tictactoeCourses,
  snake: snakeCourses,
  caper: caperCourses,
  battleship: battleshipCourses,
};
