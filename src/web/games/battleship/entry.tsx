import type { VNode } from "preact";
import { Picture } from "../../kit/ui/Picture.tsx";
import type { GameEntry } from "../../play/gameEntry.ts";
import { bestScoreOf } from "../../play/records.ts";

export const battleshipEntry: GameEntry = {
  Art,
  best: () => bestScoreOf("battleship", "lower"),
  load: async () => (await import("./webGame.ts")).webGame,
  loadLab: async () => (await import("./lab.ts")).labGame,
  loadReplayView: async () => (await import("./replay.tsx")).replayView,
  loadLesson: async () => (await import("./lesson/BattleshipLesson.tsx")).BattleshipLesson,
  loadDaily: async () => ({
    puzzles: (await import("../../../games/battleship/daily.ts")).daily,
    texts: (await import("../../../messages/games/battleship/daily.ts")).dailyTexts,
  }),
  loadBackupParts: async () => (await import("./LookFields.tsx")).backupParts,
};

const HULL = "#98a2b8";
const DECK = "#e3e7f0";
const SEA_LINES = [20, 40, 60, 80].map((at) => `M${at} 0v100M0 ${at}h100`).join("");

function Art(): VNode {
  return (
    <Picture>
      <g transform="matrix(.94 .55 -.94 .55 100 52)">
        <rect fill="var(--blue)" fill-opacity="0.2" width="100" height="100" rx="3" />
        <path class="art-blue" stroke-width="0.7" d={SEA_LINES} />
        <path class="art-blue" stroke-width="3" d="m5 62 10 16m0-16L5 78m80-16 10 16m0-16L85 78" />
        <path
          class="art-red"
          stroke-width="4.5"
          d="m44 83 12 14m0-14L44 97m20-14 12 14m0-14L64 97"
        />
      </g>
      <g class="art-hops">
        <path fill={HULL} d="m64 72 4 15 58 33 32 1 8-15Z" />
        <path fill={DECK} d="m64 72 22-12 60 28 20 18-38 1Z" />
        <path fill={HULL} d="M92 56v18l20 11 14-8V59l-20-10Z" />
        <path fill={DECK} d="m92 56 20 11 14-8-20-10Z" />
        <path d="M112 67v18m-3-27V20" />
        <path class="art-red-fill" d="m109 20 22 8-22 8Z" />
        <path stroke-width="4" d="m134 90 16 4" />
        <ellipse fill={HULL} cx="133" cy="91" rx="7" ry="5" />
      </g>
    </Picture>
  );
}
