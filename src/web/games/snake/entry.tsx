import type { VNode } from "preact";
import { Eyes, Picture } from "../../kit/ui/Picture.tsx";
import type { GameEntry } from "../../play/gameEntry.ts";
import { bestScoreOf } from "../../play/records.ts";

export const snakeEntry: GameEntry = {
  Art,
  best: () => bestScoreOf("snake", "higher"),
  load: async () => (await import("./webGame.ts")).webGame,
  loadLab: async () => (await import("./lab.ts")).labGame,
  loadReplayView: async () => (await import("./replay.tsx")).replayView,
  loadLesson: async () => (await import("./lesson/SnakeLesson.tsx")).SnakeLesson,
  loadDaily: async () => ({
    puzzles: (await import("../../../games/snake/daily.ts")).daily,
    texts: (await import("../../../messages/games/snake/daily.ts")).dailyTexts,
  }),
  loadBackupParts: async () => (await import("./backupParts.ts")).backupParts,
};

const SKIN = "#51cf66";
const LAWN = { x: 8, y: 6, width: 184, height: 168, rx: 10 };
const SNAKE_BODY = "M34 146h68q14 0 14-14v-20q0-14-14-14H54q-14 0-14-14V62q0-14 14-14h56";

function Art(): VNode {
  return (
    <Picture>
      <rect fill="var(--green)" fill-opacity="0.12" stroke="none" {...LAWN} />
      <path stroke-width="24" d={SNAKE_BODY} />
      <path stroke={SKIN} stroke-width="19" d={SNAKE_BODY} />
      <path stroke="#1f7a3d" stroke-width="4.5" stroke-dasharray="0 13" d={SNAKE_BODY} />
      <path class="art-red" d="M128 50h12l5-4m-5 4 5 4" />
      <ellipse fill={SKIN} cx="114" cy="48" rx="17" ry="14.5" />
      <Eyes x={114} y={38} />
      <g class="art-hops">
        <path class="art-red-fill" d="M166 39c-17-9-19 22-5 25q5-1 10 0c14-3 12-34-5-25Z" />
        <path fill={SKIN} d="M166 39q0-12 11-11 0 9-11 11Z" />
      </g>
    </Picture>
  );
}
