import { Compass } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import { battleship } from "../../../games/battleship/game.ts";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { describeEnd } from "../../../messages/games/battleship/sentences.ts";
import { onlineMessages } from "../../../messages/online.ts";
import { nameOfPlayer } from "../../../messages/players.ts";
import { useControls } from "../../kit/input/controls.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { Stat } from "../../play/frame/GameFrame.tsx";
import { PlayFrame, winsStat } from "../../play/frame/PlayFrame.tsx";
import type { PageSeat, PlayScreenProps } from "../../play/webGame.ts";
import { Board } from "./Board.tsx";
import { EMPTY_CHART, ownChart } from "./chart.ts";
import { FirstChoice, isFirstVisit } from "./FirstChoice.tsx";
import type { FleetListProps } from "./flatShips.tsx";
import { FleetList } from "./flatShips.tsx";
import { Cover, useHandover } from "./handover.tsx";
import { LookFields, look } from "./LookFields.tsx";
import type { PhaseParts, PhaseProps } from "./phase.ts";
import { usePlacing } from "./placing/usePlacing.tsx";
import type { Viewpoint } from "./scene/viewpoint.ts";
import { useBestBotShots } from "./shooting/useAdviser.ts";
import { useLanded, useShotFeedback } from "./shooting/useLanded.ts";
import { useShooting } from "./shooting/useShooting.tsx";
import "./seas.css";

/** `=` and `_` share their keys with `+` and `-`, so Shift makes no difference. */
const ZOOMS: Readonly<Record<string, 1 | -1 | undefined>> = { "+": 1, "=": 1, "-": -1, _: -1 };

const COVERED: PhaseParts = {
  board: { label: "", chart: EMPTY_CHART, hidden: true },
  status: null,
  actions: null,
};

export function PlayScreen({ seat }: PlayScreenProps<BattleshipSetup, BattleshipView>): VNode {
  const text = inLanguage(battleshipMessages);
  const handover = useHandover(seat);
  const view = seat.view(handover.seat);
  // While the cover is down, nothing of either fleet is on the page.
  const { isCovered } = handover;
  const [viewpoint, setViewpoint] = useState<Viewpoint | null>(null);
  const landed = useLanded(view, seat.matchKey);
  const { session } = seat;
  const puzzle = session?.plan.puzzle;
  // The daily page makes its own comparison, from the same opening.
  const bestBotShots = useBestBotShots(view, !puzzle);
  useShotFeedback(view, seat);
  useCameraKeys(viewpoint);

  function play(move: string): void {
    // A second press may come before the screen has caught up with the first.
    if (seat.view(view.seat) !== view) return;
    seat.play(move, view.seat);
    if (view.phase === "placing") handover.cover();
  }

  const isPlacing = view.phase === "placing" && view.toMove.includes(view.seat);
  const props = { seat, view, landed, viewpoint, play };
  const placing = usePlacing(props, !isCovered && isPlacing);
  const shooting = useShooting(props, !isCovered && !isPlacing);
  const phase = isPlacing ? placing : shooting;
  const { board, status, actions } = isCovered ? COVERED : phase;

  // A puzzle's opening shots are not the player's.
  const givenShots = puzzle?.opening.length ?? 0;
  const isChoosing = session !== null && isFirstVisit(session);
  const duel = view.setup.mode === "duel";
  const hasTwoSeas = duel && !isPlacing && !isCovered;
  const shotsFired = view.shots.length + view.received.length > 0;
  const classes = ["at-sea", hasTwoSeas && "two-seas", shotsFired && "shots-fired"];
  // A room's guest did not choose the rules, so those that change the play are named.
  const rules = session ? "" : unusualRules(view.setup);
  const rulesHelp = rules ? [inLanguage(onlineMessages).rulesHere(rules)] : [];
  const radarHelp = session?.plan.allowsHelp ? [text.radar.help] : [];
  const homeView = viewpoint && !isCovered && (
    <Button
      label={text.homeView}
      icon={Compass}
      word={text.homeView}
      onClick={() => viewpoint.goHome()}
    />
  );
  return (
    <PlayFrame
      game={battleship}
      seat={seat}
      class={classes.filter(Boolean).join(" ")}
      subtitle={rules}
      aspect={duel ? 1.6 : 1.5}
      stats={[
        { label: text.shots, value: view.shots.length - givenShots },
        ...(duel ? [] : [{ label: text.afloat, value: landed.afloat.length }]),
        ...tallyStats(seat),
      ]}
      status={!isChoosing && status}
      actions={
        !isChoosing && (
          <>
            {homeView}
            {actions}
          </>
        )
      }
      options={<LookFields />}
      help={{ ...text.help, more: [...text.help.more, ...radarHelp, ...rulesHelp] }}
      // The hint is about firing.
      hidesHint={isPlacing || isCovered || isChoosing}
      ending={
        landed.outcome && {
          ...describeEnd(
            { ...landed, shots: landed.shots.slice(givenShots) },
            seat.players,
            language.value,
            bestBotShots,
          ),
          actions: homeView,
        }
      }
    >
      <div class="seas">
        <div class="main-sea">
          <Board
            {...board}
            aiming={isChoosing ? undefined : board.aiming}
            flat={look.value.flat}
            onViewpoint={setViewpoint}
          />
        </div>
        {isChoosing && <FirstChoice session={session} />}
        {hasTwoSeas && <DuelSide view={view} landed={landed} />}
        {isCovered && (
          <Cover
            key={seat.matchKey}
            name={nameOfPlayer(seat.players, view.seat, language.value)}
            lastShot={view.received.at(-1)}
            onLift={handover.lift}
          />
        )}
      </div>
    </PlayFrame>
  );
}

function tallyStats(seat: PageSeat): Stat[] {
  const { players, ownSeat, session, tally } = seat;
  if (players.length > 1) return [winsStat(seat, ownSeat), winsStat(seat, otherSeat(ownSeat))];
  if (session?.plan.toBeat !== undefined || session?.plan.puzzle) return [];
  return [{ label: inLanguage(frameMessages).record, value: tally.best ?? "–" }];
}

function unusualRules({ touching, extraShot }: BattleshipSetup): string {
  const { options } = inLanguage(battleshipMessages);
  return [!touching && options.apart, extraShot && options.extraShot].filter(Boolean).join(" · ");
}

/** Beside the enemy's sea in a duel: this seat's own, and how both fleets stand. */
function DuelSide({ view, landed }: Pick<PhaseProps, "view" | "landed">): VNode {
  const text = inLanguage(battleshipMessages);
  const chart = useMemo(() => ownChart(view), [view]);
  const underFire = landed.phase === "shooting" && !landed.toMove.includes(view.seat);

  return (
    <div class="duel-side">
      <div class="own-sea" data-under-fire={underFire}>
        <Board flat label={text.ownSea} chart={chart} />
      </div>
      <div class="fleets">
        <FleetReport view={landed} side="enemy" />
        <FleetReport view={landed} side="own" />
      </div>
    </div>
  );
}

function FleetReport({ view, side }: FleetListProps): VNode {
  const text = inLanguage(battleshipMessages);
  const last = (side === "own" ? view.received : view.shots).at(-1);
  return (
    <div>
      <p>
        <strong>{side === "own" ? text.ownFleet : text.enemyFleet}</strong>
        <span>{last ? `${last.cell}: ${text.answers[last.answer]}` : text.noShots}</span>
      </p>
      <FleetList view={view} side={side} />
    </div>
  );
}

/** Call it before any other controls, which may then keep Escape for themselves. */
function useCameraKeys(viewpoint: Viewpoint | null): void {
  useControls({
    onCharacter(character, { shift }) {
      const key = character.toLowerCase();
      const zoom = ZOOMS[key];
      if (zoom) viewpoint?.zoom(zoom);
      else if (key === "x" || key === "y" || key === "z") viewpoint?.turn(key, shift ? -1 : 1);
      else return false;
      return true;
    },
    onPress(action) {
      if (action === "secondary") viewpoint?.goHome();
    },
  });
}
