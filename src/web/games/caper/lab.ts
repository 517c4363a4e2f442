import example from "../../../../examples/caper.js?raw";
import { cellOfPlace } from "../../../games/caper/helpers.ts";
import { caperGuide } from "../../../messages/games/caper/botGuide.ts";
import { inLanguage } from "../../kit/settings.ts";
import { itsIndex, itsValue } from "../../play/labCells.ts";
import type { LabGame } from "../../play/labGame.ts";
import { wholePane } from "./camera.ts";
import { allSeries, campaign, looseLevels } from "./campaign/catalogue.ts";

export const labGame: LabGame = {
  example,
  guide: caperGuide,
  loadMissions: async () => [(await import("./missions/course.ts")).course],
  presets: () => {
    const shipped = campaign.value.flatMap(({ levels }) => levels);
    const groups = [
      ...allSeries(),
      { title: inLanguage(caperGuide).everyLevel, levels: shipped },
      ...looseLevels.value.map((level) => ({ title: level.title, levels: [level] })),
    ];
    return groups.map(({ title, levels }) => ({
      name: title,
      setups: levels.map(({ map }) => ({ map })),
      levelTitles: levels.map((level) => level.title),
      levelWords: levels.map(({ id, title, map, isOwn }) =>
        isOwn ? { name: `${title}.map`, fileText: map } : { name: id },
      ),
    }));
  },
  // The example gets out of this level, but not in the fewest leaps.
  classSetup: () => ({ map: campaign.value[0].levels[5].map }),
  grids: () => [
    {
      selector: ".caper-board",
      boxIn: (width, height) => wholePane({ width, height }),
      values: {
        place: cellOfPlace,
        "blocks.*": itsIndex,
        "flight.path.*": cellOfPlace,
        "flight.events.*.cell": itsValue,
      },
    },
  ],
};
