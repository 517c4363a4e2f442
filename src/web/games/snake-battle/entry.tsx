import type { VNode } from "preact";
import { Eyes, Picture } from "../../kit/ui/Picture.tsx";
import type { GameEntry } from "../../play/gameEntry.ts";

export const snakeBattleEntry: GameEntry = {
  Art,
  load: async () => (await import("./webGame.ts")).webGame,
  loadReplayView: async () => (await import("./replay.tsx")).replayView,
  loadLab: async () => (await import("./lab.ts")).labGame,
  loadLesson: async () => (await import("./lesson/BattleLesson.tsx")).BattleLesson,
};

const LAWN = { x: 8, y: 6, width: 184, height: 168, rx: 10 };
const SPOTTED_BODY = "M88 150H46q-14 0-14-14V62q0-14 14-14h12";
const STRIPED_BODY = "M116 32h38q14 0 14 14v72q0 14-14 14h-12";

function Art(): VNode {
  return (
    <Picture>
      <rect fill="var(--green)" fill-opacity="0.12" stroke="none" {...LAWN} />
      <path stroke-width="24" d={SPOTTED_BODY} />
      <path stroke="#4cc764" stroke-width="19" d={SPOTTED_BODY} />
      <path stroke="#14632f" stroke-width="8" stroke-dasharray="0 16" d={SPOTTED_BODY} />
      <path class="art-red" d="M76 50h12l5-4m-5 4 5 4" />
      <ellipse fill="#4cc764" cx="62" cy="48" rx="17" ry="14.5" />
      <Eyes x={62} y={38} />

      <path stroke-width="24" d={STRIPED_BODY} />
      <g stroke-width="19">
        <path stroke="#4d9ff7" d={STRIPED_BODY} />
        <path stroke="#16327d" stroke-dasharray="4 9" stroke-linecap="butt" d={STRIPED_BODY} />
      </g>
      <g transform="matrix(-1 0 0 1 200 84)">
        <path class="art-red" d="M76 50h12l5-4m-5 4 5 4" />
        <ellipse fill="#4d9ff7" cx="62" cy="48" rx="17" ry="14.5" />
        <Eyes x={62} y={38} />
      </g>

      <g class="art-hops">
        <path class="art-red-fill" d="M100 79c-17-9-19 22-5 25q5-1 10 0c14-3 12-34-5-25Z" />
        <path fill="#4cc764" d="M100 79q0-12 11-11 0 9-11 11Z" />
      </g>
    </Picture>
  );
}
