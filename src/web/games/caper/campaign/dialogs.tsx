/** The campaign's two dialogs: the list of levels, and the end of a series. */
import { Pencil, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { campaignMessages } from "../../../../messages/games/caper/campaign.ts";
import { StillCanvas } from "../../../kit/drawing/StillCanvas.tsx";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { recordSentence } from "../../../play/frame/Ending.tsx";
import type { Comparison } from "../../../play/records.ts";
import { paintPortrait } from "../paint/traco.ts";
import { Stars } from "../scoreboard.tsx";
import { Thumbnail } from "../Thumbnail.tsx";
import { storedLook } from "../traco/storedLook.ts";
import {
  allSeries,
  campaign,
  type ListedLevel,
  type ListedSeries,
  looseLevels,
} from "./catalogue.ts";
import { bestRuns, dropRun, runIn, starsOf } from "./progress.ts";
import { isUnderWay, type SeriesRun } from "./scoring.ts";
import { STARS } from "./stars.ts";

/** The pile shows no more sheets than this, however long the series. */
const SHEETS_SHOWN = 8;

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
        <header class="row">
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
      <header class="row">
        <h3>
          {series.title} {best !== undefined && <small>{text.bestRun(best)}</small>}
        </h3>
        {isUnderWay(run) && (
          <Button
            label={isSure ? text.dropRun : text.startOver}
            icon={RotateCcw}
            word={isSure ? undefined : text.startOver}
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

function LevelTiles(props: PickerProps & { levels: readonly ListedLevel[] }): VNode {
  const { levels, currentId, onChoose } = props;
  return (
    <ul class="caper-tiles">
      {levels.map((level, index) => (
        <li key={level.id}>
          <button
            type="button"
            class="button"
            aria-current={level.id === currentId}
            onClick={() => onChoose({ mode: "practice", id: level.id })}
          >
            <Thumbnail map={level.map} />
            {!level.isOwn && <span class="caper-tile-number">{index + 1}</span>}{" "}
            <span class="caper-tile-title">{level.name}</span> <Stars earned={starsOf(level)} />
          </button>
        </li>
      ))}
    </ul>
  );
}

interface FinaleProps {
  readonly series: ListedSeries;
  readonly run: SeriesRun;
  readonly comparison: Comparison;
  readonly onPlay: (seriesId: string) => void;
  readonly onClose: () => void;
}

/** The end of a series: the Traço hops over every sheet that it has left behind. */
export function Finale({ series, run, comparison, onPlay, onClose }: FinaleProps): VNode {
  const text = inLanguage(campaignMessages);
  const place = campaign.value.findIndex(({ id }) => id === series.id);
  const next = place < 0 ? undefined : campaign.value.at(place + 1);
  // The listed series has its title in the present language.
  const { title } = campaign.value[place] ?? series;
  const sheets = series.levels.slice(-SHEETS_SHOWN);
  const stars = series.levels.flatMap(starsOf).length;

  return (
    <Dialog title={text.seriesDone(title)} onClose={onClose}>
      <div class="caper-finale" style={{ "--sheets": sheets.length }}>
        {sheets.map(({ id, map }, order) => (
          <div key={id} style={{ "--order": order }}>
            <Thumbnail map={map} />
          </div>
        ))}
        <StillCanvas paint={(surface) => paintPortrait(surface, storedLook.value)} />
      </div>
      <p>{next ? text.storyGoesOn : text.storyEnds}</p>
      <p class="caper-final-score">{text.pointCount(run.points)}</p>
      <p>
        {text.finalTally(run.lives, stars, series.levels.length * STARS.length)}{" "}
        <strong>{recordSentence({ comparison, format: text.pointCount })}</strong>
      </p>
      {next ? (
        <Button
          main
          label={text.playSeries(next.title)}
          icon={Play}
          onClick={() => onPlay(next.id)}
        />
      ) : (
        <Button main label={text.openEditor} icon={Pencil} href="#/caper/editor" />
      )}
    </Dialog>
  );
}
