import type { VNode } from "preact";
import { SIDES } from "../../../games/snake/presets.ts";
import { SPEEDS } from "../../../games/snake/speeds.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Choice, Toggle } from "../../kit/ui/fields.tsx";
import { NextGame, restartIfIdle } from "../../play/frame/NextGame.tsx";
import type { Driver } from "./driver.ts";
import { type Choices, options } from "./options.ts";
import { isAsChosen } from "./plan.ts";

const SIDE_LABELS = Object.fromEntries(SIDES.map((side) => [side, `${side}×${side}`]));

export function OptionFields({ driver }: { driver: Driver }): VNode {
  const text = inLanguage(snakeMessages).options;
  const { side, mode, speed, pad, pilot } = options.value;
  const restart = (): void => driver.restart();

  function choose(changes: Partial<Choices>): void {
    options.set(changes);
    if (!isAsChosen(driver.match)) restartIfIdle(driver.match, restart);
  }

  const padField = <Toggle label={text.pad} value={pad} onChange={(pad) => options.set({ pad })} />;
  if (driver.inChallenge) return padField;

  return (
    <>
      <Choice<string>
        label={text.side}
        choices={SIDE_LABELS}
        value={`${side}`}
        onChange={(chosen) => choose({ side: SIDES.find((side) => `${side}` === chosen) })}
      />
      <Choice
        label={text.mode}
        choices={text.modes}
        value={mode}
        onChange={(mode) => choose({ mode })}
      />
      <Choice<string>
        label={text.speed}
        choices={text.speeds}
        value={`${speed}`}
        onChange={(chosen) => choose({ speed: SPEEDS.find((speed) => `${speed}` === chosen) })}
      />
      <Choice
        label={text.pilot}
        choices={text.pilots}
        value={pilot}
        onChange={(pilot) => options.set({ pilot })}
      />
      {padField}
      {!isAsChosen(driver.match) && <NextGame onStartNow={restart} />}
    </>
  );
}
