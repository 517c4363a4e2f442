import { Gamepad2, RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import { gameIntroductions } from "../../../../messages/games/introductions.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { CourseSelect, LevelSelect } from "./choices.tsx";
import { JobStatus, ProblemCard } from "./JobStatus.tsx";
import type { Workshop } from "./workshop.ts";

export function PlayPane({ workshop }: { workshop: Workshop }): VNode {
  return (
    <>
      <div class="bot-choices">
        <CourseSelect workshop={workshop} />
        <LevelSelect workshop={workshop} />
      </div>
      {workshop.hasOpponents ? (
        <DuelOffer workshop={workshop} />
      ) : (
        <SoloOffer workshop={workshop} />
      )}
    </>
  );
}

function DuelOffer({ workshop }: { workshop: Workshop }): VNode {
  const text = inLanguage(botMessages);
  const problem = workshop.duelProblem.value;
  return (
    <>
      {problem && <ProblemCard workshop={workshop} problem={problem} />}
      <p>{text.aboutDuel}</p>
      <div class="lab-row">
        <Button main label={text.start} icon={Gamepad2} onClick={() => workshop.startPlaying()} />
      </div>
    </>
  );
}

function SoloOffer({ workshop }: { workshop: Workshop }): VNode | null {
  const text = inLanguage(botMessages);
  const { score: format = String } = inLanguage(gameIntroductions)[workshop.gameId];
  const job = workshop.jobs.value.play;
  if (!job) return null;

  const { report } = job;
  const { challenge } = workshop;
  const again = (): void => workshop.play();
  return (
    <>
      <JobStatus workshop={workshop} job={job} onAgain={again} />
      {report?.problem && <ProblemCard workshop={workshop} problem={report.problem} />}
      {challenge && <h2>{text.botScored(format(challenge.toBeat))}</h2>}
      {report?.recording && (
        <>
          <p>{challenge ? text.invitation : text.noScore}</p>
          <div class="lab-row">
            <Button
              main
              label={text.yourTurn}
              icon={Gamepad2}
              disabled={!challenge}
              onClick={() => workshop.startPlaying()}
            />
            {workshop.isSample && <Button label={text.playAgain} icon={RotateCw} onClick={again} />}
          </div>
        </>
      )}
    </>
  );
}
