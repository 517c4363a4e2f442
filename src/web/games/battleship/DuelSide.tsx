import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Board } from "./Board.tsx";
import { ownChart } from "./chart.ts";
import { FleetList } from "./FleetList.tsx";

interface DuelSideProps {
  readonly view: BattleshipView;
  /** The view without a shot that is still in the air. */
  readonly landed: BattleshipView;
}

/** Beside the enemy's sea in a duel: this seat's own, and how both fleets stand. */
export function DuelSide({ view, landed }: DuelSideProps): VNode {
  const text = inLanguage(battleshipMessages);
  const chart = useMemo(() => ownChart(view), [view]);
  const underFire = landed.phase === "shooting" && !landed.toMove.includes(view.seat);

  return (
    <div class="duel-side">
      <div class="own-sea" data-under-fire={underFire}>
        <Board flat label={text.ownSea} chart={chart} />
      </div>
      <div class="fleets">
        <FleetReport view={landed} side="enemy" />
        <FleetReport view={landed} side="own" />
      </div>
    </div>
  );
}

function FleetReport({ view, side }: { view: BattleshipView; side: "own" | "enemy" }): VNode {
  const text = inLanguage(battleshipMessages);
  const last = (side === "own" ? view.received : view.shots).at(-1);
  return (
    <div>
      <p>
        <strong>{side === "own" ? text.ownFleet : text.enemyFleet}</strong>
        <span>{last ? `${last.cell}: ${text.answers[last.answer]}` : text.noShots}</span>
      </p>
      <FleetList view={view} side={side} />
    </div>
  );
}
