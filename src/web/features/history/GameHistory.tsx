import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type GameId, games } from "../../../games/registry.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { historyMessages } from "../../../messages/history.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { Summary } from "../../play/history/summary.ts";
import { tallyIn } from "../../play/records.ts";
import { describeCategory } from "./categories.ts";
import { ProgressChart } from "./ProgressChart.tsx";
import { byCategory, statisticsOf } from "./statistics.ts";
import { describeResult, hasOpponent, isBetweenPeople, tallyLabels } from "./wording.ts";

const PAGE = 20;

interface MatchesProps {
  readonly game: GameId;
  /** Newest first. */
  readonly matches: readonly Summary[];
}

/** One game's matches, a setup at a time. */
export function GameHistory({ game, matches }: MatchesProps): VNode {
  const text = inLanguage(historyMessages);
  const groups = useMemo(() => byCategory(matches), [matches]);
  const [chosen, setChosen] = useState<string | null>(null);

  if (matches.length === 0) {
    return (
      <section class="history-empty card">
        <p>{text.empty}</p>
        <Button
          main
          label={text.play(inLanguage(gameIntroductions)[game].title)}
          icon={Play}
          href={`#/${game}`}
        />
      </section>
    );
  }

  const category = chosen ?? matches[0].category;
  const inCategory = groups.get(category) ?? [];
  return (
    <div class="history-columns">
      <section class="history-figures card">
        <label>
          {text.setup}
          <select
            class="text-field"
            value={category}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            {Array.from(groups, ([name, group]) => (
              <option key={name} value={name}>
                {describeCategory(game, group[0])} ({group.length})
              </option>
            ))}
          </select>
        </label>
        <Figures game={game} matches={inCategory} />
      </section>
      <MatchList key={category} game={game} matches={inCategory} />
    </div>
  );
}

function Figures({ game, matches }: MatchesProps): VNode {
  const text = inLanguage(historyMessages);
  const { betterScore } = games[game];
  const { wins, draws, losses, progress, meanScore } = useMemo(
    () => statisticsOf(matches, betterScore),
    [matches, betterScore],
  );
  const { best } = tallyIn(game, matches[0].category);
  const labels = tallyLabels(matches[0], text);
  const ofTwo = isBetweenPeople(matches[0]);
  const resultsCaption = ofTwo ? "twoPeople" : "results";
  const hasLosses = hasOpponent(matches[0]);

  const figures =
    meanScore === null
      ? {
          [labels.wins]: wins,
          ...(betterScore ? {} : { [text.draws]: draws }),
          ...(hasLosses ? {} : { [text.unwon]: draws + losses }),
        }
      : {
          [labels.wins]: wins,
          [inLanguage(frameMessages).record]: best ?? "–",
          [text.mean]: meanScore.toLocaleString(language.value, { maximumFractionDigits: 1 }),
        };
  if (hasLosses) figures[labels.losses] = losses;

  return (
    <>
      <dl>
        {Object.entries({ [text.matches]: matches.length, ...figures }).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {progress.length > 1 && (
        <ProgressChart
          values={progress}
          ceiling={meanScore === null ? 100 : undefined}
          caption={text.captions[meanScore === null || !betterScore ? resultsCaption : betterScore]}
        />
      )}
      {wins + draws + losses < matches.length && <p>{text.assistedNote}</p>}
    </>
  );
}

function MatchList({ game, matches }: MatchesProps): VNode {
  const text = inLanguage(historyMessages);
  const [shown, setShown] = useState(PAGE);
  const dates = new Intl.DateTimeFormat(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const { score: describeScore } = inLanguage(gameIntroductions)[game];

  return (
    <section class="history-matches" aria-label={text.matches}>
      <ol>
        {matches.slice(0, shown).map((match) => (
          <li key={match.id}>
            <a class="button" href={`#/history/${match.id}`} data-result={match.result}>
              <span>
                {describeResult(match, text)} ·{" "}
                {match.score !== null && describeScore
                  ? describeScore(match.score)
                  : text.moves(match.moves)}
                <small>
                  {dates.format(match.date)} {!match.counts && `· ${text.notCounted}`}
                </small>
              </span>
              <Play size={20} aria-hidden="true" />
            </a>
          </li>
        ))}
      </ol>
      {shown < matches.length && (
        <Button label={text.more(matches.length - shown)} onClick={() => setShown(shown * 2)} />
      )}
    </section>
  );
}
