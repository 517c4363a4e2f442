import { isLasting } from "../../../../../arena/league.ts";
import type { Fault } from "../../../../../arena/referee.ts";
import type { Result, Tournament } from "../../../../../formats/tournament.ts";
import { Hall } from "./hall.ts";

/**
 * Any match's recording. One that was too long to keep is played again from its seeds, in sandboxes.
 * It is `null` if the match then ends otherwise, as it may with a bot that reads the clock.
 */
export async function recordingOf(tournament: Tournament, result: Result): Promise<string | null> {
  if (result.recording) return result.recording;

  const { scheduled, forfeits } = result;
  const absences = scheduled.seats.map((_, seat) => {
    const fault = forfeits.find((forfeit) => forfeit.seat === seat)?.fault;
    return fault && isLasting(fault) ? (fault as Fault) : null;
  });
  const hall = new Hall(tournament);
  try {
    const again = await hall.book(scheduled, 0, ({ play }) => play(absences));
    const isSame =
      `${again.outcome.winners}` === `${result.outcome.winners}` &&
      again.outcome.score === result.outcome.score &&
      again.effort.every(({ moves }, seat) => moves === result.effort[seat]?.moves);
    return isSame ? (again.recording ?? null) : null;
  } finally {
    hall.close();
  }
}
