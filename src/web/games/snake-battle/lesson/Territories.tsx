import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Board } from "../../../../games/snake-battle/turn.ts";
import { boardMessages } from "../../../../messages/games/snake-battle/board.ts";
import { battleLessonMessages } from "../../../../messages/games/snake-battle/lesson.ts";
import { snakeBattleMessages } from "../../../../messages/games/snake-battle/texts.ts";
import { COLOURS, PATTERNS } from "../../../kit/garden/coats.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Choice } from "../../../kit/ui/fields.tsx";
import { Stepper } from "../../../play/lesson/Stepper.tsx";
import { usePlayhead } from "../../../play/lesson/usePlayhead.ts";
import { positionOf } from "../Board.tsx";
import { USUAL_LOOKS } from "../looks.ts";
import { Swatch } from "../Scores.tsx";
import { LessonBoard, TURNS_PER_SECOND } from "./LessonBoard.tsx";
import { SHUT_IN_SEEDS, territoryOf, turnsOfMatch } from "./positions.ts";

/** Far enough in for the snakes to have stretched out. */
const FIRST_TURN = 6;
/** In hexadecimal, to follow a colour. */
const TINT_OPACITY = "55";

/** A match between bots, with each cell in the colour of the snake that would get there first. */
export function Territories(): VNode {
  const text = inLanguage(battleLessonMessages).territory;
  const { snakes: names, snakeCount } = inLanguage(snakeBattleMessages);
  const [players, setPlayers] = useState<"2" | "4">("2");
  const turns = useMemo(() => turnsOfMatch(Number(players), SHUT_IN_SEEDS[players]), [players]);
  const playhead = usePlayhead(TURNS_PER_SECOND, FIRST_TURN);
  const last = turns.length - 1;
  const view = turns[Math.min(playhead.step, last)];
  const { owners, cells } = useMemo(() => territoryOf(view), [view]);
  const tints = [...owners].map((seat) =>
    seat < 0 ? null : COLOURS[USUAL_LOOKS.coats[seat].colour].skin + TINT_OPACITY,
  );

  return (
    <div class="topic-pair">
      <LessonBoard view={view} playhead={playhead} tints={tints}>
        <Markings view={view} owners={owners} />
      </LessonBoard>
      <div class="topic-column">
        <div class="battle-shares" role="status" aria-busy={playhead.playing}>
          {view.snakes.map(({ out }, seat) => (
            <p key={seat}>
              <Swatch seat={seat} /> {names[seat]}{" "}
              <strong>{out ? inLanguage(boardMessages).out : text.cells(cells[seat])}</strong>
            </p>
          ))}
        </div>
        <Stepper playhead={playhead} last={last} label={text.turn} nextLabel={text.next} />
        <Choice
          label={text.match}
          choices={{ 2: snakeCount(2), 4: snakeCount(4) }}
          value={players}
          onChange={(chosen) => {
            setPlayers(chosen);
            playhead.seek(FIRST_TURN);
          }}
        />
      </div>
    </div>
  );
}

/** Each empty cell has its owner's marking too, so that colour is not the only sign. */
function Markings({ view, owners }: { view: Board; owners: Int8Array }): VNode {
  const covered = new Set([...view.apples, ...view.snakes.flatMap(({ body }) => body)]);
  const marked = [...owners.entries()].filter(([cell, seat]) => seat >= 0 && !covered.has(cell));
  return (
    <>
      {marked.map(([cell, seat]) => (
        <svg
          key={cell}
          class="battle-marking"
          style={positionOf(view.setup, cell)}
          viewBox="-1 -1 2 2"
          aria-hidden="true"
        >
          <path d={PATTERNS[USUAL_LOOKS.coats[seat].pattern].marking} />
        </svg>
      ))}
    </>
  );
}
