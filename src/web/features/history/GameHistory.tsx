import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type GameId, games } from "../../../games/registry.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { gameTexts } from "../../../messages/games/registry.ts";
import { historyMessages } from "../../../messages/history.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { SetupNamer } from "../../play/gameEntry.ts";
import { tallyIn } from "../../play/records.ts";
import type { MatchGroup } from "./categories.ts";
import { ProgressChart } from "./ProgressChart.tsx";
import { statisticsOf } from "./statistics.ts";
import { countsOf, describeResult, type Wording } from "./wording.ts";

const PAGE = 20;

export interface GameMatches {
  readonly game: GameId;
  /** The group that was played last comes first. */
  readonly groups: readonly MatchGroup[];
  readonly nameSetup?: SetupNamer;
}

interface GameHistoryProps extends GameMatches {
  /** The name of a group. */
  readonly chosen?: string;
  readonly onChoose: (name: string) => void;
}

/** One game's matches, a category at a time. */
export function GameHistory({
  game,
  groups,
  nameSetup,
  chosen,
  onChoose,
}: GameHistoryProps): VNode {
  const text = inLanguage(historyMessages);
  const { describeCategory, wins } = inLanguage(gameTexts[game]);

  if (groups.length === 0) {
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

  function titleOf({ name, category, matches }: MatchGroup): string {
    if (!category) return name;
    return nameSetup?.(category.setup, matches[0]) ?? (describeCategory(category) || name);
  }

  const group = groups.find(({ name }) => name === chosen) ?? groups[0];
  const wording = { text, wins, opponent: group.category?.opponent ?? null };
  return (
    <div class="history-columns">
      <section class="history-figures card">
        <label>
          {text.setup}
          <select
            class="text-field"
            value={group.name}
            onChange={(event) => onChoose(event.currentTarget.value)}
          >
            {groups.map((each) => (
              <option key={each.name} value={each.name}>
                {titleOf(each)} ({each.matches.length})
              </option>
            ))}
          </select>
        </label>
        <Figures game={game} group={group} wording={wording} />
      </section>
      <MatchList key={group.name} game={game} group={group} wording={wording} />
    </div>
  );
}

interface GroupProps {
  readonly game: GameId;
  readonly group: MatchGroup;
  readonly wording: Wording;
}

function Figures({ game, group: { name, matches }, wording }: GroupProps): VNode {
  const { text, opponent } = wording;
  const { betterScore } = games[game];
  const statistics = useMemo(() => statisticsOf(matches, betterScore), [matches, betterScore]);
  const { progress, meanScore } = statistics;

  const scores = meanScore !== null && {
    [inLanguage(frameMessages).record]: tallyIn(game, name).best ?? "–",
    [text.mean]: meanScore.toLocaleString(language.value, { maximumFractionDigits: 1 }),
  };
  const figures = { [text.matches]: matches.length, ...countsOf(statistics, wording), ...scores };

  function caption(): string {
    if (scores && betterScore) return text.captions[betterScore];
    if (matches[0].ranks) return text.captions.ranks;
    return opponent === "person" ? text.captions.twoPeople : text.captions.results;
  }

  return (
    <>
      <dl>
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {progress.length > 1 && (
        <ProgressChart values={progress} ceiling={scores ? undefined : 100} caption={caption()} />
      )}
      {matches.some(({ counts }) => !counts) && <p>{text.assistedNote}</p>}
    </>
  );
}

function MatchList({ game, group: { matches }, wording }: GroupProps): VNode {
  const { text } = wording;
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
                {describeResult(match, wording)} ·{" "}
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
