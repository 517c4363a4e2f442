import { Compass } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { EndingProps, EndingWords } from "../../play/frame/Ending.tsx";
import { GameFrame, type Stat } from "../../play/frame/GameFrame.tsx";
import { Board } from "./Board.tsx";
import { useCameraKeys } from "./cameraKeys.ts";
import { EMPTY_CHART } from "./chart.ts";
import { DuelSide } from "./DuelSide.tsx";
import { LookFields, look } from "./LookFields.tsx";
import { usePlacing } from "./placing/usePlacing.tsx";
import type { Viewpoint } from "./scene/viewpoint.ts";
import type { PhaseParts, SeatProps } from "./seat.ts";
import { describeEnd } from "./shooting/commentary.ts";
import { useBestNeeds } from "./shooting/useAdviser.ts";
import { useLanded, useShotFeedback } from "./shooting/useLanded.ts";
import { useShooting } from "./shooting/useShooting.tsx";
import "./seas.css";

const COVERED: PhaseParts = {
  board: { label: "", chart: EMPTY_CHART, hidden: true },
  status: null,
  actions: null,
};

interface SeatScreenProps extends SeatProps {
  readonly subtitle?: string;
  /** Shown after the count of shots. */
  readonly stats: readonly Stat[];
  readonly toBeat?: number;
  readonly company?: ComponentChildren;
  /** Takes the place of the status. */
  readonly holdup?: VNode | null;
  readonly options?: ComponentChildren;
  /** Further paragraphs under "How to play". */
  readonly moreHelp?: readonly string[];
  /** Takes the place of the seas. Nothing of either fleet is then on the page. */
  readonly cover?: VNode;
  /** What an ending offers. Its words come from the view. */
  readonly ending: Omit<EndingProps, keyof EndingWords>;
}

/** Shows one seat's view and reports its moves. It knows nothing of sessions, bots or rooms. */
export function SeatScreen(props: SeatScreenProps): VNode {
  const { view, names, cover, ending, moreHelp = [] } = props;
  const text = inLanguage(battleshipMessages);
  const [viewpoint, setViewpoint] = useState<Viewpoint | null>(null);
  const landed = useLanded(props);
  const bestNeeds = useBestNeeds(view);
  useShotFeedback(props);
  useCameraKeys(viewpoint);

  const isPlacing = view.phase === "placing" && view.toMove.includes(view.seat);
  const placing = usePlacing(props, !cover && isPlacing);
  const shooting = useShooting({ ...props, landed, viewpoint }, !cover && !isPlacing);
  const phase = isPlacing ? placing : shooting;
  const { board, status, actions } = cover ? COVERED : phase;

  const duel = view.setup.mode === "duel";
  const hasTwoSeas = duel && !isPlacing && !cover;
  const shotsFired = view.shots.length + view.received.length > 0;
  const classes = ["at-sea", hasTwoSeas && "two-seas", shotsFired && "shots-fired"];
  const radarHelp = props.onAssist ? [text.radar.help] : [];
  const homeView = viewpoint && !cover && (
    <Button
      label={text.homeView}
      icon={Compass}
      iconOnly="tight"
      onClick={() => viewpoint.goHome()}
    />
  );
  return (
    <GameFrame
      gameId="battleship"
      class={classes.filter(Boolean).join(" ")}
      subtitle={props.subtitle}
      aspect={duel ? 1.6 : 1.5}
      stats={[
        { label: text.shots, value: view.shots.length },
        ...(duel ? [] : [{ label: text.afloat, value: landed.afloat.length }]),
        ...props.stats,
      ]}
      toBeat={props.toBeat}
      company={props.company}
      status={props.holdup ?? status}
      actions={
        <>
          {homeView}
          {actions}
        </>
      }
      options={
        <>
          {props.options}
          <LookFields />
        </>
      }
      help={{ ...text.help, more: [...text.help.more, ...radarHelp, ...moreHelp] }}
      // The hint is about firing.
      hidesHint={isPlacing || !!cover}
      ending={
        landed.outcome && {
          ...describeEnd(landed, names, bestNeeds, text),
          ...ending,
          actions: (
            <>
              {ending.actions}
              {homeView}
            </>
          ),
        }
      }
    >
      <div class="seas">
        <div class="main-sea">
          <Board {...board} flat={look.value.flat} onViewpoint={setViewpoint} />
        </div>
        {hasTwoSeas && <DuelSide view={view} landed={landed} />}
        {cover}
      </div>
    </GameFrame>
  );
}
