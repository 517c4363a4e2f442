/** Ships as flat outlines, and the list of a fleet. */
import type { VNode } from "preact";
import { FLEETS, SHIP_LENGTHS, type ShipKind } from "../../../games/battleship/ships.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import "./fleetList.css";

/** Drawing units to a cell. */
export const CELL = 10;

/** From the side, one cell high and as many long as the ship. */
export const OUTLINES: Readonly<Record<ShipKind, string>> = {
  boat: "M1 6h5V3h2v3h1V2h5v4h5l-3 3.5H2z",
  carrier: "M1 5h14V2.5h2V.8h1v1.7h2V5h9v1.2l-3 3.3H3L1 6.2z",
  destroyer: "M1 6.5h4V5h3v1.5h4V2.5h2.5v4h2V2h2.5v4.5h2V3h6v3.5h3V5h3v1.5h6l-3.5 3H2z",
  submarine: "M1 3.5l3 2.5q2-1 8-1l1-3h2V.8h2.5v.7H16V2h2v3h7q4 .3 4 2.2t-4 2.3H10L4 8.5l-3 1z",
  battleship:
    "M1 6h5V4.5L3 3.5h8V6h3V4.5h3v-3h3v3h3V2h1.5V.6h3V2H29v2.5h2V3h7l-3 1v2h2V4.5h7l-3 1V6h8l-3 3.5H2z",
};

export interface FleetListProps {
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
      class="fleet-list row"
      data-long={fleet.length > 3}
      aria-label={side === "own" ? text.ownFleet : text.enemyFleet}
    >
      {fleet.map((kind) => {
        const sunk = shots.some((shot) => shot.ship === kind);
        return (
          <li class="bar" key={kind} data-sunk={sunk || undefined}>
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

/** A ship over one dash for each cell that it covers. */
export function ShipIcon({ kind }: { kind: ShipKind }): VNode {
  const length = SHIP_LENGTHS[kind];
  return (
    <svg viewBox={`0 0 ${length * CELL} 14`} style={{ "--length": length }} aria-hidden="true">
      <path class="ship-outline" d={OUTLINES[kind]} />
      <path class="ship-cells" d={`M2 12.5${"h6m4 0".repeat(length)}`} />
    </svg>
  );
}
