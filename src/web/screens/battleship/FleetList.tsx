import type { VNode } from "preact";
import { FLEETS, SHIP_LENGTHS } from "../../../games/battleship/ships.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../messages/battleship.ts";
import { inLanguage } from "../../kit/settings.ts";
import { ShipIcon } from "./ShipOutline.tsx";
import "./fleetList.css";

/** The enemy's ships, with the sunk ones crossed out. */
export function FleetList({ view }: { view: BattleshipView }): VNode {
  const text = inLanguage(battleshipMessages);
  return (
    <ul class="fleet-list" aria-label={text.enemyFleet}>
      {FLEETS[view.setup.fleet].map((kind) => {
        const sunk = !view.afloat.includes(kind);
        return (
          <li key={kind} data-sunk={sunk || undefined}>
            <ShipIcon kind={kind} />
            {text.ships[kind]}
            <span class="unseen">
              , {sunk ? text.answers.sunk : text.length(SHIP_LENGTHS[kind])}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
