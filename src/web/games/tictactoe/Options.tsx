import type { VNode } from "preact";
import { LINES, SIDES } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Choice, Slider } from "../../kit/ui/fields.tsx";
import { NextGame } from "../../play/frame/NextGame.tsx";
import { chosenSetup, longestLine, options } from "./table.ts";

interface OptionsProps {
  /** The game in progress is of another kind than the options ask for. */
  readonly waiting: boolean;
  readonly onChange: () => void;
  readonly onStartNow: () => void;
}

export function Options({ waiting, onChange, onStartNow }: OptionsProps): VNode {
  const text = inLanguage(tictactoeMessages);
  const chosen = options.value;
  const setup = chosenSetup();

  function choose(changes: Partial<typeof chosen>): void {
    options.set(changes);
    onChange();
  }

  function slider(key: "width" | "height" | "line", min: number, max: number): VNode {
    return (
      <Slider
        label={text.custom[key](setup[key])}
        min={min}
        max={max}
        step={1}
        value={setup[key]}
        onChange={(value) => choose({ [key]: value })}
      />
    );
  }

  const starters = chosen.opponent === "person" ? text.startersOfTwo : text.starters;
  return (
    <>
      <Choice
        label={text.board}
        choices={text.boards}
        value={chosen.board}
        onChange={(board) => choose({ board })}
      />
      {chosen.board === "custom" && (
        <div>
          {slider("width", SIDES.min, SIDES.max)}
          {slider("height", SIDES.min, SIDES.max)}
          {slider("line", LINES.min, longestLine(setup))}
        </div>
      )}
      <Choice
        label={text.opponent}
        choices={text.opponents}
        value={chosen.opponent}
        onChange={(opponent) => choose({ opponent })}
      />
      <Choice
        label={text.starter}
        choices={starters}
        value={chosen.starter}
        onChange={(starter) => choose({ starter })}
      />
      {waiting && <NextGame onStartNow={onStartNow} />}
    </>
  );
}
