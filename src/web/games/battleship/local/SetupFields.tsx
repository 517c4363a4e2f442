import type { VNode } from "preact";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Choice, Toggle } from "../../../kit/ui/fields.tsx";
import { NextGame, restartIfIdle } from "../../../play/frame/NextGame.tsx";
import { type BattleshipSession, type Choices, isAsChosen, options } from "./table.ts";

export function SetupFields({ session }: { session: BattleshipSession }): VNode {
  const text = inLanguage(battleshipMessages).options;
  const { opponent, fleet, touching, extraShot } = options.value;
  const restart = (): void => session.restart();

  function choose(changes: Partial<Choices>): void {
    options.set(changes);
    if (!isAsChosen(session.match)) restartIfIdle(session.match, restart);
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
        label={text.extraShotInDuels}
        value={extraShot}
        onChange={(extraShot) => choose({ extraShot })}
      />
      {!isAsChosen(session.match) && <NextGame onStartNow={restart} />}
    </>
  );
}
