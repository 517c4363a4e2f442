import type { VNode } from "preact";
import type { BattleshipSetup } from "../../../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../../../games/battleship/view.ts";
import { botMessages } from "../../../../../messages/lab/bot.ts";
import { FLIGHT_MS } from "../../../../games/battleship/chart.ts";
import { SeatScreen } from "../../../../games/battleship/SeatScreen.tsx";
import { inLanguage } from "../../../../kit/settings.ts";
import { describeProblem } from "../wording.ts";
import type { Workshop } from "../workshop.ts";
import { useDuel } from "./duel.ts";

const PAUSE_MS = FLIGHT_MS + 500;

export function BattleshipDuel({ workshop }: { workshop: Workshop }): VNode {
  const { yourBot } = inLanguage(botMessages);
  const [duel, startNext] = useDuel<BattleshipSetup, BattleshipView>(workshop, PAUSE_MS);
  const { view } = duel;
  const problem = workshop.duelProblem.value;

  return (
    <SeatScreen
      view={view}
      matchKey={duel}
      names={{ enemy: yourBot }}
      // A second press may come before the screen has caught up with the first.
      onMove={(move) => duel.view === view && duel.play(move)}
      subtitle={yourBot}
      stats={[]}
      ending={{ news: problem ? describeProblem(problem) : undefined, onAgain: startNext }}
    />
  );
}
