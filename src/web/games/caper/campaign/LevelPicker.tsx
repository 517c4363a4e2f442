import { Pencil, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { campaignMessages } from "../../../../messages/games/caper/campaign.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Stars } from "../scoreboard.tsx";
import { Thumbnail } from "../Thumbnail.tsx";
import { allSeries, type ListedLevel, type ListedSeries, looseLevels } from "./catalogue.ts";
import { bestRuns, dropRun, runIn, starsOf } from "./progress.ts";
import { isUnderWay } from "./scoring.ts";

/** A run through the series with this id, or practice on the level with this id. */
export interface LevelChoice {
  readonly mode: "run" | "practice";
  readonly id: string;
}

interface PickerProps {
  readonly currentId: string;
  readonly onChoose: (choice: LevelChoice) => void;
}

export function LevelPicker({ onClose, ...picker }: PickerProps & { onClose: () => void }): VNode {
  const text = inLanguage(campaignMessages);
  return (
    <Dialog title={text.levels} wide onClose={onClose}>
      <p class="caper-note note">{text.pickerNote}</p>
      {allSeries().map((series) => (
        <SeriesSection key={series.id} series={series} {...picker} />
      ))}
      <section class="caper-series">
        <header>
          <h3>{text.myLevels}</h3>
          <Button label={text.openEditor} icon={Pencil} href="#/caper/editor" />
        </header>
        <LevelTiles levels={looseLevels.value} {...picker} />
      </section>
    </Dialog>
  );
}

function SeriesSection({ series, ...picker }: PickerProps & { series: ListedSeries }): VNode {
  const text = inLanguage(campaignMessages);
  const run = runIn(series);
  const best = bestRuns.value[series.id];
  // Starting over drops a run for good, so it takes a second press.
  const [isSure, setSure] = useState(false);
  const play = (): void => picker.onChoose({ mode: "run", id: series.id });

  function startOver(): void {
    dropRun(series.id);
    play();
  }

  return (
    <section class="caper-series" aria-label={series.title}>
      <header>
        <h3>
          {series.title} {best !== undefined && <small>{text.bestRun(best)}</small>}
        </h3>
        {isUnderWay(run) && (
          <Button
            label={isSure ? text.dropRun : text.startOver}
            icon={RotateCcw}
            iconOnly={isSure ? undefined : "tight"}
            onClick={() => (isSure ? startOver() : setSure(true))}
          />
        )}
        <Button
          main
          icon={Play}
          label={isUnderWay(run) ? text.continueRun(run.index + 1) : text.startRun}
          onClick={play}
        />
      </header>
      <LevelTiles levels={series.levels} {...picker} />
    </section>
  );
}

function LevelTiles({
  levels,
  currentId,
  onChoose,
}: PickerProps & { levels: readonly ListedLevel[] }): VNode {
  return (
    <ul class="caper-tiles">
      {levels.map((level) => (
        <li key={level.id}>
          <button
            type="button"
            class="button"
            aria-current={level.id === currentId}
            onClick={() => onChoose({ mode: "practice", id: level.id })}
          >
            <Thumbnail map={level.map} />
            <span class="caper-tile-title">{level.title}</span> <Stars earned={starsOf(level)} />
          </button>
        </li>
      ))}
    </ul>
  );
}
