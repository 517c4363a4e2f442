/** A finished test: whom the bot beats, a bar for each rival, and in solo games the mean scores. */

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Comparison, compare } from "../../../../arena/comparison.ts";
import {
  type PlayedMatch,
  type RankingRow,
  rank,
  seatResultsOf,
} from "../../../../arena/standings.ts";
import { share } from "../../../../arena/statistics.ts";
import { clamp } from "../../../../core/numbers.ts";
import { gameTexts } from "../../../../messages/games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { announce } from "../../../kit/announce.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import type { BotEditorState } from "./editorState.ts";
import { OWN, rivalEntrantsIn } from "./labMatches.ts";
import { Folded } from "./paneParts.tsx";
import { nameOfEntrant } from "./wording.ts";
import "./results.css";

/** A bar is cut short at this many times the median score. */
const LONGEST_BAR = 8;

interface ResultsProps {
  readonly state: BotEditorState;
  readonly results: readonly PlayedMatch[];
  /** Shown under the heading. */
  readonly children?: ComponentChildren;
}

interface NamedComparison extends Comparison {
  readonly name: string;
}

function percent(fraction: number): string {
  return `${Math.round(100 * fraction)}%`;
}

function decimal(number: number): string {
  return number.toLocaleString(language.value, { maximumFractionDigits: 1 });
}

function summarise(comparisons: readonly NamedComparison[]): string {
  const text = inLanguage(botMessages);
  const beaten = comparisons.filter(({ verdict }) => verdict === "beats").map(({ name }) => name);
  if (beaten.length === 0) return text.beatsNone;
  if (beaten.length === comparisons.length) return text.beatsAll;
  return text.beats(new Intl.ListFormat(language.value).format(beaten));
}

export function Results({ state, results, children }: ResultsProps): VNode {
  const { game, isSample } = state;
  const kept = state.runs.value.test?.request.keptRival;
  const text = inLanguage(botMessages);
  const comparisons = useMemo(
    () =>
      rivalEntrantsIn(game, kept).map((entrant) => ({
        name: nameOfEntrant(game, entrant, kept),
        ...compare(game, entrant, results, isSample),
      })),
    [results, text],
  );
  const summary = summarise(comparisons);
  useEffect(() => announce(summary), [results]);

  return (
    <>
      <h2>{summary}</h2>
      {children}
      {!state.hasOpponents && <Scores state={state} results={results} />}
      {comparisons.map((comparison) => (
        <RivalRow key={comparison.name} state={state} rival={comparison} />
      ))}
      <p class="note">
        {text.played(seatResultsOf(OWN, results).length)} {!state.hasOpponents && text.sameSeeds}{" "}
        {game.description?.fewerMovesBreakTies && text.fewerSteps}{" "}
        {isSample && `${text.intervals} ${text.luck}`}{" "}
        {state.preset.isBestSlow &&
          text.fewerAgainstBest(inLanguage(gameTexts[state.gameId]).botNames.best)}
      </p>
    </>
  );
}

function RivalRow({ state, rival }: { state: BotEditorState; rival: NamedComparison }): VNode {
  const text = inLanguage(botMessages);
  const { name, won, drawn, lost, verdict } = rival;
  const { value, low, high } = share(won, won + drawn + lost.length);
  const titleOf = ({ scheduled: { number } }: PlayedMatch): string =>
    state.preset.levelTitles?.[number - 1] ?? text.match(number);

  return (
    <section class="bot-contest" aria-label={name} data-verdict={verdict}>
      <h3>
        {text.against} {name} <small>{text.verdicts[verdict]}</small>
      </h3>
      <div class="bot-bar" aria-hidden="true">
        <span data-part="won" style={{ flexGrow: won }} />
        <span style={{ flexGrow: drawn }} />
        <span data-part="lost" style={{ flexGrow: lost.length }} />
      </div>
      <p class="note">
        {text.tally(won, drawn, lost.length)}
        {state.isSample && ` · ${text.winRate(percent(value), percent(low), percent(high))}`}
      </p>
      {lost.length > 0 && (
        <Folded title={text.lostMatches}>
          <div class="lab-row">
            {lost.map((played) => (
              <Button key={played} label={titleOf(played)} onClick={() => state.review(played)} />
            ))}
          </div>
        </Folded>
      )}
    </section>
  );
}

/** One very large score must not make all the other bars tiny. */
function axisLength(standings: readonly RankingRow[]): number {
  const ends = standings.flatMap(({ score }) => score?.high ?? score?.value ?? []);
  ends.sort((one, other) => one - other);
  const median = ends[Math.floor(ends.length / 2)] ?? 0;
  return Math.max(1, ...ends.filter((end) => end <= LONGEST_BAR * median));
}

/** A list of levels is no random sample, so its mean has no interval. */
function withoutInterval(standing: RankingRow): RankingRow {
  const { score } = standing;
  return { ...standing, score: score && { value: score.value, low: null, high: null } };
}

function Scores({ state: { game, gameId, isSample, runs }, results }: ResultsProps): VNode {
  const kept = runs.value.test?.request.keptRival;
  const text = inLanguage(botMessages);
  const standings = useMemo(() => {
    const ranked = rank(game, 1 + rivalEntrantsIn(game, kept).length, results);
    return isSample ? ranked : ranked.map(withoutInterval);
  }, [results]);
  const longest = axisLength(standings);
  const along = (score: number): string => `${100 * clamp(score / longest, 0, 1)}%`;
  const { scoreTitle, movesTitle } = inLanguage(gameTexts[gameId]);
  const isAlwaysFinished = standings.every(({ wins, matches }) => wins === matches);

  return (
    <table class="bot-scores">
      <thead>
        <tr>
          <th colSpan={3} scope="colgroup">
            {scoreTitle}
          </th>
          {movesTitle && <th scope="col">{movesTitle}</th>}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ entrant, score, movesToWin, wins, matches }) => (
          <tr key={entrant} data-own={entrant === OWN}>
            <th scope="row">{nameOfEntrant(game, entrant, kept)}</th>
            <td class="bot-score-bar">
              <div>
                {score && (
                  <span data-cut={score.value > longest} style={{ width: along(score.value) }} />
                )}
                {score && score.high !== null && (
                  <i style={{ left: along(score.low), right: along(longest - score.high) }} />
                )}
              </div>
            </td>
            <td>
              {score ? decimal(score.value) : "–"}
              {score && score.high !== null && ` ± ${decimal(score.high - score.value)}`}
              {!isAlwaysFinished && <small>{text.winsOf(wins, matches)}</small>}
            </td>
            {movesTitle && (
              <td class="bot-steps">{movesToWin ? decimal(Math.round(movesToWin.value)) : "–"}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
