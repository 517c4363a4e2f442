import type { VNode } from "preact";
import { Picture } from "../../kit/ui/Picture.tsx";
import type { GameEntry } from "../../play/gameEntry.ts";
import "./art.css";

export const tictactoeEntry: GameEntry = {
  Art,
  load: async () => (await import("./webGame.ts")).webGame,
  loadLab: async () => (await import("./lab.ts")).labGame,
  loadReplayView: async () => (await import("./replay.tsx")).replayView,
  loadLesson: async () => (await import("./lesson/TictactoeLesson.tsx")).TictactoeLesson,
  loadDaily: async () => ({
    puzzles: (await import("../../../games/tictactoe/daily/puzzles.ts")).daily,
    texts: (await import("../../../messages/games/tictactoe/daily.ts")).dailyTexts,
  }),
};

function Art(): VNode {
  return (
    <Picture>
      <path class="art-highlight" pathLength="1" d="M36 26 164 154" />
      <path
        stroke-width="3.5"
        d="M75 12q-3 70 0 156M127 11q3 84-1 158M22 64q70-3 157-1M21 117q90 3 158-2"
      />
      <g stroke-width="5">
        <path
          class="art-blue"
          d="m33 22 29 30m0-31L34 53M86 75l29 30m-1-31-28 32m52 22 29 29m0-30-28 31"
        />
        <path
          class="art-red"
          d="M155 21c-24-2-26 32-3 33s23-33-2-32M50 74c-23-1-25 32-2 32s22-33-3-31"
        />
      </g>
    </Picture>
  );
}
