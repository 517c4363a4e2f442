import { Crosshair, Swords } from "lucide-preact";
import type { VNode } from "preact";
import type { BattleshipChoices } from "../../../games/battleship/description.ts";
import { battleship } from "../../../games/battleship/game.ts";
import { FLEETS } from "../../../games/battleship/ships.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { useControls } from "../../kit/input/controls.ts";
import { inLanguage } from "../../kit/settings.ts";
import { entryKeys } from "../../kit/storage.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { choicesOf } from "../../play/choices.ts";
import { records } from "../../play/records.ts";
import type { Session } from "../../play/session.ts";
import { ShipIcon } from "./flatShips.tsx";
import "./firstChoice.css";

/** Whether this player has never chosen an option, finished a game or begun this one. */
export function isFirstVisit(session: Session): boolean {
  const { key, value: chosen } = choicesOf(battleship);
  const isUntouched = session.plan.followsChoices === true && session.match.moves.length === 0;
  const hasPlayed = battleship.id in records.value;
  return isUntouched && chosen.opponent === "solo" && !hasPlayed && !entryKeys().includes(key);
}

/** Asks a newcomer how to play, since a sea that is searched alone can long show no ship. */
export function FirstChoice({ session }: { session: Session }): VNode {
  const text = inLanguage(battleshipMessages).firstChoice;

  function choose(opponent: BattleshipChoices["opponent"]): void {
    choicesOf(battleship).set({ opponent });
    session.restart();
  }

  useControls({
    onPress(action, { repeat }) {
      if (action === "primary" && !repeat) choose("easy");
      if (action === "secondary" && !repeat) choose("solo");
    },
  });

  return (
    <section class="first-choice card" aria-label={text.title}>
      <div class="fleet-list row">
        {FLEETS.small.map((kind) => (
          <ShipIcon key={kind} kind={kind} />
        ))}
      </div>
      <h2>{text.title}</h2>
      <Button main label={text.duel} icon={Swords} onClick={() => choose("easy")} />
      <p class="note">{text.aboutDuel}</p>
      <Button label={text.solo} icon={Crosshair} onClick={() => choose("solo")} />
      <p class="note">{text.aboutSolo}</p>
    </section>
  );
}
