import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../core/game.ts";
import type { Direction } from "../../../../core/grid.ts";
import { type Board, FULL_HEALTH, resolveTurn } from "../../../../games/snake-battle/turn.ts";
import { describeExit } from "../../../../messages/games/snake-battle/board.ts";
import { battleLessonMessages } from "../../../../messages/games/snake-battle/lesson.ts";
import { snakeBattleMessages } from "../../../../messages/games/snake-battle/texts.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Choice } from "../../../kit/ui/fields.tsx";
import { ARROWS } from "../../../play/lesson/ArrowPad.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { usePlayhead } from "../../../play/lesson/usePlayhead.ts";
import { Swatch } from "../Scores.tsx";
import { LessonBoard } from "./LessonBoard.tsx";
import { fateIn, type Length, MEETING_MOVES, meeting } from "./positions.ts";

/** Slow, so that both snakes can be seen to move. */
const TURNS_PER_SECOND = 1.5;

/** A table of all that one turn can bring. Pressing a cell plays it, or takes it back. */
export function Meeting(): VNode {
  const text = inLanguage(battleLessonMessages).meeting;
  const [length, setLength] = useState<Length>("shorter");
  const [moves, setMoves] = useState<readonly Direction[] | null>(null);
  const playhead = usePlayhead(TURNS_PER_SECOND);
  const before = meeting(length);
  const view = moves ? resolveTurn(before, moves) : before;
  const [ownMoves, rivalMoves] = MEETING_MOVES;

  function show(pair: readonly Direction[] | null): void {
    setMoves(pair);
    playhead.play(0, pair ? 1 : 0);
  }

  function cellFor(pair: readonly Direction[]): VNode {
    const fate = fateIn(resolveTurn(before, pair));
    const isShown = pair.join() === moves?.join();
    return (
      <td key={pair.join()} data-fate={fate}>
        <Button
          label={text.fates[fate]}
          pressed={isShown}
          onClick={() => show(isShown ? null : pair)}
        />
      </td>
    );
  }

  return (
    <div class="topic-pair">
      <LessonBoard view={view} playhead={playhead} />
      <div class="topic-column battle-meeting">
        <table class="battle-pairs">
          <tbody>
            <tr>
              <td />
              {rivalMoves.map((move) => (
                <Heading key={move} seat={1} move={move} />
              ))}
            </tr>
            {ownMoves.map((move) => (
              <tr key={move}>
                <Heading seat={0} move={move} />
                {rivalMoves.map((answer) => cellFor([move, answer]))}
              </tr>
            ))}
          </tbody>
        </table>
        <Caption text={moves ? describeTurn(view) : text.advice[length]} />
        <Choice
          label={text.length(inLanguage(snakeBattleMessages).snakes[0])}
          choices={text.lengths}
          value={length}
          onChange={(chosen) => {
            setLength(chosen);
            show(null);
          }}
        />
      </div>
    </div>
  );
}

function Heading({ seat, move }: { seat: Seat; move: Direction }): VNode {
  const { snakes, directions } = inLanguage(snakeBattleMessages);
  const Arrow = ARROWS[move];
  return (
    <th scope={seat === 0 ? "row" : "col"}>
      <Swatch seat={seat} />
      <Arrow size={20} role="img" aria-label={`${snakes[seat]} ${directions[move]}`} />
    </th>
  );
}

function describeTurn(board: Board): string {
  const text = inLanguage(battleLessonMessages).meeting;
  const loser = board.snakes.findIndex(({ out }) => out);
  if (loser >= 0) {
    const exit = describeExit(board, loser, language.value);
    return board.apples.length === 0 ? `${exit} ${text.bothAte}` : exit;
  }

  const eater = board.snakes.findIndex(({ health }) => health === FULL_HEALTH);
  return eater >= 0 ? text.ate(inLanguage(snakeBattleMessages).snakes[eater]) : text.missed;
}
