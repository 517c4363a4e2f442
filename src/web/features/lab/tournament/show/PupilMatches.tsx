/** One bot's matches, each with how it went and why. */
import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keyOfMatch } from "../../../../../arena/league.ts";
import { seatOf } from "../../../../../arena/schedule.ts";
import { Timeline } from "../../../../../core/timeline.ts";
import type { Result, Tournament } from "../../../../../formats/tournament.ts";
import { joinParts } from "../../../../../messages/games/gameTexts.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import { useBackCloses } from "../../../../kit/back.ts";
import { inLanguage, language, reducedMotion } from "../../../../kit/settings.ts";
import { BackButton, Button } from "../../../../kit/ui/Button.tsx";
import { Dialog } from "../../../../kit/ui/Dialog.tsx";
import { Toggle } from "../../../../kit/ui/fields.tsx";
import { Select } from "../../../../kit/ui/Select.tsx";
import type { ReplayView } from "../../../../play/replayView.ts";
import { usePlayback } from "../../../../play/usePlayback.ts";
import { Transport } from "../../../replay/Transport.tsx";
import { nameOfStage } from "./Bracket.tsx";
import { describeStanding, MatchCard } from "./MatchCard.tsx";
import { labelOf, namesIn } from "./ranking.ts";
import { describeFate, describeStoredProblem, type Story } from "./reasons.ts";
import { storyOf } from "./screening.ts";
import "../../../replay/replay.css";

/** A match may have to be played again to tell why it was lost, so few are listed at a time. */
const PAGE = 10;

interface PupilMatchesProps {
  readonly tournament: Tournament;
  readonly replayView: ReplayView;
  readonly entrant?: number;
  /** Within the show: later rounds and the knockout are left out. */
  readonly lastRound?: number;
  readonly onClose: () => void;
}

export function PupilMatches(props: PupilMatchesProps): VNode {
  const { tournament, replayView, lastRound } = props;
  const text = inLanguage(showMessages);
  const [entrant, setEntrant] = useState(props.entrant ?? -1);
  const [lossesOnly, setLossesOnly] = useState(false);
  const [showsKnockout, setShowsKnockout] = useState(false);
  const [count, setCount] = useState(PAGE);
  const [watched, setWatched] = useState<Story | null>(null);
  useBackCloses(watched && (() => setWatched(null)));

  const byName = tournament.entries
    .map((entry, index) => ({ label: labelOf(entry), index }))
    .sort((one, other) => one.label.localeCompare(other.label, language.value));
  const choices = [{ label: text.choose, index: -1 }, ...byName];
  const lines = linesOf(tournament, entrant, lastRound ?? tournament.rounds, showsKnockout).filter(
    ({ result, seat }) => !lossesOnly || !result.outcome.winners.includes(seat),
  );

  return (
    <Dialog title={text.pupilMatches} class="pupil-matches" wide onClose={props.onClose}>
      {watched ? (
        <Watching story={watched} replayView={replayView} onBack={() => setWatched(null)} />
      ) : (
        <>
          <Select
            label={text.bot}
            options={choices.map(({ label }) => label)}
            index={choices.findIndex(({ index }) => index === entrant)}
            onChange={(choice) => {
              setEntrant(choices[choice].index);
              setCount(PAGE);
            }}
          />
          <Toggle label={text.lossesOnly} value={lossesOnly} onChange={setLossesOnly} />
          {!lastRound && tournament.bracket.length > 0 && (
            <Toggle
              label={text.knockoutMatches}
              value={showsKnockout}
              onChange={setShowsKnockout}
            />
          )}
          {entrant >= 0 && lines.length === 0 && <p>{text.none}</p>}
          <ul class="pupil-lines">
            {lines.slice(0, count).map((line) => (
              <MatchLine key={line.key} tournament={tournament} line={line} onWatch={setWatched} />
            ))}
          </ul>
          {lines.length > count && (
            <Button label={text.more} onClick={() => setCount(count + PAGE)} />
          )}
        </>
      )}
    </Dialog>
  );
}

interface Line {
  readonly key: string;
  readonly when: string;
  readonly result: Result;
  readonly seat: number;
}

/** The knockout's matches come first, and then the league's by round. */
function linesOf(
  tournament: Tournament,
  entrant: number,
  lastRound: number,
  withKnockout: boolean,
): Line[] {
  const text = inLanguage(showMessages);
  const lineOf = (result: Result, when: string): Line[] => {
    const seat = seatOf(result.scheduled, entrant);
    return seat === null
      ? []
      : [{ key: `${entrant} ${keyOfMatch(result.scheduled)}`, when, result, seat }];
  };

  const knockout = (withKnockout ? tournament.bracket : []).flatMap((ties, stage) =>
    ties.flatMap(({ matches }) =>
      matches.flatMap((one) => lineOf(one, nameOfStage(tournament, stage))),
    ),
  );
  const league = tournament.league
    .filter(({ scheduled }) => scheduled.number <= lastRound)
    .flatMap((result) => lineOf(result, text.round(result.scheduled.number)))
    .sort((one, other) => one.result.scheduled.number - other.result.scheduled.number);
  return [...knockout, ...league];
}

interface MatchLineProps {
  readonly tournament: Tournament;
  readonly line: Line;
  readonly onWatch: (story: Story) => void;
}

function MatchLine({ tournament, line: { when, result, seat }, onWatch }: MatchLineProps): VNode {
  const text = inLanguage(showMessages);
  const [loaded, setLoaded] = useState<{ story?: Story; reason: string } | null>(null);
  const names = namesIn(tournament, result);
  const rivals = names.filter((_, other) => other !== seat).join(", ");
  const forfeit = result.forfeits.find((each) => each.seat === seat);

  useEffect(() => {
    storyOf(tournament, result).then(
      (story) => {
        const end = new Timeline(story.match).at(Number.POSITIVE_INFINITY);
        setLoaded({ story, reason: describeFate(story, end, seat, language.value) });
      },
      () => setLoaded({ reason: text.unplayable }),
    );
  }, []);

  const story = loaded?.story;
  const standing = describeStanding(result.outcome, seat, names.length);
  const reason = forfeit
    ? describeStoredProblem(forfeit.fault, language.value)
    : (loaded?.reason ?? "…");
  return (
    <li>
      <p>
        <b>{standing}</b>
        {standing && reason && " · "}
        {reason}
      </p>
      <p class="note">{joinParts(when, rivals && text.against(rivals))}</p>
      <Button
        label={text.watch}
        icon={Play}
        iconOnly="tight"
        disabled={!story}
        onClick={() => story && onWatch(story)}
      />
    </li>
  );
}

interface WatchingProps {
  readonly story: Story;
  readonly replayView: ReplayView;
  readonly onBack: () => void;
}

function Watching({ story, replayView, onBack }: WatchingProps): VNode {
  const [timeline] = useState(() => new Timeline(story.match));
  const playback = usePlayback(timeline, replayView, () => {});
  // A playback pauses as it first finds a dialog open, so it is started after that.
  useEffect(() => {
    if (!reducedMotion.value) playback.play();
  }, []);

  return (
    <>
      <div>
        <BackButton label={inLanguage(showMessages).backToList} onClick={onBack} />
      </div>
      <MatchCard screening={{ ...story, playback }} replayView={replayView} />
      <Transport playback={playback} />
    </>
  );
}
