/** The phase in which a seat arranges its fleet. The match gets it only when the player is ready. */

import { Check, Dices, RotateCw } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { RESIGN } from "../../../../core/notation.ts";
import { isEveryoneSeated } from "../../../../core/players.ts";
import { createRandom } from "../../../../core/random.ts";
import {
  type Draft,
  misfitOf,
  randomDraft,
  turned,
  withNextShip,
} from "../../../../games/battleship/draft.ts";
import { formatPlacement } from "../../../../games/battleship/notation.ts";
import { CELL_NAMES } from "../../../../games/battleship/sea.ts";
import { drawSeed } from "../../../../library.ts";
import { describeError } from "../../../../messages/errors.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { describeTurn } from "../../../../messages/games/battleship/sentences.ts";
import { announce } from "../../../kit/announce.ts";
import { REFUSED, TICK } from "../../../kit/commonSounds.ts";
import { device, useControls } from "../../../kit/input/controls.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { GiveUp } from "../../../play/frame/GiveUp.tsx";
import { draftChart, draftOverlay } from "../chart.ts";
import type { PhaseParts, PhaseProps } from "../phase.ts";
import { useFreshSignal } from "../useFreshSignal.ts";
import { saveDraft, savedDraft } from "./savedDraft.ts";

const HINTS = {
  keyboard: "keyboard",
  mouse: "keyboard",
  touch: "pointer",
  gamepad: "gamepad",
} as const;

export function usePlacing(props: PhaseProps, enabled: boolean): PhaseParts {
  const { seat, view, play } = props;
  const text = inLanguage(battleshipMessages);

  // The match's seed is in its recording, so a fleet must never be drawn from that.
  const drawDraft = (): Draft => randomDraft(view.setup, createRandom(drawSeed(), "draft"));
  const draft = useFreshSignal(() => savedDraft(props) ?? drawDraft(), [seat.matchKey, view.seat]);
  const chart = useMemo(() => draftChart(draft.value), [draft.value]);
  const overlay = useMemo(() => draftOverlay(draft.value), [draft.value]);
  const misfit = misfitSentence(draft.value);

  useLayoutEffect(() => {
    if (enabled) saveDraft(props, draft.value);
  }, [enabled, draft.value.ships]);

  function show(next: Draft): void {
    const { kind, cells } = next.ships[next.held];
    const [from, to] = [cells[0], cells[cells.length - 1]].map((cell) => CELL_NAMES[cell]);
    const reason = misfitSentence(next);

    draft.value = next;
    playSound(reason ? REFUSED : TICK);
    announce(`${text.placing.lies(text.ships[kind], from, to)} ${reason ?? ""}`);
  }

  function handIn(): void {
    if (misfitOf(draft.value)) {
      show(draft.value);
      return;
    }
    saveDraft(props, null);
    play(formatPlacement(draft.value.ships.map((ship) => ship.anchor)));
  }

  useControls(
    {
      onCharacter(character, { repeat }) {
        const change = { r: turned, n: withNextShip }[character.toLowerCase()];
        if (change && !repeat) show(change(draft.value));
        return change !== undefined;
      },
      onPress(action, { repeat }) {
        if (action === "pause" && !repeat) handIn();
        if (action !== "secondary" || device.value !== "gamepad") return false;
        if (!repeat) show(withNextShip(draft.value));
        return true;
      },
    },
    enabled,
  );

  const inRoom = seat.session === null;
  return {
    board: { label: text.ownSea, chart, overlay, arranging: { draft, show } },
    status: misfit ? (
      <p class="status-line" data-misfit>
        {misfit}
      </p>
    ) : (
      <>
        <p class="status-line">{describeTurn(view, seat.players, language.value)}</p>
        <p class="controls-hint note">{text.placing[HINTS[device.value]]}</p>
      </>
    ),
    actions: (
      <>
        <Button
          label={text.placing.turn}
          icon={RotateCw}
          word={text.placing.turn}
          onClick={() => show(turned(draft.value))}
        />
        <Button
          label={text.placing.shuffle}
          icon={Dices}
          word={text.placing.shuffle}
          onClick={() => show(drawDraft())}
        />
        {inRoom && (
          <GiveUp disabled={!isEveryoneSeated(seat.players)} onGiveUp={() => play(RESIGN)} />
        )}
        <Button
          main
          label={text.placing.ready}
          icon={Check}
          word={inRoom ? text.placing.ready : undefined}
          disabled={!!misfit}
          onClick={handIn}
        />
      </>
    ),
  };
}

function misfitSentence(draft: Draft): string | null {
  const misfit = misfitOf(draft);
  return misfit && describeError(misfit, language.value);
}
