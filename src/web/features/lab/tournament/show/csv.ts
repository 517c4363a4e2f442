/** The results as a Brazilian spreadsheet reads them: semicolons, and commas in numbers. */
import type { Tournament } from "../../../../../formats/tournament.ts";
import { gameTexts } from "../../../../../messages/games/registry.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import { LANGUAGES, type Language } from "../../../../../messages/language.ts";
import { type Figure, placingsOf, seatCountOf } from "./ranking.ts";
import { describeStoredProblem } from "./reasons.ts";

type Cell = string | number | null;

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

const MONTHS = LANGUAGES.flatMap((language) =>
  Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleString(language, { month: "long" }),
  ),
).flatMap((name) => [name, name.slice(0, 3)]);

/** What a spreadsheet would turn into a formula, a number, a date, money or a truth value. */
const NOT_PLAIN_TEXT = [
  /^[\s\d=+\-@.,(#%'\p{Sc}]/u,
  /^R\$/i,
  new RegExp(`^(${MONTHS.join("|")})[\\s./-]*(de )?\\d`, "i"),
  /^(true|false|verdadeiro|falso)\s*$/i,
];

function formatCell(cell: Cell): string {
  if (cell === null || cell === "") return "";
  if (typeof cell === "number") return String(Number(cell.toFixed(2))).replace(".", ",");

  // Some spreadsheets read a wide "＝" as "=".
  const needsMark = NOT_PLAIN_TEXT.some((pattern) => pattern.test(cell.normalize("NFKC")));
  return `"${needsMark ? "'" : ""}${cell.replaceAll('"', '""')}"`;
}

function figuresOf(tournament: Tournament, language: Language): Figure[] {
  const { columns, wins, draws } = showMessages[language];
  const { scoreTitle } = gameTexts[tournament.game][language];
  const figures: Figure[] = [
    { title: columns.league, valueIn: (row) => row.rank },
    { title: columns.matches, valueIn: (row) => row.matches },
    { title: wins, valueIn: (row) => row.wins },
    { title: draws, valueIn: (row) => row.draws },
    { title: columns.losses, valueIn: (row) => row.losses },
    { title: columns.forfeits, valueIn: (row) => row.forfeits },
  ];
  const seatCount = seatCountOf(tournament);
  if (seatCount > 2) {
    figures.push({ title: columns.meanPlace, valueIn: (row) => row.place?.value ?? null });
  }
  if (seatCount === 1 && scoreTitle) {
    figures.push({ title: scoreTitle, valueIn: (row) => row.score?.value ?? null });
  }
  return figures;
}

/** A line for each bot, the best first, and then those that were left out. The counts are the league's. */
export function formatCsv(tournament: Tournament, language: Language): string {
  const text = showMessages[language];
  const { place, author, note } = text.columns;
  const figures = figuresOf(tournament, language);
  const lines: Cell[][] = [[place, text.bot, author, ...figures.map(({ title }) => title), note]];

  for (const { place, league } of placingsOf(tournament)) {
    const { name, author } = tournament.entries[league.entrant];
    lines.push([place, name, author, ...figures.map((figure) => figure.valueIn(league)), null]);
  }
  for (const { name, author, problem } of tournament.leftOut) {
    const why = problem ? `: ${describeStoredProblem(problem, language)}` : "";
    lines.push([null, name, author, ...figures.map(() => null), text.leftOut + why]);
  }
  return BYTE_ORDER_MARK + lines.map((cells) => `${cells.map(formatCell).join(";")}\r\n`).join("");
}
