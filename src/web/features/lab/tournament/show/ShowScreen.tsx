/** The screen of `#/lab/tournament/show`: a finished tournament on the projector, scene by scene. */
import { ChevronLeft, ChevronRight, Maximize, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Tie, Tournament } from "../../../../../formats/tournament.ts";
import { gameIntroductions } from "../../../../../messages/games/introductions.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import { tournamentMessages } from "../../../../../messages/lab/tournament.ts";
import { gameScreens } from "../../../../games/registry.ts";
import { announce } from "../../../../kit/announce.ts";
import { useControls } from "../../../../kit/input/controls.ts";
import { focusStage, openDialog } from "../../../../kit/input/focus.ts";
import { useWindowEvents } from "../../../../kit/input/useWindowEvents.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { MessageScreen } from "../../../../kit/ui/MessageScreen.tsx";
import { useTitle } from "../../../../kit/ui/useTitle.ts";
import { useWakeLock } from "../../../../kit/wakeLock.ts";
import type { ReplayView } from "../../../../play/replayView.ts";
import { tournament as latest, loadState } from "../state.ts";
import { Bracket, nameOfStage, tallyOf } from "./Bracket.tsx";
import { type Cue, Matches } from "./Matches.tsx";
import { Name } from "./Name.tsx";
import { Podium } from "./Podium.tsx";
import { PupilMatches } from "./PupilMatches.tsx";
import { goToScene, sceneIn, setFullScreen } from "./place.ts";
import { labelOf } from "./ranking.ts";
import { MOST_ROWS, Standings } from "./Standings.tsx";
import { canBeShown, type Scene, scenesOf } from "./scenes.ts";
import "./show.css";
import "./matches.css";

const PAGE_ROUTE = "#/lab/tournament";

export async function loadShowScreen(): Promise<() => VNode> {
  await loadState();
  const tournament = latest.value;
  if (!tournament || !canBeShown(tournament)) return NothingToShow;

  const replayView = await gameScreens[tournament.game].loadReplayView();
  return () => <Show tournament={tournament} replayView={replayView} />;
}

function NothingToShow(): VNode {
  const { nothingYet } = inLanguage(showMessages);
  const { title } = inLanguage(tournamentMessages);
  return (
    <MessageScreen title={title} detail={nothingYet} back={{ label: title, href: PAGE_ROUTE }} />
  );
}

interface ShowProps {
  readonly tournament: Tournament;
  readonly replayView: ReplayView;
}

function Show({ tournament, replayView }: ShowProps): VNode {
  const text = inLanguage(showMessages);
  const scenes = useMemo(() => scenesOf(tournament), [tournament]);
  const index = Math.min(sceneIn(tournament), scenes.length - 1);
  const isLast = index === scenes.length - 1;
  const [cue, setCue] = useState<Cue | null>(null);
  const [picked, setPicked] = useState<{ entrant: number; lastRound: number } | null>(null);
  const stage = useRef<HTMLDivElement>(null);

  function next(): void {
    if (cue) cue.run();
    else if (!isLast) goToScene(tournament, index + 1);
    focusStage();
  }

  function previous(): void {
    goToScene(tournament, Math.max(0, index - 1));
    focusStage();
  }

  function pick(entrant: number, lastRound: number): void {
    // A dialog gives the focus back, and Space must then go on, not press the row again.
    stage.current?.focus();
    setPicked({ entrant, lastRound });
  }

  function toggleFullScreen(): void {
    setFullScreen(!document.fullscreenElement);
    focusStage();
  }

  useTitle(inLanguage(tournamentMessages).title);
  useWakeLock(true);
  usePresenter(next, previous);
  useEffect(() => () => setFullScreen(false), []);
  useLayoutEffect(() => {
    focusStage();
    announce(stage.current?.querySelector("h1")?.textContent ?? "");
  }, [index]);

  // There is no count of scenes: how many are left would tell whether the final is level.
  return (
    <main class="show">
      <div class="stage" tabIndex={-1} ref={stage} data-scene={scenes[index].kind}>
        <SceneView
          key={scenes[index].kind === "podium" ? "podium" : index}
          {...{ tournament, replayView }}
          scene={scenes[index]}
          onCue={setCue}
          onPick={pick}
        />
      </div>
      <footer class="bar">
        <Button label={text.leave} icon={X} iconOnly="tight" href={PAGE_ROUTE} />
        {document.fullscreenEnabled && (
          <Button
            label={text.fullScreen}
            icon={Maximize}
            iconOnly="always"
            onClick={toggleFullScreen}
          />
        )}
        <p class="note one-line">{index === 0 && text.keys}</p>
        <Button
          label={text.previous}
          icon={ChevronLeft}
          iconOnly="tight"
          disabled={index === 0}
          onClick={previous}
        />
        <Button
          main
          label={cue?.label ?? text.next}
          icon={ChevronRight}
          disabled={isLast}
          onClick={next}
        />
      </footer>
      {picked && (
        <PupilMatches {...{ tournament, replayView, ...picked }} onClose={() => setPicked(null)} />
      )}
    </main>
  );
}

/** The keys, the gamepad and a presenter's clicker. A key that is held counts once. */
function usePresenter(next: () => void, previous: () => void): void {
  useControls({
    onPress(action, { repeat, shift }) {
      if (repeat) return;
      if (action === "left" || action === "up" || (action === "primary" && shift)) previous();
      else if (action === "primary" || action === "right" || action === "down") next();
    },
  });
  useWindowEvents(["keydown"], (event) => {
    const go = { PageDown: next, PageUp: previous }[event.key];
    if (!go || openDialog() || event.ctrlKey) return;
    event.preventDefault();
    if (!event.repeat) go();
  });
}

interface SceneViewProps extends ShowProps {
  readonly scene: Scene;
  readonly onCue: (cue: Cue | null) => void;
  readonly onPick: (entrant: number, round: number) => void;
}

function SceneView({ scene, onPick, ...shared }: SceneViewProps): VNode {
  const text = inLanguage(showMessages);
  const { tournament } = shared;

  switch (scene.kind) {
    case "opening":
      return <Opening tournament={tournament} />;
    case "standings":
      return <Standings {...scene} tournament={tournament} onPick={onPick} />;
    case "bracket":
      return <Bracket {...scene} tournament={tournament} />;
    case "podium":
      return <Podium {...scene} tournament={tournament} />;
    case "round":
    case "ties": {
      const title =
        scene.kind === "round" ? text.round(scene.round) : nameOfStage(tournament, scene.stage);
      return <Matches {...shared} matches={scene.matches} heading={() => <h1>{title}</h1>} />;
    }
    case "final": {
      const { before, matches } = scene;
      const { entrants } = tournament.bracket[tournament.bracket.length - 1][0];
      const heading = (isOver: boolean): VNode => (
        <>
          <h1>{text.finalMatch(before.length / matches.length + 1)}</h1>
          <FinalScore
            tournament={tournament}
            tie={{ entrants, matches: isOver ? [...before, ...matches] : before }}
          />
        </>
      );
      return <Matches {...shared} matches={matches} heading={heading} />;
    }
  }
}

function FinalScore({ tournament, tie }: { tournament: Tournament; tie: Tie }): VNode {
  const tally = tallyOf(tournament, tie);
  return (
    <ul class="show-score">
      {tie.entrants.map((entrant) => (
        <li key={entrant} class="card">
          <Name>{labelOf(tournament.entries[entrant])}</Name>
          <b>{tally.get(entrant) ?? 0}</b>
        </li>
      ))}
    </ul>
  );
}

function Opening({ tournament: { game, entries } }: { tournament: Tournament }): VNode {
  const text = inLanguage(showMessages);
  const { Art } = gameScreens[game];
  const shown = entries.slice(0, MOST_ROWS);

  return (
    <>
      <header>
        <Art />
        <h1>{inLanguage(gameIntroductions)[game].title}</h1>
        <p>{text.bots(entries.length)}</p>
      </header>
      <ul class="show-entries">
        {shown.map((entry, index) => (
          <li key={index} style={{ "--index": index }}>
            <Name>{labelOf(entry)}</Name>
          </li>
        ))}
        {entries.length > shown.length && <li>{text.andMore(entries.length - shown.length)}</li>}
      </ul>
    </>
  );
}
