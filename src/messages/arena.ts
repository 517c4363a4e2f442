/** What `recreio arena` says. */
import { counted, type Dictionary } from "./language.ts";

const en = {
  noSuchBot: (name: string, known: string): string =>
    `This game has no bot ${name}. Choose from ${known}, or name a .js file.`,
  tooLarge: (kibibytes: number): string => `A bot file is at most ${kibibytes} KiB.`,
  notABot: (name: string): string =>
    `${name} exports no bot. It needs: export default function (view, random) { … }`,
  needsTwo: "A duel needs two bots or more. Add one, such as best.",
  outOfRange: (flag: string, value: string, least: number, most: number): string =>
    `${flag} takes a number from ${least} to ${most}, and not ${value}.`,
  tooManyMatches: (count: number, most: number): string =>
    `That makes ${count} matches, and a run has at most ${most}. Lower --games.`,
  cannotKeep: (folder: string, reason: string): string =>
    `Cannot keep the recordings in ${folder} (${reason}).`,
  refereeLost: "A process of the arena could not start, or was ended from outside.",
  printedTooMuch: (name: string, most: number): string =>
    `${name} printed over ${most} characters in one match. The rest is left out.`,

  progress: (done: number, total: number, forfeits: number): string =>
    `${done} of ${total} matches${forfeits > 0 ? `, ${forfeits} forfeited` : ""}`,
  plan: (games: number, seats: number, seed: number): string =>
    `${counted(games, "match", "matches")} for each ${["bot", "pair"][seats - 1] ?? "bot in each seat"}, --seed ${seed}`,
  bot: "Bot",
  wins: "Wins",
  draws: "Draws",
  losses: "Losses",
  forfeits: "Forfeits",
  perMove: "A move",
  intervals: "Ranges are 95% intervals.",
  movesToWin: "Moves to win",
  place: "Place",
  forfeitedAt: (count: number, match: number, move: number): string =>
    `${count > 1 ? `${count} times, first ` : ""}in match ${match}, move ${move}`,
  moreForfeits: (name: string, count: number): string =>
    `${name} forfeited ${count} more; --json lists them all.`,
};

const pt: typeof en = {
  noSuchBot: (name, known) =>
    `Este jogo não tem o robô ${name}. Escolha entre ${known}, ou indique um arquivo .js.`,
  tooLarge: (kibibytes) => `O arquivo de um robô tem no máximo ${kibibytes} KiB.`,
  notABot: (name) =>
    `${name} não exporta um robô. Ele precisa de: export default function (view, random) { … }`,
  needsTwo: "Um duelo precisa de dois robôs ou mais. Acrescente um, como best.",
  outOfRange: (flag, value, least, most) =>
    `${flag} recebe um número de ${least} a ${most}, e não ${value}.`,
  tooManyMatches: (count, most) =>
    `Isso dá ${count} partidas, e o máximo é ${most}. Diminua --games.`,
  cannotKeep: (folder, reason) => `Não foi possível guardar as gravações em ${folder} (${reason}).`,
  refereeLost: "Um processo da arena não conseguiu iniciar, ou foi encerrado de fora.",
  printedTooMuch: (name, most) =>
    `${name} escreveu mais de ${most} caracteres em uma partida. O resto foi omitido.`,

  progress: (done, total, forfeits) =>
    `${done} de ${total} partidas${forfeits > 0 ? `, ${forfeits} por W.O.` : ""}`,
  plan: (games, seats, seed) =>
    `${counted(games, "partida", "partidas")} por ${["robô", "dupla"][seats - 1] ?? "robô em cada lugar"}, --seed ${seed}`,
  bot: "Robô",
  wins: "Vitórias",
  draws: "Empates",
  losses: "Derrotas",
  forfeits: "W.O.",
  perMove: "Por jogada",
  intervals: "As faixas são intervalos de 95%.",
  movesToWin: "Jogadas até vencer",
  place: "Colocação",
  forfeitedAt: (count, match, move) =>
    `${count > 1 ? `${count} vezes, a primeira ` : ""}na partida ${match}, jogada ${move}`,
  moreForfeits: (name, count) => `${name} perdeu mais ${count} por W.O.; --json lista todas.`,
};

export const arenaMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
