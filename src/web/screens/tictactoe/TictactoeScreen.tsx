import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Outcome, otherSeat } from "../../../core/game.ts";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { tictactoeMessages } from "../../../messages/tictactoe.ts";
import { announce } from "../../kit/announce.ts";
import { REFUSED } from "../../kit/commonSounds.ts";
import type { EndingProps } from "../../kit/frame/Ending.tsx";
import { GameFrame } from "../../kit/frame/GameFrame.tsx";
import { useSession } from "../../kit/session.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Choice } from "../../kit/ui/fields.tsx";
import { useBotSeat } from "../../kit/useBotSeat.ts";
import { Board } from "./Board.tsx";
import { MARK_SOUNDS } from "./sounds.ts";
import { type Opponent, options, plan, type Table, tableOf } from "./table.ts";

const BOT_PAUSE_MS = 480;

export function TictactoeScreen(): VNode {
  const text = inLanguage(tictactoeMessages);
  const session = useSession(plan);
  const table = tableOf(session.match);
  const view = session.view(table.seat);
  const twoPeople = table.opponent === "person";
  const playersTurn = !view.outcome && (twoPeople || view.turn === table.seat);
  const { wins, draws, losses } = session.standing;

  const bot = { name: table.opponent, seat: otherSeat(table.seat), pauseMs: BOT_PAUSE_MS };
  useBotSeat(session, twoPeople ? null : bot);
  useMoveFeedback(view);

  function play(move: string): void {
    const { turn, legal, outcome } = session.view(table.seat);
    if (outcome || !(twoPeople || turn === table.seat)) return;
    if (legal.includes(move)) session.play(move, turn);
    else playSound(REFUSED);
  }

  function chooseOpponent(opponent: Opponent): void {
    options.set({ opponent });
    session.restart();
  }

  const restart = (): void => session.restart();
  return (
    <GameFrame
      gameId="tictactoe"
      subtitle={text.opponents[table.opponent]}
      aspect={1.05}
      stats={[
        { label: twoPeople ? MARKS[0] : text.you, value: wins },
        { label: text.draws, value: draws },
        { label: twoPeople ? MARKS[1] : text.bot, value: losses },
      ]}
      status={<p class="status-line">{turnSentence(view, table)}</p>}
      actions={
        <Button label={inLanguage(frameMessages).restart} icon={RotateCcw} onClick={restart} />
      }
      options={
        <Choice
          label={text.opponent}
          choices={text.opponents}
          value={table.opponent}
          onChange={chooseOpponent}
        />
      }
      help={text.help}
      ending={
        view.outcome && {
          ...describeEnd(view, view.outcome, table),
          anyPress: true,
          onAgain: restart,
        }
      }
    >
      <Board view={view} seed={session.match.seed} open={playersTurn} onMove={play} />
    </GameFrame>
  );
}

/** Sounds and announces each mark made after the screen opened. */
function useMoveFeedback(view: TictactoeView): void {
  const opening = useRef(view);
  useLayoutEffect(() => {
    if (view === opening.current || view.last === null) return;
    const mark = MARKS[otherSeat(view.turn)];
    playSound(MARK_SOUNDS[mark]);
    announce(inLanguage(tictactoeMessages).played(mark, gridOf(view.setup).names[view.last]));
  }, [view]);
}

function turnSentence({ turn }: TictactoeView, table: Table): string {
  const text = inLanguage(tictactoeMessages);
  if (table.opponent === "person") return text.turnOf(MARKS[turn]);
  return turn === table.seat ? text.yourTurn(MARKS[turn]) : text.thinking;
}

function describeEnd(
  view: TictactoeView,
  { winners }: Outcome,
  table: Table,
): Pick<EndingProps, "mood" | "title" | "detail"> {
  const text = inLanguage(tictactoeMessages);
  if (winners.length === 0) {
    const detail = table.opponent === "best" ? text.asGoodAsItGets : text.boardFull;
    return { mood: "draw", title: text.drawn, detail };
  }

  const { names } = gridOf(view.setup);
  const lines = view.winningLines.map((cells) =>
    text.lineFromTo(names[cells[0]], names[cells[cells.length - 1]]),
  );
  const detail = lines.join(" ");
  if (table.opponent === "person")
    return { mood: "win", title: text.markWon(MARKS[winners[0]]), detail };
  if (winners[0] === table.seat) return { mood: "win", title: text.youWon, detail };
  return { mood: "loss", title: text.botWon, detail };
}
