/** The last step of the teacher's page. The page is on the projector too, so it tells no result. */
import { List, Presentation } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Tournament } from "../../../../../formats/tournament.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import { gameScreens } from "../../../../games/registry.ts";
import { notice } from "../../../../kit/notices.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { Button } from "../../../../kit/ui/Button.tsx";
import { useLoaded } from "../../../../kit/useLoaded.ts";
import { tournament as latest } from "../state.ts";
import { Files } from "./Files.tsx";
import { PupilMatches } from "./PupilMatches.tsx";
import { goToScene, SHOW_ROUTE, sceneIn, setFullScreen } from "./place.ts";
import { canBeShown } from "./scenes.ts";
import "./matches.css";

export function ShowStep(): VNode {
  const text = inLanguage(showMessages);
  const finished = latest.value && canBeShown(latest.value) ? latest.value : null;
  return (
    <>
      <p>{finished ? text.ready : text.notYet}</p>
      {finished && <ShowButtons key={finished.id} tournament={finished} />}
      <Files finished={finished} />
    </>
  );
}

function ShowButtons({ tournament }: { tournament: Tournament }): VNode {
  const text = inLanguage(showMessages);
  const [listsMatches, setListsMatches] = useState(false);
  const replayView = useLoaded(gameScreens[tournament.game].loadReplayView);
  const isLoaded = replayView !== null && replayView !== "failed";
  const scene = sceneIn(tournament);

  function showFrom(first: number): void {
    goToScene(tournament, first);
    notice.value = null;
    setFullScreen(true);
    location.hash = SHOW_ROUTE;
  }

  return (
    <div class="row">
      <Button
        main
        label={scene > 0 ? text.resume : text.start}
        icon={Presentation}
        onClick={() => showFrom(scene)}
      />
      {scene > 0 && <Button label={text.restart} onClick={() => showFrom(0)} />}
      <Button
        label={text.pupilMatches}
        icon={List}
        disabled={!isLoaded}
        onClick={() => setListsMatches(true)}
      />
      {listsMatches && isLoaded && (
        <PupilMatches {...{ tournament, replayView }} onClose={() => setListsMatches(false)} />
      )}
    </div>
  );
}
