/** The buttons beside the board: the player's, or those for watching the autopilot. */

import {
  ArrowBigDown,
  ArrowBigLeft,
  ArrowBigRight,
  ArrowBigUp,
  Bot,
  Ghost,
  Hand,
  Minus,
  Plus,
} from "lucide-preact";
import type { VNode } from "preact";
import { DIRECTIONS, type Direction } from "../../../core/grid.ts";
import { PILOTS } from "../../../games/snake/description.ts";
import { PACES } from "../../../games/snake/speeds.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { PauseButton, RestartButton } from "../../play/frame/matchButtons.tsx";
import type { Driver } from "./driver.ts";
import { options, shiftPace } from "./options.ts";
import "./actions.css";

const ICONS = { U: ArrowBigUp, R: ArrowBigRight, D: ArrowBigDown, L: ArrowBigLeft };

export function Actions({ driver, lookButton }: { driver: Driver; lookButton: VNode }): VNode {
  const text = inLanguage(snakeMessages);
  const { phase, playing, piloted, isConfirmingPilot } = driver;
  const hasPad = options.value.pad && !piloted;
  // A thumb that misses the pad must not stop the game.
  const offersPilot = !(hasPad && playing) && driver.allowsHelp;
  const offersRace = phase === "waiting" && driver.canRace;
  const offersLook = phase === "waiting" && !hasPad;
  const offersRestart = phase === "paused" && !isConfirmingPilot && !driver.mustFinish;
  const racing = driver.ghost !== undefined;
  const pilotLabel = isConfirmingPilot ? text.handOver : text.autopilot;
  const controlLabel = piloted ? text.takeOver : pilotLabel;
  // On a second row, Restart would appear under the thumb that has just paused.
  const isCrowded = !piloted && (offersRestart || offersRace || offersLook);

  return (
    <div class="snake-actions stack" data-pad={hasPad}>
      {piloted && <PilotButtons />}
      <div class="snake-buttons row">
        <PauseButton driver={driver} main={!playing} isTight={hasPad || piloted} />
        {offersPilot && (
          <Button
            label={controlLabel}
            icon={piloted ? Hand : Bot}
            word={hasPad || isCrowded ? controlLabel : undefined}
            onClick={() => driver.switchControl()}
          />
        )}
        {offersRestart && <RestartButton onRestart={() => driver.restart()} />}
        {offersRace && (
          <Button
            label={text.race}
            icon={Ghost}
            word={text.ghost}
            pressed={racing}
            onClick={() => driver.restart(!racing)}
          />
        )}
        {offersLook && lookButton}
      </div>
      {hasPad && <Pad onTurn={(turn) => driver.steer(turn)} />}
    </div>
  );
}

function PilotButtons(): VNode {
  const text = inLanguage(snakeMessages);
  const { pilot, pace } = options.value;
  const nextPilot = PILOTS[(PILOTS.indexOf(pilot) + 1) % PILOTS.length];

  return (
    <div class="snake-buttons row">
      <Button
        label={text.options.pilots[pilot]}
        icon={Bot}
        onClick={() => options.set({ pilot: nextPilot })}
      />
      <Button
        label={text.slower}
        icon={Minus}
        iconOnly="always"
        disabled={pace === PACES[0]}
        onClick={() => shiftPace(-1)}
      />
      <Button
        label={text.faster}
        icon={Plus}
        iconOnly="always"
        disabled={pace === PACES.at(-1)}
        onClick={() => shiftPace(1)}
      />
    </div>
  );
}

/** Four arrows on the screen. They answer as the finger lands, since a click comes too late. */
function Pad({ onTurn }: { onTurn: (turn: Direction) => void }): VNode {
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
