import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { battleshipMessages } from "../../../../messages/battleship.ts";
import { announce } from "../../../kit/announce.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Choice, Toggle } from "../../../kit/ui/fields.tsx";
import { type BattleshipSession, type Choices, isAsChosen, options } from "./table.ts";

/** A choice takes effect at once, unless that would cost a game in progress. */
export function SetupFields({ session }: { session: BattleshipSession }): VNode {
  const text = inLanguage(battleshipMessages).options;
  const { opponent, fleet, touching, extraShot } = options.value;

  function choose(changes: Partial<Choices>): void {
    options.set(changes);
    const { match } = session;
    if (isAsChosen(match)) return;

    if (match.moves.length === 0 || match.outcome) session.restart();
    else announce(text.nextGame);
  }

  return (
    <>
      <Choice
        label={text.opponent}
        choices={text.opponents}
        value={opponent}
        onChange={(opponent) => choose({ opponent })}
      />
      <Choice
        label={text.fleet}
        choices={text.fleets}
        value={fleet}
        onChange={(fleet) => choose({ fleet })}
      />
      <Toggle
        label={text.touching}
        value={touching}
        onChange={(touching) => choose({ touching })}
      />
      <Toggle
        label={text.extraShot}
        value={extraShot}
        disabled={opponent === "solo"}
        onChange={(extraShot) => choose({ extraShot })}
      />
      {!isAsChosen(session.match) && (
        <div class="next-game card">
          <p>{text.nextGame}</p>
          <Button label={text.startNow} icon={RotateCcw} onClick={() => session.restart()} />
        </div>
      )}
    </>
  );
}
