import { Eye, EyeOff } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Seat } from "../../../core/game.ts";
import { peopleAmong } from "../../../core/players.ts";
import type { BattleshipView, Shot } from "../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { ownShotSentence } from "../../../messages/games/battleship/sentences.ts";
import { announce } from "../../kit/announce.ts";
import { useControls } from "../../kit/input/controls.ts";
import { useListening } from "../../kit/input/useListening.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { PageSeat } from "../../play/webGame.ts";
import { useFreshSignal } from "./useFreshSignal.ts";
import "./handover.css";

/** How long a player sees their shot's answer before the cover comes down. */
const LINGER_MS = { water: 1300, hit: 1600, sunk: 2600 } as const;

interface Handover {
  /** Whose view is on the screen, or will be when the cover is lifted. */
  readonly seat: Seat;
  readonly isCovered: boolean;
  cover(): void;
  lift(): void;
}

interface CoverProps {
  /** Who is to take the device. */
  readonly name: string;
  /** The shot that ended the last turn. Both players may know its answer. */
  readonly lastShot: Shot | undefined;
  readonly onLift: () => void;
}

/** Hides the seas while the device changes hands. */
export function Cover({ name, lastShot, onLift }: CoverProps): VNode {
  const text = inLanguage(battleshipMessages).cover;
  // The last player's press must not show them the other fleet.
  const listening = useListening();

  useEffect(() => {
    announce(text.title(name));
  }, []);

  useControls(
    {
      onPress(action, { repeat }) {
        if (action === "primary" && !repeat) onLift();
      },
    },
    listening,
  );

  return (
    <div class="cover card">
      <EyeOff size={56} aria-hidden="true" />
      <h2>{text.title(name)}</h2>
      <p>
        {lastShot && ownShotSentence(lastShot, inLanguage(battleshipMessages))} {text.noPeeking}
      </p>
      <Button main label={text.lift(name)} icon={Eye} disabled={!listening} onClick={onLift} />
    </div>
  );
}

/**
 * Which of two people holds the device. Nobody knows who is looking after a reload, a restart or a
 * move in another tab, so each of those brings the cover down.
 */
export function useHandover(seat: PageSeat<unknown, BattleshipView>): Handover {
  const twoPeople = peopleAmong(seat.players).length > 1;
  const due = seat.peopleToMove.at(0);
  const holder = useFreshSignal<Seat | null>(() => null, [seat.matchKey]);
  const turnIsOver =
    twoPeople && due !== undefined && holder.value !== null && holder.value !== due;

  function cover(): void {
    holder.value = null;
  }

  useEffect(() => {
    if (!turnIsOver) return;
    const answer = seat.view(due).received.at(-1)?.answer ?? "water";
    const timer = setTimeout(cover, LINGER_MS[answer]);
    return () => clearTimeout(timer);
  }, [turnIsOver, holder]);

  return {
    seat: twoPeople ? (holder.value ?? due ?? 0) : seat.ownSeat,
    isCovered: twoPeople && due !== undefined && holder.value === null,
    cover,
    lift(): void {
      holder.value = due ?? null;
    },
  };
}
