import { Code, Flag, GraduationCap, Microscope, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import type { GameId } from "../../../games/registry.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { gameTexts } from "../../../messages/games/registry.ts";
import { homeMessages } from "../../../messages/home.ts";
import { labMessages } from "../../../messages/lab/lab.ts";
import { missionMessages } from "../../../messages/lab/missions.ts";
import { GAME_IDS, gameScreens } from "../../games/registry.ts";
import { inLanguage } from "../../kit/settings.ts";
import { BackButton, Button } from "../../kit/ui/Button.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";
import "../../play/lesson/lab.css";

export function LabScreen(): VNode {
  const title = inLanguage(homeMessages).lab;
  const back = inLanguage(frameMessages).back;
  useTitle(title);

  return (
    <main class="page lab">
      <header>
        <BackButton label={back} href="#/" />
        <h1>{title}</h1>
      </header>
      <p class="motto">{inLanguage(labMessages).motto}</p>
      <MissionsCard />
      <div class="lab-cards">
        {GAME_IDS.map((id) => (
          <LabCard key={id} id={id} />
        ))}
      </div>
      <TournamentCard />
    </main>
  );
}

function MissionsCard(): VNode {
  const { title, invitation } = inLanguage(missionMessages);
  return (
    <section class="lab-missions lab-row card" aria-label={title}>
      <p>{invitation}</p>
      <Button label={title} icon={Flag} href="#/lab/missions" main />
    </section>
  );
}

function TournamentCard(): VNode {
  const { tournament, teachers, forAClass } = inLanguage(labMessages);
  return (
    <section class="lab-missions lab-row card" aria-label={tournament}>
      <p>{forAClass}</p>
      <Button label={tournament} icon={Trophy} href="#/lab/tournament" />
      <Button label={teachers} icon={GraduationCap} href="#/lab/teachers" />
    </section>
  );
}

function LabCard({ id }: { id: GameId }): VNode {
  const text = inLanguage(labMessages);
  const { title } = inLanguage(gameIntroductions)[id];
  const { Art } = gameScreens[id];

  return (
    <section class="lab-card card" aria-label={title}>
      <Art />
      <h2>{title}</h2>
      <p>{inLanguage(gameTexts[id]).labTopic}</p>
      <div class="lab-row">
        <Button label={text.lesson} icon={Microscope} href={`#/lab/${id}`} />
        <Button label={text.bot} icon={Code} href={`#/lab/${id}/bot`} main />
      </div>
    </section>
  );
}
