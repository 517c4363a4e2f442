/** A match played by lines: one move in, plain text out. */
import { GameError, orRefusal } from "../../core/errors.ts";
import type { Seat } from "../../core/game.ts";
import { Timeline } from "../../core/timeline.ts";
import { createBot } from "../../library.ts";
import { describeError } from "../../messages/errors.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { terminalGameOf } from "../games/registry.ts";
import { print } from "../plainText.ts";
import { joinDrawing } from "../screen/page.ts";
import { language } from "../terminal.ts";
import { heading, lastBoardLines, resultLine, stepLines } from "../transcript.ts";
import { UserError } from "../userError.ts";
import { type Line, linesOf } from "./lines.ts";
import type { TerminalSeat } from "./terminalSeat.ts";

/** As a line, it leaves one move to chance. That is how to get a random placement. */
const RANDOM_MOVE = /^random$/i;

const text = terminalMessages[language];

/** Says whether a move was played before the lines ran out. A person at a keyboard may try again. */
async function playLine(
  lines: AsyncIterator<Line>,
  play: (move: string) => void,
): Promise<boolean> {
  for (let next = await lines.next(); !next.done; next = await lines.next()) {
    const { number, content } = next.value;
    const result: unknown = orRefusal(() => play(content));
    if (!(result instanceof GameError)) return true;

    const cause = describeError(result, language);
    if (!process.stdin.isTTY) throw new UserError(text.onLine(number, cause));
    await print([cause]);
  }
  return false;
}

/** Lines after the end of the game are left unread. */
export async function playByLines(seat: TerminalSeat): Promise<void> {
  const { match, isWatched } = seat;
  const { seed } = seat.plan;
  // With the opponent's seed, it would make the same secret choices as the opponent.
  const chance = createBot(match.game, "random", seed === undefined ? undefined : ~seed >>> 0);
  const timeline = new Timeline(match);
  const lines = linesOf(process.stdin);

  async function playPerson(person: Seat): Promise<boolean> {
    const view = seat.view(person);
    await print(["", ...joinDrawing(terminalGameOf(match).draw(view, {})), ""]);
    return playLine(lines, (move) =>
      seat.play(RANDOM_MOVE.test(move) ? chance(view) : move, person),
    );
  }

  let movesTold = 0;
  await print(heading(match));
  try {
    while (!match.outcome) {
      await seat.waitForWrittenBots();
      const isPersonsTurn = seat.botToMove === undefined;
      const hasMoved = isPersonsTurn ? await playPerson(seat.peopleToMove[0]) : seat.playBot();
      if (!hasMoved) break;

      if (timeline.isMidTurn) continue;
      const failures = seat
        .failuresAfter(movesTold)
        .map((failure) => `${timeline.length}. ${failure}`);
      const told = failures.length > 0 ? failures : stepLines(timeline, timeline.length);
      movesTold = match.moves.length;
      if (told.length > 0) await print(told);
    }
    await seat.plan.writtenBots?.endMatch();
  } finally {
    await lines.return(undefined);
  }

  // An unfinished game's board was just shown, and a replay's board would give its secrets away.
  if (match.outcome || isWatched) await print(lastBoardLines(timeline));
  await print([
    isWatched && !match.outcome ? text.wentNowhere : (seat.finalFailure ?? resultLine(match)),
  ]);
}
