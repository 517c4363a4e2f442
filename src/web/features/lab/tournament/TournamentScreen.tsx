/** The screen of `#/lab/tournament`: a teacher's four steps, from top to bottom. */

import { GraduationCap } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { homeMessages } from "../../../../messages/home.ts";
import { labMessages } from "../../../../messages/lab/lab.ts";
import { tournamentMessages } from "../../../../messages/lab/tournament.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { BackButton, Button } from "../../../kit/ui/Button.tsx";
import { useTitle } from "../../../kit/ui/useTitle.ts";
import { GameChoices, RunChoices } from "./Choices.tsx";
import { ClassList } from "./class/ClassList.tsx";
import { HandOut } from "./class/HandOut.tsx";
import { AddBots } from "./entries/AddBots.tsx";
import { Entries } from "./entries/Entries.tsx";
import { RunPanel } from "./run/RunPanel.tsx";
import { SHOW_ROUTE } from "./show/place.ts";
import { ShowStep } from "./show/ShowStep.tsx";
import { loadState } from "./state.ts";
import "../../../play/lesson/lab.css";
import "./tournament.css";

export async function loadTournamentScreen(): Promise<() => VNode> {
  await loadState();
  return TournamentScreen;
}

let hasLeftForShow = false;

/** After the show, the page opens where the teacher left it: at its last step. */
function useReturnFromShow(): void {
  useEffect(() => {
    if (hasLeftForShow) document.querySelector(".tournament-step:last-of-type")?.scrollIntoView();
    return () => {
      hasLeftForShow = location.hash === SHOW_ROUTE;
    };
  }, []);
}

function TournamentScreen(): VNode {
  const text = inLanguage(tournamentMessages);
  useTitle(text.title);
  useReturnFromShow();

  return (
    <main class="page lab tournament">
      <header>
        <BackButton label={inLanguage(homeMessages).lab} href="#/lab" />
        <h1>{text.title}</h1>
        <Button
          label={inLanguage(labMessages).teachers}
          icon={GraduationCap}
          word={inLanguage(labMessages).words.teachers}
          href="#/lab/teachers"
        />
      </header>
      <Step number={1} title={text.handOut}>
        <GameChoices />

        <HandOut />
      </Step>
      <Step number={2} title={text.bots}>
        <ClassList />

        <AddBots />
        <Entries />
      </Step>
      <Step number={3} title={text.run}>
        <RunChoices />

        <RunPanel />
      </Step>
      <Step number={4} title={text.show}>
        <ShowStep />
      </Step>
    </main>
  );
}

interface StepProps {
  readonly number: number;
  readonly title: string;
  readonly children?: ComponentChildren;
}

function Step({ number, title, children }: StepProps): VNode {
  return (
    <section class="tournament-step card" aria-label={title}>
      <h2>
        <b>{number}</b> {title}
      </h2>
      {children}
    </section>
  );
}
