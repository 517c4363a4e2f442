import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Direction, neighbour, OPPOSITE } from "../../../../core/grid.ts";
import { createRandom } from "../../../../core/random.ts";
import { type Findings, searchMoves, WON } from "../../../../games/snake-battle/bots/search.ts";
import * as rules from "../../../../games/snake-battle/rules.ts";
import { describeExit } from "../../../../messages/games/snake-battle/board.ts";
import { battleLessonMessages } from "../../../../messages/games/snake-battle/lesson.ts";
import { snakeBattleMessages } from "../../../../messages/games/snake-battle/texts.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Choice } from "../../../kit/ui/fields.tsx";
import { ARROWS, ArrowPad } from "../../../play/lesson/ArrowPad.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { usePlayhead } from "../../../play/lesson/usePlayhead.ts";
import { positionOf } from "../Board.tsx";
import { Swatch } from "../Scores.tsx";
import { LessonBoard, TURNS_PER_SECOND } from "./LessonBoard.tsx";
import { SMALL_DUEL } from "./positions.ts";

const [PLAYER, MASTER] = [0, 1];
/**
 * The search runs on the page's thread, so the most is far below `USUAL_WORK`. The least is enough
 * to look one whole turn ahead, without which there would be no score.
 */
const WORK = { little: 2000, some: 15_000, much: 100_000 };

/** A duel, a turn to each press, in which `best` shows what it has found before the player moves. */
export function Duel(): VNode {
  const text = inLanguage(battleLessonMessages).search;
  const { snakes: names, directions } = inLanguage(snakeBattleMessages);
  const [state, setState] = useState(() => rules.start(SMALL_DUEL, 1));
  const [amount, setAmount] = useState<keyof typeof WORK>("some");
  const playhead = usePlayhead(TURNS_PER_SECOND);
  const findings = useMemo(() => {
    if (state.outcome) return null;
    const random = createRandom(state.seed, "lesson", state.turn);
    return searchMoves(rules.view(state, MASTER), random, WORK[amount]);
  }, [state, amount]);

  function steer(move: Direction): void {
    // As in the game, turning back into the neck is ignored.
    if (state.snakes[PLAYER].direction === OPPOSITE[move]) return;
    const mastersMove = findings?.moves[0]?.move ?? "U";
    setState(rules.play(rules.play(state, MASTER, mastersMove), PLAYER, move));
    playhead.play(0, 1);
  }

  function restart(): void {
    setState(rules.start(SMALL_DUEL, state.seed + 1));
    playhead.seek(0);
  }

  const exits = [PLAYER, MASTER].map((seat) => describeExit(state, seat, language.value));
  return (
    <>
      <div class="topic-pair">
        <LessonBoard view={state} playhead={playhead}>
          {findings?.moves.map(({ move }, rank) => {
            const Arrow = ARROWS[move];
            const cell = neighbour(SMALL_DUEL, state.snakes[MASTER].body[0], move);
            const style = positionOf(SMALL_DUEL, cell);
            return (
              <Arrow
                key={move}
                class="battle-arrow"
                data-chosen={rank === 0}
                style={style}
                aria-hidden="true"
              />
            );
          })}
        </LessonBoard>
        <div class="topic-column battle-duel">
          <p>
            <Swatch seat={PLAYER} /> {text.you} <Swatch seat={MASTER} /> {text.master}
          </p>
          <Caption text={findings ? describeFindings(findings) : exits.join(" ")} />
          <ArrowPad
            label={text.steer(names[PLAYER])}
            labelOf={(move) => text.go(directions[move])}
            isOver={!findings}
            onSteer={steer}
            onRestart={restart}
          />
          <Choice label={text.work} choices={text.amounts} value={amount} onChange={setAmount} />
        </div>
      </div>
      <p>{text.shortCut}</p>
    </>
  );
}

/** Only the first move's score is exact, so no other is told. */
function describeFindings({ moves, depth, positions }: Findings): string {
  const text = inLanguage(battleLessonMessages).search;
  if (moves.length === 0) return text.noMove;

  const [{ move, score }] = moves;
  const choice = text.willGo(inLanguage(snakeBattleMessages).directions[move]);
  if (moves.length === 1) return `${choice} ${text.onlyMove}`;

  const effort = text.looked(depth, positions.toLocaleString(language.value));
  if (score > WON / 2) return `${choice} ${text.seesWin} ${effort}`;
  if (score < -WON / 2) return `${choice} ${text.seesLoss} ${effort}`;
  return `${choice} ${text.score(Math.round(score))} ${effort}`;
}
