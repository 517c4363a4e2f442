import type { VNode } from "preact";
import { FLEETS, SHIP_LENGTHS } from "../../../games/battleship/ships.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { ShipIcon } from "./ShipOutline.tsx";
import "./fleetList.css";

interface FleetListProps {
  readonly view: BattleshipView;
  readonly side: "own" | "enemy";
}

/** One side's ships, with the sunk ones crossed out. */
export function FleetList({ view, side }: FleetListProps): VNode {
  const text = inLanguage(battleshipMessages);
  const shots = side === "own" ? view.received : view.shots;
  const fleet = FLEETS[view.setup.fleet];
  return (
    <ul
      class="fleet-list"
      data-long={fleet.length > 3}
      aria-label={side === "own" ? text.ownFleet : text.enemyFleet}
    >
      {fleet.map((kind) => {
        const sunk = shots.some((shot) => shot.ship === kind);
        return (
          <li key={kind} data-sunk={sunk || undefined}>
            <ShipIcon kind={kind} />
            <span class="ship-name">{text.ships[kind]}</span>
            <span class="unseen">
              , {sunk ? text.answers.sunk : text.length(SHIP_LENGTHS[kind])}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
