/** The campaign: which level is on the screen, and what follows it. */

import { LayoutGrid } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { campaignMessages } from "../../../messages/games/caper/campaign.ts";
import { inLanguage } from "../../kit/settings.ts";
import { stored } from "../../kit/storage.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { useSession } from "../../play/useSession.ts";
import { Attempt } from "./campaign/attempt.ts";
import { allLevels, allSeries, campaign } from "./campaign/catalogue.ts";
import { Finale, type LevelChoice, LevelPicker } from "./campaign/dialogs.tsx";
import { prepareRun, runIn } from "./campaign/progress.ts";
import { PlayScreen } from "./PlayScreen.tsx";

const choiceSchema = v.object({ mode: v.picklist(["run", "practice"]), id: v.string() });
const lastChoice = stored<LevelChoice | null>("caper:course", v.nullable(choiceSchema), null);

/** If the chosen level or series was deleted, this is the campaign's first series. */
function chosenAttempt(choice: LevelChoice | null): Attempt {
  const level = choice?.mode === "practice" && allLevels().find(({ id }) => id === choice.id);
  if (level) return new Attempt(level, null);

  const series = allSeries().find(({ id }) => id === choice?.id) ?? campaign.value[0];
  return new Attempt(series.levels[runIn(series).index], series);
}

export function CaperScreen(): VNode {
  // Kept as state, so that a win does not change the level until the player goes on.
  const [shown, setShown] = useState(() => ({ attempt: chosenAttempt(lastChoice.value), key: 0 }));

  function choose(choice: LevelChoice): void {
    lastChoice.update(() => choice);
    const attempt = chosenAttempt(choice);
    if (attempt.series) prepareRun(attempt.series);
    setShown({ attempt, key: shown.key + 1 });
  }

  return <CampaignLevel key={shown.key} attempt={shown.attempt} onChoose={choose} />;
}

interface CampaignLevelProps {
  readonly attempt: Attempt;
  readonly onChoose: (choice: LevelChoice) => void;
}

function CampaignLevel({ attempt, onChoose }: CampaignLevelProps): VNode {
  const text = inLanguage(campaignMessages);
  const session = useSession(() => attempt.plan);
  const [dialog, setDialog] = useState<"levels" | "finale" | null>(null);
  const closeDialog = (): void => setDialog(null);
  const { level, series, result } = attempt;

  const levels = allLevels();
  const place = levels.findIndex(({ id }) => id === level.id);
  // The listed level has its title in the present language.
  const { title } = levels[place] ?? level;
  const nextLevel = place < 0 ? undefined : levels.at(place + 1);

  function goOn(): void {
    if (attempt.result?.runComparison) setDialog("finale");
    else if (series) onChoose({ mode: "run", id: series.id });
    else if (nextLevel) onChoose({ mode: "practice", id: nextLevel.id });
  }

  // When another tab wins this level, this tab goes to the next one too.
  const isLeftBehind = !session.match.outcome && attempt.hasRunMovedOn;
  useLayoutEffect(() => {
    if (isLeftBehind) goOn();
  }, [isLeftBehind]);

  return (
    <>
      <PlayScreen
        seat={session}
        attempt={attempt}
        title={series ? title : text.practising(title)}
        onNext={series || nextLevel ? goOn : undefined}
        actions={
          <Button
            label={text.levels}
            icon={LayoutGrid}
            word={text.levels}
            onClick={() => setDialog("levels")}
          />
        }
      />
      {dialog === "levels" && (
        <LevelPicker currentId={level.id} onChoose={onChoose} onClose={closeDialog} />
      )}
      {dialog === "finale" && series && result?.run && result.runComparison && (
        <Finale
          series={series}
          run={result.run}
          comparison={result.runComparison}
          onPlay={(id) => onChoose({ mode: "run", id })}
          onClose={closeDialog}
        />
      )}
    </>
  );
}
