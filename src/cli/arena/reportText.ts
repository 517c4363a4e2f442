/** An arena's results as a table, histograms and a list of forfeits. */

import type { Bin, Estimate, Mean } from "../../arena/statistics.ts";
import { printable } from "../../core/errors.ts";
import type { GameId } from "../../games/registry.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { legendOfBots } from "../../messages/botNames.ts";
import type { GameTexts } from "../../messages/games/gameTexts.ts";
import { gameIntroductions } from "../../messages/games/introductions.ts";
import { gameTexts } from "../../messages/games/registry.ts";
import { padded, widthOf } from "../screen/picture.ts";
import { language } from "../terminal.ts";
import type { ArenaReport, ForfeitLine } from "./report.ts";

const BAR_WIDTH = 12;
const HISTOGRAMS_IN_A_ROW = 3;
/** For each bot. `--json` has them all. */
const REASONS_SHOWN = 5;
const NOTHING = "–";

const text = arenaMessages[language];

export function formatReport(report: ArenaReport, seatCount: number): string {
  const measure = measureOf(report, seatCount);
  const parts = [
    heading(report, seatCount),
    ranking(report, measure),
    gauntletTallies(report),
    ...histogramRows(report, measure),
    serverAnswers(report),
    forfeits(report),
  ];
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join("\n"))
    .join("\n\n");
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

function ranking(report: ArenaReport, measure: string): string[] {
  const { duel, bots } = report;
  const header = duel ? [text.draws, text.losses] : [measure];
  const showsMoves = bots[0].movesToWin !== undefined;
  if (showsMoves) header.push(textsOf(report).movesTitle ?? text.movesToWin);
  const rows = bots.map((bot) => [
    String(bot.rank),
    bot.name,
    `${bot.wins}/${bot.matches}`,
    percentages(bot.winRate),
    ...(duel ? [String(bot.draws), String(bot.losses)] : [meanWithMargin(bot.place ?? bot.score)]),
    ...(showsMoves ? [meanWithMargin(bot.movesToWin ?? null, 0)] : []),
    String(bot.forfeits),
    bot.millisecondsPerMove === null ? NOTHING : milliseconds(bot.millisecondsPerMove),
  ]);

  const titles = ["#", text.bot, text.wins, "", ...header, text.forfeits, text.perMove];
  return [...table([titles, ...rows]), text.intervals, ...builtInNames(report)];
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
    const byReason = new Map<string, ForfeitLine[]>();
    for (const line of report.forfeits.filter(({ bot }) => bot === name)) {
      const alike = byReason.get(line.reason) ?? [];
      alike.push(line);
      byReason.set(line.reason, alike);
    }

    const reasons = [...byReason.values()];
    const lines = reasons.slice(0, REASONS_SHOWN).flatMap((alike) => {
      const { reason, match, move, file } = alike[0];
      const where = text.forfeitedAt(alike.length, match, move);
      return [`${name} ${reason}`, file ? `  ${where}: ${file}` : `  ${where}`];
    });
    const unlisted = reasons.slice(REASONS_SHOWN).flat().length;
    return unlisted > 0 ? [...lines, text.moreForfeits(name, unlisted)] : lines;
  });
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
