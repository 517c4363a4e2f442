import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { type Outcome, otherSeat } from "../../../../../core/game.ts";
import { gridOf, type TictactoeSetup } from "../../../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../../../games/tictactoe/rules.ts";
import { frameMessages } from "../../../../../messages/frame.ts";
import { tictactoeMessages } from "../../../../../messages/games/tictactoe/play.ts";
import { botMessages } from "../../../../../messages/lab/bot.ts";
import { aspectOf, Board } from "../../../../games/tictactoe/Board.tsx";
import { TurnLine } from "../../../../games/tictactoe/TurnLine.tsx";
import { useCursor } from "../../../../games/tictactoe/useCursor.ts";
import { useMoveFeedback } from "../../../../games/tictactoe/useMoveFeedback.ts";
import { describeLine } from "../../../../games/tictactoe/wording.ts";
import { REFUSED } from "../../../../kit/commonSounds.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { playSound } from "../../../../kit/sound.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import type { EndingWords } from "../../../../play/frame/Ending.tsx";
import { GameFrame } from "../../../../play/frame/GameFrame.tsx";
import type { Problem } from "../sandbox/protocol.ts";
import { describeProblem } from "../wording.ts";
import type { Workshop } from "../workshop.ts";
import { useDuel } from "./duel.ts";

const PAUSE_MS = 480;

export function TictactoeDuel({ workshop }: { workshop: Workshop }): VNode {
  const text = inLanguage(tictactoeMessages);
  const { yourBot, botsTurn } = inLanguage(botMessages);
  const [duel, startNext] = useDuel<TictactoeSetup, TictactoeView>(workshop, PAUSE_MS);
  const { view, seat, match } = duel;
  const { setup, outcome } = view;
  const isOpen = !outcome && view.turn === seat;
  const [cursor, setCursor] = useCursor(setup);
  useMoveFeedback(view, match.seed);

  function mark(cell: number): void {
    setCursor(cell);
    if (!match.toMove.includes(seat)) return;
    if (duel.view.cells[cell]) playSound(REFUSED);
    else duel.play(gridOf(setup).names[cell]);
  }

  const turn = isOpen ? text.yourTurn(MARKS[seat]) : botsTurn;
  const ending = outcome && describeEnd(view, outcome, workshop.duelProblem.value);
  return (
    <GameFrame
      gameId="tictactoe"
      subtitle={text.subtitle(yourBot, setup.line)}
      aspect={aspectOf(setup)}
      stats={[
        { label: text.you, value: MARKS[seat] },
        { label: yourBot, value: MARKS[otherSeat(seat)] },
      ]}
      status={<TurnLine view={view} open={isOpen} cursor={cursor} sentence={turn} onMark={mark} />}
      actions={
        <Button label={inLanguage(frameMessages).restart} icon={RotateCcw} onClick={startNext} />
      }
      help={{ ...text.help, ...text.helpInRoom, goal: text.goal(setup.line), more: [] }}
      ending={ending && { ...ending, anyPress: true, onAgain: startNext }}
    >
      <Board
        view={view}
        seed={match.seed}
        open={isOpen}
        cursor={cursor}
        onCursor={setCursor}
        onPick={mark}
      />
    </GameFrame>
  );
}

function describeEnd(
  view: TictactoeView,
  { winners, reason }: Outcome,
  problem: Problem | null,
): EndingWords {
  const text = inLanguage(tictactoeMessages);
  const { botWon, botResigned } = inLanguage(botMessages);
  if (winners.length === 0) return { mood: "draw", title: text.drawn, detail: text.boardFull };
  if (!winners.includes(view.seat)) {
    return { mood: "loss", title: botWon, detail: describeLine(view) };
  }

  const resignation = problem ? describeProblem(problem) : botResigned;
  const detail = reason === "resigned" ? resignation : describeLine(view);
  return { mood: "win", title: text.youWon, detail };
}
