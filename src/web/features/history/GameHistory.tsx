import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Category } from "../../../core/description.ts";
import { GameError, orRefusal } from "../../../core/errors.ts";
import type { Game } from "../../../core/game.ts";
import { rulesOf } from "../../../core/match.ts";
import { categoryOf } from "../../../core/players.ts";
import { parseRecording } from "../../../core/recording.ts";
import { type GameId, games } from "../../../games/registry.ts";
import type { DailyTexts } from "../../../messages/dailyTexts.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { joinParts } from "../../../messages/games/gameTexts.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { gameTexts } from "../../../messages/games/registry.ts";
import { historyMessages } from "../../../messages/history.ts";
import { gameScreens } from "../../games/registry.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Select } from "../../kit/ui/Select.tsx";
import type { SetupNamer } from "../../play/gameEntry.ts";
import { recordingsOf } from "../../play/history/history.ts";
import { DAILY_CATEGORY, type Summary } from "../../play/history/summary.ts";
import { tallyIn } from "../../play/records.ts";
import { dayNamed, formatDay } from "../daily/dates.ts";
import {
  countsOf,
  dailyWording,
  describeResult,
  statisticsOf,
  type Wording,
} from "./statistics.ts";

const WIDTH = 320;
const HEIGHT = 110;
/** Room for the axis's numbers on the left, and for the dots all round. */
const LEFT = 34;
const PADDING = 9;

/** One game's matches that compete for the same record. */
interface MatchGroup {
  /** The name that its record is stored under. */
  readonly name: string;
  /** `null` if the recording cannot be read, as when a newer version wrote it. */
  readonly category: Category | null;
  /** Newest first. */
  readonly matches: readonly Summary[];
}

/** Reads the header of one recording in each group. No move is played. */
async function groupByCategory(game: Game, summaries: readonly Summary[]): Promise<MatchGroup[]> {
  const byName = new Map<string, Summary[]>();
  for (const match of summaries.filter((summary) => summary.game === game.id)) {
    const matches = byName.get(match.category) ?? [];
    matches.push(match);
    byName.set(match.category, matches);
  }

  const recordings = await recordingsOf(Array.from(byName.values(), ([newest]) => newest.id));
  return Array.from(byName, ([name, matches], index) => {
    const category = orRefusal(() => {
      const { rules, setup, meta } = parseRecording(recordings[index] ?? "");
      return categoryOf({ game, setup: rulesOf(game, rules).parseSetup(setup), meta });
    });
    return { name, matches, category: category instanceof GameError ? null : category };
  });
}

const PAGE = 20;

export interface GameMatches {
  readonly game: GameId;
  /** The group that was played last comes first. */
  readonly groups: readonly MatchGroup[];
  readonly nameSetup?: SetupNamer;
  readonly dailyTexts?: DailyTexts;
}

export async function loadMatches(
  game: GameId,
  summaries: readonly Summary[],
): Promise<GameMatches> {
  const groups = await groupByCategory(games[game], summaries);
  // If these downloads fail, the matches are still listed.
  const nameSetup = await gameScreens[game].loadSetupNamer?.().catch(() => undefined);
  const hasDaily = groups.some(({ name }) => name === DAILY_CATEGORY);
  const daily = hasDaily ? await gameScreens[game].loadDaily?.().catch(() => undefined) : undefined;
  return { game, groups, nameSetup, dailyTexts: daily?.texts };
}

interface GameHistoryProps extends GameMatches {
  /** The name of a group. */
  readonly chosen?: string;
  readonly onChoose: (name: string) => void;
}

/** One game's matches, a category at a time. */
export function GameHistory(props: GameHistoryProps): VNode {
  const { game, groups, nameSetup, dailyTexts, chosen, onChoose } = props;
  const text = inLanguage(historyMessages);
  const { describeCategory, wins, nameWinners } = inLanguage(gameTexts[game]);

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
    if (name === DAILY_CATEGORY) return text.daily.title;
    if (!category) return name;
    return nameSetup?.(category.setup, matches[0]) ?? (describeCategory(category) || name);
  }

  const group = groups.find(({ name }) => name === chosen) ?? groups[0];
  const names = group.category && nameWinners?.(group.category);
  const usual: Wording = names
    ? { text: withNames(text, names), wins, opponent: "person" }
    : { text, wins, opponent: group.category?.opponent ?? null };
  const wording = group.name === DAILY_CATEGORY ? dailyWording(text) : usual;
  return (
    <div class="history-columns">
      <section class="history-figures card">
        <Select
          label={text.setup}
          options={groups.map((each) => `${titleOf(each)} (${each.matches.length})`)}
          index={groups.indexOf(group)}
          onChange={(index) => onChoose(groups[index].name)}
        />
        <Figures game={game} group={group} wording={wording} />
      </section>
      <MatchList key={group.name} {...{ game, group, wording, dailyTexts }} />
    </div>
  );
}

/** The same words, with these names in place of the players' numbers. */
function withNames(text: Wording["text"], names: readonly string[]): Wording["text"] {
  const player = (number: number): string => names[number - 1];
  const ranks = `${names[0]}. ${text.captions.ranks}`;
  return {
    ...text,
    player,
    playerWon: (number) => text.won(player(number)),
    captions: { ...text.captions, ranks, twoPeople: ranks },
  };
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
  const { played, progress, meanScore } = statistics;

  const scores = meanScore !== null && {
    [inLanguage(frameMessages).record]: tallyIn(game, name).best ?? "–",
    [text.mean]: meanScore.toLocaleString(language.value, { maximumFractionDigits: 1 }),
  };
  const figures = { [text.matches]: played, ...countsOf(statistics, wording), ...scores };

  function caption(): string {
    if (scores && betterScore) return text.captions[betterScore];
    if (matches[0].ranks) return text.captions.ranks;
    return opponent === "person" ? text.captions.twoPeople : text.captions.results;
  }

  return (
    <>
      <dl class="row">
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
      {played < matches.length && <p>{text.leftOut(matches.length - played)}</p>}
    </>
  );
}

function isWon({ challenge, result }: Summary): boolean {
  return challenge ? challenge.verdict === "beaten" : result === "win";
}

function MatchList(props: GroupProps & Pick<GameMatches, "dailyTexts">): VNode {
  const {
    game,
    group: { matches },
    wording,
    dailyTexts,
  } = props;
  const { text } = wording;
  const [shown, setShown] = useState(PAGE);
  const dates = new Intl.DateTimeFormat(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const { score: describeScore } = inLanguage(gameIntroductions)[game];

  function amountOf({ score, moves, daily, result }: Summary): string | undefined {
    if (!daily) return score !== null && describeScore ? describeScore(score) : text.moves(moves);
    return result === "win" ? dailyTexts?.[language.value].count(daily.count) : undefined;
  }

  function detailsOf({ date, challenge, counts, daily }: Summary): string {
    const day = daily ? dayNamed(daily.date) : null;
    const puzzle =
      day !== null &&
      text.daily.of(formatDay(day, language.value, { day: "numeric", month: "short" }));
    const toBeat = challenge && describeScore && text.toBeat(describeScore(challenge.toBeat));
    return joinParts(dates.format(date), puzzle, toBeat, !counts && text.notCounted);
  }

  return (
    <section class="history-matches stack" aria-label={text.matches}>
      <ol class="stack">
        {matches.slice(0, shown).map((match) => (
          <li key={match.id}>
            <a class="button" href={`#/history/${match.id}`} data-won={isWon(match)}>
              <span>
                {joinParts(describeResult(match, wording), amountOf(match))}
                <small>{detailsOf(match)}</small>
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

interface ProgressChartProps {
  /** At least two, oldest first. */
  readonly values: readonly number[];
  readonly caption: string;
  /** The top of the scale, where that is fixed. */
  readonly ceiling?: number;
}

function ProgressChart({ values, caption, ceiling }: ProgressChartProps): VNode {
  const top = ceiling ?? Math.max(Math.ceil(Math.max(...values)), 1);
  const heightOf = (value: number): number =>
    HEIGHT - PADDING - (value / top) * (HEIGHT - 2 * PADDING);
  const points = values.map((value, index) => ({
    x: LEFT + PADDING + (index / (values.length - 1)) * (WIDTH - LEFT - 2 * PADDING),
    y: heightOf(value),
  }));

  return (
    <figure class="history-chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={values.map(Math.round).join(", ")}
      >
        {[0, top].map((value) => (
          <g key={value} transform={`translate(0 ${heightOf(value)})`}>
            <text x={LEFT - 4} dy="0.35em">
              {value}
            </text>
            <path d={`M${LEFT} 0H${WIDTH}`} />
          </g>
        ))}
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
        {points.map(({ x, y }) => (
          <circle key={x} cx={x} cy={y} r="3" />
        ))}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
