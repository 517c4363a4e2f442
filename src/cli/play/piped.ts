/** A match played by lines: one move in, plain text out. */
import { GameError, orRefusal } from "../../core/errors.ts";
import type { Bot, Seat } from "../../core/game.ts";
import type { Played } from "../../core/timeline.ts";
import { createBot } from "../../library.ts";
import { describeError } from "../../messages/errors.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { terminalGameOf } from "../games/registry.ts";
import { print } from "../plainText.ts";
import { joinDrawing } from "../screen/page.ts";
import { language } from "../terminal.ts";
import { boardLines, heading, isWorthTelling, moveLine, resultLine } from "../transcript.ts";
import { UserError } from "../userError.ts";
import { type Line, linesOf } from "./lines.ts";
import { positionOf, type Table } from "./table.ts";

/** As a line, it leaves one move to chance. That is how to get a random fleet. */
const RANDOM_MOVE = /^random$/i;

const text = terminalMessages[language];

/** Its seed is not the opponent's, or the two would lay out the same fleet. */
function chanceFor({ match }: Table, seed: number | undefined): Bot<unknown> {
  return createBot(match.game, "random", seed === undefined ? undefined : ~seed >>> 0);
}

async function tell({ match }: Table, move: Played): Promise<void> {
  if (isWorthTelling(match, match.moves.length))
    await print([moveLine(positionOf(match, move), match)]);
}

/** Gives `undefined` once the lines have run out. A person at a keyboard may try again. */
async function playLine(
  lines: AsyncIterator<Line>,
  play: (move: string) => Played,
): Promise<Played | undefined> {
  for (let next = await lines.next(); !next.done; next = await lines.next()) {
    const { number, content } = next.value;
    const result = orRefusal(() => play(content));
    if (!(result instanceof GameError)) return result;

    const cause = describeError(result, language);
    if (!process.stdin.isTTY) throw new UserError(text.onLine(number, cause));
    await print([cause]);
  }
  return undefined;
}

/** Lines after the end of the game are left unread. */
export async function playByLines(table: Table, seed: number | undefined): Promise<void> {
  const { match } = table;
  const chance = chanceFor(table, seed);
  const lines = linesOf(process.stdin);

  async function playPerson(seat: Seat): Promise<Played | undefined> {
    const view = match.view(seat);
    await print(["", ...joinDrawing(terminalGameOf(match).draw(view, {})), ""]);
    return playLine(lines, (move) =>
      table.play(RANDOM_MOVE.test(move) ? chance(view) : move, seat),
    );
  }

  await print(heading(match));
  try {
    while (!match.outcome) {
      const seat = table.botToMove === undefined ? table.personToMove : undefined;
      const move = seat === undefined ? table.playBot() : await playPerson(seat);
      if (!move) break;
      await tell(table, move);
    }
  } finally {
    await lines.return(undefined);
  }

  // An unfinished game's board was just shown, and that of onlookers would give the fleets away.
  const isWatched = table.people.length === 0;
  if (match.outcome || isWatched) await print(boardLines(positionOf(match, null), match));
  await print([isWatched && !match.outcome ? text.wentNowhere : resultLine(match)]);
}
