import { ArrowBigDown, ArrowBigLeft, ArrowBigRight, ArrowBigUp } from "lucide-preact";
import type { VNode } from "preact";
import { DIRECTIONS, type Direction } from "../../../core/grid.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { inLanguage } from "../../kit/settings.ts";

const ICONS = { U: ArrowBigUp, R: ArrowBigRight, D: ArrowBigDown, L: ArrowBigLeft };

/** Four arrows on the screen. They answer as the finger lands, since a click comes too late. */
export function Pad({ onTurn }: { onTurn: (turn: Direction) => void }): VNode {
  const text = inLanguage(snakeMessages);
  return (
    <div class="snake-pad">
      {DIRECTIONS.map((turn) => {
        const Icon = ICONS[turn];
        return (
          <button
            key={turn}
            type="button"
            class="button"
            style={{ gridArea: turn }}
            aria-label={text.go(text.directions[turn])}
            onPointerDown={() => onTurn(turn)}
            onClick={(event) => {
              const isFromKeyboard = event.detail === 0;
              if (isFromKeyboard) onTurn(turn);
            }}
          >
            <Icon size={28} aria-hidden="true" />
          </button>
        );
      })}
    </div>
  );
}
