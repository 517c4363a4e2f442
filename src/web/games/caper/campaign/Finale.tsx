import { Pencil, Play } from "lucide-preact";
import type { VNode } from "preact";
import { campaignMessages } from "../../../../messages/games/caper/campaign.ts";
import { StillCanvas } from "../../../kit/drawing/StillCanvas.tsx";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { recordSentence } from "../../../play/frame/Ending.tsx";
import type { Comparison } from "../../../play/records.ts";
import { FULL_LENGTH, paintPortrait } from "../paint/traco.ts";
import { Thumbnail } from "../Thumbnail.tsx";
import { storedLook } from "../traco/storedLook.ts";
import { campaign, type ListedSeries } from "./catalogue.ts";
import { starsOf } from "./progress.ts";
import { type SeriesRun, STARS } from "./scoring.ts";

/** The pile shows no more sheets than this, however long the series. */
const SHEETS_SHOWN = 8;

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
        <StillCanvas paint={(surface) => paintPortrait(surface, storedLook.value, FULL_LENGTH)} />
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
