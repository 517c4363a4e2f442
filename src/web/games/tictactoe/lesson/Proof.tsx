import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { otherSeat, type Seat } from "../../../../core/game.ts";
import { pickOne } from "../../../../core/random.ts";
import { MARKS } from "../../../../games/tictactoe/rules.ts";
import { tictactoeLessonMessages } from "../../../../messages/games/tictactoe/lesson.ts";
import { tictactoeMessages } from "../../../../messages/games/tictactoe/play.ts";
import { playerMessages } from "../../../../messages/players.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Choice } from "../../../kit/ui/fields.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Topic } from "../../../play/lesson/Lesson.tsx";
import { after, counterAgainst, GRID, openCells, type Rival, repliesOf } from "./positions.ts";
import { PlayedBoard, useSketch } from "./sketch.tsx";

/** Long enough to see one's own mark land, and the counts change. */
const REPLY_MS = 500;

export function Proof(): VNode {
  const text = inLanguage(tictactoeLessonMessages).proof;
  const gameText = inLanguage(tictactoeMessages);
  const [rival, setRival] = useState<Rival>("best");
  const [seat, setSeat] = useState<Seat>(0);
  const sketch = useSketch([]);
  const { state, play, setMoves } = sketch;

  const waiting = !state.outcome && state.turn !== seat;
  useEffect(() => {
    if (!waiting) return;
    const reply = pickOne(Math.random, repliesOf(rival, state));
    const timer = setTimeout(() => play(reply), REPLY_MS);
    return () => clearTimeout(timer);
  }, [state, waiting, rival]);

  const count = useMemo(() => counterAgainst(rival, seat), [rival, seat]);
  const { games, wins, draws } = count(state);
  const open = waiting ? [] : openCells(state);
  const winsAfter = (cell: number): number => count(after(state, cell)).wins[seat];
  const endings = [
    { name: text.botWins, games: wins[otherSeat(seat)] },
    { name: text.draws, games: draws },
    { name: text.youWin, games: wins[seat] },
  ];

  function describeProspects(): string {
    const players = inLanguage(playerMessages);
    if (state.outcome) {
      if (draws > 0) return gameText.drawn;
      return wins[seat] > 0 ? players.youWon : players.won(players.subjects.bot);
    }
    if (waiting) return players.thinking(players.subjects.bot);
    const hopeful = open.filter((cell) => winsAfter(cell) > 0).map((cell) => GRID.names[cell]);
    const prospects = hopeful.length > 0 ? text.hope(hopeful.join(", ")) : text.noHope;
    return `${gameText.yourTurn(MARKS[seat])} ${prospects}`;
  }

  return (
    <Topic hasBoard title={text.title} lead={text.lead} source="games/tictactoe/engine/choose.ts">
      <div class="topic-pair tictactoe-lesson">
        <PlayedBoard
          sketch={sketch}
          waiting={waiting}
          noteOn={(cell) =>
            open.includes(cell) && (
              <span class="cell-hope in-cell" data-some={winsAfter(cell) > 0}>
                {winsAfter(cell).toLocaleString(language.value)}
                <small>{text.wins(winsAfter(cell))}</small>
              </span>
            )
          }
        />
        <div class="topic-column">
          <table class="endings">
            <caption>{text.possible(games)}</caption>
            <tbody>
              {endings.map((ending, index) => (
                <tr key={index} style={{ "--share": ending.games / games }}>
                  <th scope="row">{ending.name}</th>
                  <td>{ending.games.toLocaleString(language.value)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <Caption text={describeProspects()} />
          <div class="lab-row proof-options">
            <Choice
              label={gameText.opponent}
              value={rival}
              choices={{ best: gameText.opponents.best, medium: gameText.opponents.medium }}
              onChange={(chosen) => {
                setRival(chosen);
                setMoves([]);
              }}
            />
            <Choice
              label={gameText.starter}
              value={seat === 0 ? "player" : "opponent"}
              choices={{ player: gameText.starters.player, opponent: gameText.starters.opponent }}
              onChange={(starter) => {
                setSeat(starter === "player" ? 0 : 1);
                setMoves([]);
              }}
            />
            <Button label={text.again} main={state.outcome !== null} onClick={() => setMoves([])} />
          </div>
        </div>
      </div>
    </Topic>
  );
}
