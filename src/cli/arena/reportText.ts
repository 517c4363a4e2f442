/** An arena's results as a table, histograms and a list of forfeits. */

import type { Bin, Estimate, Mean } from "../../arena/statistics.ts";
import { printable } from "../../core/errors.ts";
import type { GameId } from "../../games/registry.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { legendOfBots } from "../../messages/botNames.ts";
import type { GameTexts } from "../../messages/games/gameTexts.ts";
import { gameIntroductions } from "../../messages/games/introductions.ts";
import { gameTexts } from "../../messages/games/registry.ts";
import { padded, widthOf, wrap } from "../screen/picture.ts";
import { language } from "../terminal.ts";
import type { ArenaReport, ForfeitLine, LeftOutLine } from "./report.ts";

const BAR_WIDTH = 12;
const HISTOGRAMS_IN_A_ROW = 3;
/** For each bot. `--json` has them all. */
const REASONS_SHOWN = 5;
const NOTHING = "–";
const COLUMNS = 80;
/** More bots than this, or a folder, get the short report. */
const MOST_BOTS_IN_FULL = 9;
/** In the short report. */
const FORFEITING_BOTS_SHOWN = 10;

const text = arenaMessages[language];

export function formatReport(report: ArenaReport, seatCount: number): string {
  const measure = measureOf(report, seatCount);
  const isShort = report.leftOut !== undefined || report.bots.length > MOST_BOTS_IN_FULL;
  const parts = [
    heading(report, seatCount),
    ranking(report, measure, isShort),
    gauntletTallies(report),
    knockoutStages(report),
    ...(isShort ? [] : histogramRows(report, measure)),
    serverAnswers(report),
    isShort ? commonestForfeits(report) : forfeits(report),
    leftOutLines(report.leftOut ?? []),
    report.passedOver ? [text.passedOver(report.passedOver)] : [],
  ];
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join("\n"))
    .join("\n\n");
}

function knockoutStages({ knockout = [] }: ArenaReport): string[] {
  return knockout.flatMap((ties, stage) => [
    stage === knockout.length - 1 ? text.final : text.stage(stage + 1),
    ...ties.map(
      ({ bots, matches }) => `  ${matches > 0 ? bots.join(" > ") : text.bye(bots.join(", "))}`,
    ),
  ]);
}

/** The name of what the histograms show, and of the mean in a table that has one. */
function measureOf(report: ArenaReport, seatCount: number): string {
  if (seatCount === 1) return textsOf(report).scoreTitle ?? "";
  return seatCount === 2 ? text.movesToWin : text.place;
}

function textsOf({ game }: ArenaReport): GameTexts {
  return gameTexts[game as GameId][language];
}

function heading(
  { game, setup, games, seed, maps = [], gauntlet }: ArenaReport,
  seatCount: number,
): string[] {
  const { title } = gameIntroductions[language][game as GameId];
  const options = Object.entries(setup as object)
    .filter(([key]) => key !== "map")
    .map(([key, value]) => `${key}=${value}`);
  // At any table, a gauntlet is played pair by pair, as a duel is.
  const sides = gauntlet ? Math.min(seatCount, 2) : seatCount;
  return [[title, ...options, ...maps].join(" "), text.plan(games, sides, seed)];
}

/** The short table has no intervals and no times, which leaves room for names. */
function ranking(report: ArenaReport, measure: string, isShort: boolean): string[] {
  const { duel, bots } = report;
  const header = duel ? [text.draws, text.losses] : [measure];
  const showsMoves = bots[0].movesToWin !== undefined;
  if (showsMoves) header.push(textsOf(report).movesTitle ?? text.movesToWin);
  const mean = (estimate: Mean | null, digits = 1): string =>
    estimate && isShort ? decimal(estimate.value, digits) : meanWithMargin(estimate, digits);
  const rows = bots.map((bot) => [
    String(bot.rank),
    bot.name,
    `${bot.wins}/${bot.matches}`,
    isShort ? `${decimal(100 * bot.winRate.value, 0)}%` : percentages(bot.winRate),
    ...(duel ? [String(bot.draws), String(bot.losses)] : [mean(bot.place ?? bot.score)]),
    ...(showsMoves ? [mean(bot.movesToWin ?? null, 0)] : []),
    String(bot.forfeits),
    bot.millisecondsPerMove === null ? NOTHING : milliseconds(bot.millisecondsPerMove),
  ]);

  const titles = ["#", text.bot, text.wins, "", ...header, text.forfeits, text.perMove];
  if (!isShort) return [...table([titles, ...rows]), text.intervals, ...builtInNames(report)];

  const withoutTimes = [titles, ...rows].map((row) => row.slice(0, -1));
  return [...table(withNamesCut(withoutTimes)), ...builtInNames(report)];
}

/** Cuts the names, which are the second column, so that the table fits the terminal. */
function withNamesCut(rows: readonly string[][]): string[][] {
  const withoutNames = table(rows.map(([rank, , ...figures]) => [rank, "", ...figures]));
  const room = COLUMNS - Math.max(...withoutNames.map(widthOf));
  return rows.map(([rank, name, ...figures]) => [rank, cutTo(room, printable(name)), ...figures]);
}

/** The middle goes, since the end is often what tells two names apart. */
function cutTo(columns: number, name: string): string {
  const letters = [...name];
  let cut = name;
  for (let kept = Math.floor(columns / 2); kept > 0 && widthOf(cut) > columns; kept--) {
    cut = [...letters.slice(0, kept), "…", ...letters.slice(-kept)].join("");
  }
  return cut;
}

/** Says what the page calls the built-in bots that played. */
function builtInNames(report: ArenaReport): string[] {
  const played = report.bots.map(({ name }) => name);
  const legend = legendOfBots(textsOf(report).botNames, played);
  return legend ? [legend] : [];
}

function gauntletTallies({ gauntlet }: ArenaReport): string[] {
  if (!gauntlet?.length) return [];

  const rows = gauntlet.map(({ opponent, won, drawn, lost }) =>
    [opponent, won, drawn, lost].map(String),
  );
  return table([[text.against(gauntlet[0].bot), text.wins, text.draws, text.losses], ...rows]);
}

/** Side by side, a few bots to a row, so that they fit 80 columns and compare at a glance. */
function histogramRows({ bots }: ArenaReport, title: string): string[][] {
  const tallest = Math.max(0, ...bots.flatMap((bot) => bot.histogram.map((bin) => bin.count)));
  if (tallest === 0) return [];

  const bar = ({ count }: Bin): string =>
    count === 0 ? "" : `${"█".repeat(Math.ceil((BAR_WIDTH * count) / tallest))} ${count}`;

  const rows: string[][] = [];
  for (let first = 0; first < bots.length; first += HISTOGRAMS_IN_A_ROW) {
    const group = bots.slice(first, first + HISTOGRAMS_IN_A_ROW);
    const lines = group[0].histogram.map(({ from, to }, index) => [
      from === to ? String(from) : `${from}–${to}`,
      ...group.map((bot) => bar(bot.histogram[index])),
    ]);
    rows.push(table([[title, ...group.map((bot) => bot.name)], ...lines]));
  }
  return rows;
}

function serverAnswers({ servers }: ArenaReport): string[] {
  if (!servers) return [];

  const rows = servers.map(({ bot, moves, late, broken, missing }) =>
    [bot, moves, late, broken, missing].map(String),
  );
  const problems = servers.flatMap(({ bot, first }) =>
    first ? [`${bot} ${first.reason}`, `  ${text.firstProblemAt(first.match, first.turn)}`] : [],
  );
  const explanation = problems.length > 0 ? [text.movedForThem] : [];
  return [...table([text.serverColumns, ...rows]), ...explanation, ...problems];
}

function forfeits(report: ArenaReport): string[] {
  return report.bots.flatMap(({ name }) => {
    const reasons = forfeitsByReason(report, name);
    const lines = reasons.slice(0, REASONS_SHOWN).flatMap((alike) => {
      const { reason, match, move, file } = alike[0];
      const where = text.forfeitedAt(alike.length, match, move);
      return [`${name} ${reason}`, file ? `  ${where}: ${file}` : `  ${where}`];
    });
    const unlisted = reasons.slice(REASONS_SHOWN).flat().length;
    return unlisted > 0 ? [...lines, text.moreForfeits(name, unlisted)] : lines;
  });
}

function forfeitsByReason(report: ArenaReport, name: string): ForfeitLine[][] {
  const byReason = new Map<string, ForfeitLine[]>();
  for (const line of report.forfeits.filter(({ bot }) => bot === name)) {
    const alike = byReason.get(line.reason) ?? [];
    alike.push(line);
    byReason.set(line.reason, alike);
  }
  return [...byReason.values()];
}

/** One reason each, for the bots that forfeited most. */
function commonestForfeits(report: ArenaReport): string[] {
  const bots = report.bots.filter((bot) => bot.forfeits > 0);
  if (bots.length === 0) return [];

  bots.sort((one, other) => other.forfeits - one.forfeits);
  const lines = bots.slice(0, FORFEITING_BOTS_SHOWN).flatMap(({ name }) => {
    const [alike] = forfeitsByReason(report, name).sort((one, other) => other.length - one.length);
    return listItem(`${name} ${alike[0].reason} (${alike.length}×)`);
  });
  const unlisted = bots.length - FORFEITING_BOTS_SHOWN;
  return [text.commonestForfeits, ...lines, ...(unlisted > 0 ? [text.moreBots(unlisted)] : [])];
}

export function leftOutLines(leftOut: readonly LeftOutLine[]): string[] {
  if (leftOut.length === 0) return [];
  return [text.leftOut(leftOut.length), ...leftOut.flatMap(({ reason }) => listItem(reason))];
}

function listItem(sentence: string): string[] {
  const lines = wrap(printable(sentence), { columns: COLUMNS - 2, rows: 1 });
  return lines.map((line, index) => (index === 0 ? `- ${line}` : `  ${line}`));
}

function table(cells: readonly (readonly string[])[]): string[] {
  const rows = cells.map((row) => row.map(printable));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const pad = (cell: string, column: number): string => padded(cell, widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

function decimal(value: number, digits: number): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language, { ...options, useGrouping: false });
}

function percentages({ value, low, high }: Estimate): string {
  const percent = (part: number): string => decimal(100 * part, 0);
  return `${percent(value)}% (${percent(low)}–${percent(high)})`;
}

function meanWithMargin(mean: Mean | null, digits = 1): string {
  if (!mean) return NOTHING;
  const value = decimal(mean.value, digits);
  return mean.high === null ? value : `${value} ± ${decimal(mean.high - mean.value, digits)}`;
}

function milliseconds(value: number): string {
  return `${value.toLocaleString(language, { maximumSignificantDigits: 2 })} ms`;
}
