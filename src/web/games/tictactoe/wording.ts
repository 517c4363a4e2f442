/** The screen's sentences about a position. */
import type { Outcome, Seat } from "../../../core/game.ts";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { EndingWords } from "../../play/frame/Ending.tsx";
import type { Table } from "./table.ts";
import type { Notes } from "./useCoach.ts";

export function nameOfSeat(table: Table, seat: Seat): string {
  const text = inLanguage(tictactoeMessages);
  if (table.opponent === "person") return text.person(seat === table.seat ? 1 : 2, MARKS[seat]);
  return seat === table.seat ? text.you : text.bot;
}

export function describeTurn({ turn }: TictactoeView, table: Table): string {
  const text = inLanguage(tictactoeMessages);
  if (table.opponent === "person") return text.turnOf(nameOfSeat(table, turn));
  return turn === table.seat ? text.yourTurn(MARKS[turn]) : text.thinking;
}

/** Explains the coach's signs, and owns up where they prove nothing. */
export function describeVerdicts({ verdicts }: Notes): string | undefined {
  if (!verdicts) return undefined;
  const { legends } = inLanguage(tictactoeMessages);
  const given = verdicts.filter((verdict) => verdict !== null);

  if (given.every(({ result }) => result === "unknown")) return legends.nothingProved;
  const isExact = given.every(
    (verdict) => verdict.result === "draw" || ("exact" in verdict && verdict.exact),
  );
  return isExact ? legends.exact : legends.partial;
}

export function describeLine({ setup, winningLines: [line] }: TictactoeView): string {
  const { names } = gridOf(setup);
  return inLanguage(tictactoeMessages).lineFromTo(names[line[0]], names[line[line.length - 1]]);
}

export function describeEnd(view: TictactoeView, { winners }: Outcome, table: Table): EndingWords {
  const text = inLanguage(tictactoeMessages);
  const { names } = gridOf(view.setup);
  if (winners.length === 0) {
    const isUnbeatable = table.opponent === "best" && names.length === 9;
    return {
      mood: "draw",
      title: text.drawn,
      detail: isUnbeatable ? text.asGoodAsItGets : text.boardFull,
    };
  }

  const detail = describeLine(view);
  if (table.opponent === "person")
    return { mood: "win", title: text.markWon(MARKS[winners[0]]), detail };
  if (winners[0] === table.seat) return { mood: "win", title: text.youWon, detail };
  return { mood: "loss", title: text.botWon, detail };
}
