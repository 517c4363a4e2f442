import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { allLevels, allSeries, campaign } from "./campaign/catalogue.ts";
import { Finale } from "./campaign/Finale.tsx";
import { LevelPicker } from "./campaign/LevelPicker.tsx";
import { type Course, chooseCourse, currentStage, startRunOver } from "./campaign/progress.ts";
import { StageScreen } from "./campaign/StageScreen.tsx";
import type { Result } from "./campaign/useAttempt.ts";
import "./campaign/campaign.css";

/** Decides which level is on the screen, and what follows it. */
export function CaperScreen(): VNode {
  // Held here, so that a win does not swap the level until the player goes on.
  const [visit, setVisit] = useState(() => ({ stage: currentStage(), number: 0 }));
  const [picking, setPicking] = useState(false);
  const [finale, setFinale] = useState<Result | null>(null);

  const { series } = visit.stage;
  const levels = allLevels();
  const place = levels.findIndex(({ id }) => id === visit.stage.level.id);
  // The listed level has its title in the present language; the map stays the one being played.
  const level = { ...visit.stage.level, title: (levels[place] ?? visit.stage.level).title };
  const nextLevel = place < 0 ? undefined : levels.at(place + 1);
  const seriesPlace = campaign.value.findIndex(({ id }) => id === series?.id);
  const nextSeries = seriesPlace < 0 ? undefined : campaign.value.at(seriesPlace + 1);

  function go(course: Course, afresh = false): void {
    const restarted = afresh && allSeries().find(({ id }) => id === course.id);
    if (restarted) startRunOver(restarted);

    chooseCourse(course);
    setVisit({ stage: { ...currentStage(), afresh }, number: visit.number + 1 });
    setPicking(false);
    setFinale(null);
  }

  function leaveWonLevel(result: Result): void {
    if (result.runComparison) setFinale(result);
    else if (series) go({ mode: "run", id: series.id });
    else if (nextLevel) go({ mode: "practice", id: nextLevel.id });
  }

  return (
    <>
      <StageScreen
        key={visit.number}
        stage={{ ...visit.stage, level }}
        onWon={series || nextLevel ? leaveWonLevel : null}
        onLevels={() => setPicking(true)}
      />
      {picking && (
        <LevelPicker currentId={level.id} onChoose={go} onClose={() => setPicking(false)} />
      )}
      {series && finale?.run && finale.runComparison && (
        <Finale
          series={campaign.value[seriesPlace] ?? series}
          next={nextSeries}
          run={finale.run}
          comparison={finale.runComparison}
          onNext={() => nextSeries && go({ mode: "run", id: nextSeries.id })}
          onClose={() => setFinale(null)}
        />
      )}
    </>
  );
}
