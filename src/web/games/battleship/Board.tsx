import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterTap, gripSquare } from "../../../games/battleship/draft.ts";
import { reducedMotion } from "../../kit/settings.ts";
import { type Chart, MIDDLE, type Overlay } from "./chart.ts";
import { seaColours } from "./colours.ts";
import { type Arranging, useArranging } from "./placing/useArranging.ts";
import type { SeaInput } from "./Sea.tsx";
import { Sea } from "./Sea.tsx";
import type { Viewpoint } from "./scene/viewpoint.ts";
import { useSceneInput, useSeaScene } from "./useSeaScene.ts";

export interface BoardProps {
  /** Whose sea this is, for screen readers. */
  readonly label: string;
  /** Pass the same object until it changes. A new shot in it is animated. */
  readonly chart: Chart;
  /** Pass the same object until it changes. */
  readonly overlay?: Overlay;
  /** Lets the player aim at cells and pick them. The board can be turned either way. */
  readonly aiming?: Pick<SeaInput, "aim" | "onAim" | "onPick">;
  /** Lets the player move ships. */
  readonly arranging?: Arranging;
  /** Draws it flat even where there is WebGL. */
  readonly flat?: boolean;
  /** Hides it without removing it: starting WebGL again would take a while. */
  readonly hidden?: boolean;
  /** Gets the camera, so that keys and buttons can move it, or `null` while the board is flat. */
  readonly onViewpoint?: (viewpoint: Viewpoint | null) => void;
}

/** Draws one sea, in three dimensions where it can, and reports what the player does on it. */
export function Board(props: BoardProps): VNode {
  const { label, chart, overlay, aiming, arranging, flat, hidden, onViewpoint } = props;
  const colours = seaColours.value;
  const aim = aiming?.aim ?? null;
  const input: SeaInput = {
    aim,
    cursor: arranging ? gripSquare(arranging.draft.value) : (aim ?? MIDDLE),
    active: !!(aiming ?? arranging),
    onAim: (square) => aiming?.onAim(square),
    onPick:
      aiming?.onPick ?? ((square) => arranging?.show(afterTap(arranging.draft.value, square))),
  };

  const boardRef = useRef<HTMLDivElement>(null);
  const scene = useSeaScene(boardRef, !flat);
  const carrying = useArranging(boardRef, scene, arranging);
  useSceneInput(boardRef, scene, { ...input, active: !!aiming, carrying });

  const picture = { chart, overlay, aim, colours, reducedMotion: reducedMotion.value };
  useLayoutEffect(() => scene?.show(picture));
  useLayoutEffect(() => onViewpoint?.(scene?.viewpoint ?? null), [scene, onViewpoint]);

  return (
    <div
      ref={boardRef}
      class="battleship-board"
      data-look={scene ? "solid" : "flat"}
      data-arranging={arranging && true}
      inert={hidden}
    >
      <Sea label={label} chart={chart} overlay={overlay} flat={!scene} {...input} />
      {!flat && <canvas class="overlay" />}
    </div>
  );
}
