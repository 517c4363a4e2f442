import { useEffect } from "preact/hooks";
import type { Seat } from "../../../../core/game.ts";
import { peopleAmong } from "../../../../core/players.ts";
import type { BattleshipView } from "../../../../games/battleship/view.ts";
import type { PageSeat } from "../../../play/webGame.ts";
import { useFreshSignal } from "../useFreshSignal.ts";

/** How long a player sees their shot's answer before the cover comes down. */
const LINGER_MS = { water: 1300, hit: 1600, sunk: 2600 } as const;

interface Handover {
  /** Whose view is on the screen, or will be when the cover is lifted. */
  readonly seat: Seat;
  readonly isCovered: boolean;
  cover(): void;
  lift(): void;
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
