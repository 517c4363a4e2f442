import type { VNode } from "preact";
import { Eyes, Picture } from "../../kit/ui/Picture.tsx";
import type { GameEntry } from "../../play/gameEntry.ts";
import { countStars } from "./campaign/stars.ts";

export const caperEntry: GameEntry = {
  Art,
  best: countStars,
  load: async () => (await import("./webGame.ts")).webGame,
  loadLab: async () => (await import("./lab.ts")).labGame,
  loadReplayView: async () => (await import("./replay.tsx")).replayView,
  loadLesson: async () => (await import("./lesson/CaperLesson.tsx")).CaperLesson,
  loadDaily: async () => ({
    puzzles: (await import("../../../games/caper/daily/puzzles.ts")).daily,
    texts: (await import("../../../messages/games/caper/daily.ts")).dailyTexts,
  }),
  loadBackupParts: async () => (await import("./backupParts.ts")).backupParts,
  loadSetupNamer: async () => (await import("./campaign/catalogue.ts")).nameOfPastLevel,
  resumeKey: "caper:runs",
  valuableKeys: ["caper:levels", "caper:runs", "caper:best-runs", "caper:stars", "caper:traco"],
  routes: {
    "caper/editor": async () => (await import("./editor/EditorScreen.tsx")).EditorScreen,
    "level/*": async (data) => (await import("./editor/SharedLevel.tsx")).loadSharedLevel(data),
  },
};

const STONES = "M8 112h40v30h24v30H8Zm124 30h32V82h28v90h-60Z";

function Art(): VNode {
  return (
    <Picture>
      <path class="art-blue" stroke-width="4.5" stroke-dasharray="0 12" d="M42 62Q92-22 156 84" />
      <path fill="var(--soft-ink)" fill-opacity="0.25" d={STONES} />
      <path stroke="var(--green)" stroke-width="4" d="M9 113h38m2 30h22m94-60h26" />
      <path class="art-red art-red-fill" fill-opacity="0.25" d="M72 142h60v30H72Z" />
      {[87, 117].map((x) => (
        <g key={x} transform={`translate(${x} 159)`}>
          <path d="m5-8q2-6 7-5" />
          <circle fill="#20242e" r="9.5" />
          <circle fill="#ff922b" stroke="none" cx="12" cy="-13" r="2.5" />
        </g>
      ))}
      <path stroke="var(--violet)" stroke-width="3" d="m139 120 18 5-18 6 18 5-18 5" />
      <rect fill="var(--button)" x="134" y="112" width="28" height="7" rx="2" />
      <g class="art-hops">
        <path class="art-blue" stroke-width="11" d="M26 106q8-9 2-24" />
        <Eyes x={29} y={76} />
      </g>
    </Picture>
  );
}
