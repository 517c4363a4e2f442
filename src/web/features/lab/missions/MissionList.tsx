import { Check, Pencil, Play, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { gameIntroductions } from "../../../../messages/games/introductions.ts";
import { homeMessages } from "../../../../messages/home.ts";
import { missionMessages } from "../../../../messages/lab/missions.ts";
import { ownGameMessages } from "../../../../messages/lab/ownGames.ts";
import { gameScreens } from "../../../games/registry.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { BackButton, Button } from "../../../kit/ui/Button.tsx";
import { useTitle } from "../../../kit/ui/useTitle.ts";
import { currentAuthor } from "../../../play/author.ts";
import type { Mission } from "../../../play/missions/mission.ts";
import { ProgressNote } from "../class/ProgressNote.tsx";
import { AuthorButton } from "./AuthorButton.tsx";
import { addressOf, addressOfOwn, type ListedMission, loadCatalog } from "./catalog.ts";
import { nextToDo, workOn } from "./progress.ts";
import "../../../play/lesson/lab.css";
import "./missionList.css";

interface ListProps {
  readonly catalog: readonly ListedMission[];
}

/** The screen of `#/lab/missions`. */
export async function loadMissionList(): Promise<() => VNode> {
  const catalog = await loadCatalog();
  return () => <MissionList catalog={catalog} />;
}

function MissionList({ catalog }: ListProps): VNode {
  const text = inLanguage(missionMessages);
  useTitle(text.title);
  const inTrack = (track: number): ListedMission[] =>
    catalog.filter(({ course }) => course.track === track);
  const games = [...new Set(inTrack(2).map(({ game }) => game))];

  return (
    <main class="page lab">
      <header>
        <BackButton label={inLanguage(homeMessages).lab} href="#/lab" />
        <h1>{text.title}</h1>
      </header>
      <div class="lab-row mission-start">
        <GoOn catalog={catalog} />
        <AuthorButton />
      </div>
      <ProgressNote />
      <section class="mission-group card" aria-label={text.tracks[1]}>
        <h2>1. {text.tracks[1]}</h2>
        <p>{text.aboutTracks[1]}</p>
        <Missions catalog={inTrack(1)} />
      </section>
      <h2>2. {text.tracks[2]}</h2>
      <p>{text.aboutTracks[2]}</p>
      <div class="lab-cards">
        {games.map((id) => (
          <GameMissions key={id} catalog={inTrack(2).filter(({ game }) => game === id)} />
        ))}
      </div>
    </main>
  );
}

function GoOn({ catalog }: ListProps): VNode {
  const text = inLanguage(missionMessages);
  const missions = catalog.map(({ mission }) => mission);
  const next = nextToDo(missions, currentAuthor());
  if (!next) return <p class="motto">{text.allDone}</p>;

  const isNew = next === missions[0] && workOn(next.id, currentAuthor()).code === null;
  const label = isNew ? text.start : text.goOn(inLanguage(next.texts).title);
  return <Button label={label} icon={Play} href={addressOf(next)} main />;
}

function GameMissions({ catalog }: ListProps): VNode {
  const { game } = catalog[0];
  const { title } = inLanguage(gameIntroductions)[game];
  const { Art } = gameScreens[game];

  return (
    <section class="mission-group card" aria-label={title}>
      <div class="bar">
        <Art />
        <h3>{title}</h3>
      </div>
      <Missions catalog={catalog} />
      <Button label={inLanguage(ownGameMessages).title} icon={Sparkles} href={addressOfOwn(game)} />
    </section>
  );
}

function Missions({ catalog }: ListProps): VNode {
  const done = catalog.filter(({ mission }) => workOn(mission.id, currentAuthor()).passed !== null);
  return (
    <>
      <p class="note">{inLanguage(missionMessages).doneCount(done.length, catalog.length)}</p>
      <ol class="mission-links">
        {catalog.map(({ mission }, index) => (
          <MissionLink key={mission.id} mission={mission} number={index + 1} />
        ))}
      </ol>
    </>
  );
}

function MissionLink({ mission, number }: { mission: Mission; number: number }): VNode {
  const text = inLanguage(missionMessages);
  const { code, passed } = workOn(mission.id, currentAuthor());

  return (
    <li>
      <a href={addressOf(mission)} data-done={passed !== null}>
        <b>{number}</b>
        <span>{inLanguage(mission.texts).title}</span>
        {passed !== null && <Check strokeWidth={3} role="img" aria-label={text.done} />}
        {passed === null && code !== null && (
          <Pencil size={18} role="img" aria-label={text.begun} />
        )}
      </a>
    </li>
  );
}
