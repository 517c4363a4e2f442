import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { caper } from "../../../games/caper/game.ts";
import { parseMap } from "../../../games/caper/map.ts";
import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import { editorMessages } from "../../../messages/games/caper/editor.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { caperTexts } from "../../../messages/games/caper/texts.ts";
import { useControls } from "../../kit/input/controls.ts";
import { inLanguage } from "../../kit/settings.ts";
import { RestartButton } from "../../play/frame/matchButtons.tsx";
import { PlayFrame } from "../../play/frame/PlayFrame.tsx";
import type { Session } from "../../play/session.ts";
import { Board } from "./Board.tsx";
import { CaperOptions } from "./CaperOptions.tsx";
import { levelWithMap } from "./campaign/catalogue.ts";
import { helpFor } from "./options.ts";
import { SHEET_HEIGHT, SHEET_WIDTH } from "./paint/pen.ts";
import { describeEnd, usePlay } from "./usePlay.tsx";
import { useSolver } from "./useSolver.ts";

interface CaperPlayProps {
  /** Caper is played alone, so its seat is always a session. */
  readonly seat: Session<CaperSetup, CaperView>;
  /** By default, a level that is known here keeps its title and its length of aim. */
  readonly title?: string;
  /** Buttons shown during play and at its end. */
  readonly actions?: ComponentChildren;
}

/** Plays one level outside the campaign, without lives, stars or hints. */
export function PlayScreen({ seat, title, actions }: CaperPlayProps): VNode {
  const text = inLanguage(caperMessages);
  const { map } = seat.match.setup;
  const listed = title === undefined ? levelWithMap(map) : undefined;
  const parsed = useMemo(() => parseMap(map), [map]);
  const solution = useSolver(parsed, async (solver, asked) => solver.solveLevel(asked));
  const play = usePlay(seat);

  function restart(): void {
    play.resetAim();
    seat.restart();
  }

  useControls({
    onCharacter(character, { repeat }) {
      const restarts = character.toLowerCase() === "r";
      if (restarts && !repeat) restart();
      return restarts;
    },
  });

  const { par, verdicts } = inLanguage(editorMessages);
  return (
    <>
      <PlayFrame
        game={caper}
        texts={caperTexts}
        seat={seat}
        subtitle={title ?? listed?.title}
        aspect={SHEET_WIDTH / SHEET_HEIGHT}
        stats={[
          { label: text.leaps, value: seat.view().leaps },
          { label: par, value: solution ? (solution.par ?? verdicts[solution.verdict]) : "…" },
        ]}
        status={play.gauges}
        actions={
          <>
            <RestartButton onRestart={restart} />
            {actions}
          </>
        }
        options={<CaperOptions />}
        help={helpFor()}
        ending={play.ended ? { ...describeEnd(play.shown), onAgain: restart, actions } : null}
      >
        <Board {...play.board} previewTicks={listed?.previewTicks} />
      </PlayFrame>
      {play.slingshot}
    </>
  );
}
