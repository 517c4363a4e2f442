import type { VNode } from "preact";
import { Eyes, Picture } from "../../kit/ui/Picture.tsx";
import type { GameEntry } from "../../play/gameEntry.ts";
import "./art.css";

export const snakeEntry: GameEntry = {
  Art,
  load: async () => (await import("./webGame.ts")).webGame,
  loadLab: async () => (await import("./lab.ts")).labGame,
  loadReplayView: async () => (await import("./replay.tsx")).replayView,
  loadLesson: async () => (await import("./lesson/SnakeLesson.tsx")).SnakeLesson,
  loadBackupParts: async () => (await import("./backupParts.ts")).backupParts,
};

const SNAKE_BODY = "M34 146h68q14 0 14-14v-20q0-14-14-14H54q-14 0-14-14V62q0-14 14-14h56";

function Art(): VNode {
  return (
    <Picture>
      <rect class="art-lawn" x="8" y="6" width="184" height="168" rx="10" />
      <path stroke-width="24" d={SNAKE_BODY} />
      <path class="art-snake" stroke-width="19" d={SNAKE_BODY} />
      <path class="art-spots" d={SNAKE_BODY} />
      <path class="art-red" d="M128 50h12l5-4m-5 4 5 4" />
      <ellipse class="art-snake-head" cx="114" cy="48" rx="17" ry="14.5" />
      <Eyes x={114} y={38} />
      <g class="art-hops">
        <path class="art-red-fill" d="M166 39c-17-9-19 22-5 25q5-1 10 0c14-3 12-34-5-25Z" />
        <path class="art-leaf" d="M166 39q0-12 11-11 0 9-11 11Z" />
      </g>
    </Picture>
  );
}
