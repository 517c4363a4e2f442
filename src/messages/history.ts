import type { Translated } from "../core/errors.ts";
import type { backupSentences } from "../formats/backup.ts";
import { counted, type Dictionary } from "./language.ts";

const en = {
  title: "History",
  game: "Game",
  setup: "Setup",
  empty: "No finished matches yet. Each one will be kept here, to watch again.",
  play: (title: string): string => `Play ${title}`,
  openRecording: "Open a recording",
  openWord: "Open",

  matches: "Matches",
  wins: "Wins",
  draws: "Draws",
  losses: "Losses",
  unwon: "Not won",
  player: (number: number): string => `Player ${number}`,
  playerWon: (number: number): string => `Player ${number} won`,
  won: (name: string): string => `${name} won`,
  place: (rank: number, players: number): string => `Place ${rank} of ${players}`,
  mean: "Average",
  captions: {
    higher: "Your scores, oldest first. Higher is better.",
    lower: "Your wins, oldest first. Lower is better.",
    results: "Your results, oldest first: a win is 100, and a draw 50.",
    ranks: "Results, oldest first: first place is 100, and last place 0.",
    twoPeople: "Player 1's results, oldest first: a win is 100, and a draw 50.",
  },
  assistedNote: "Matches with help, and challenges, are kept but left out of these figures.",

  results: { win: "Won", draw: "Draw", loss: "Lost", resigned: "Gave up", over: "Game over" },
  moves: (count: number): string => counted(count, "move", "moves"),
  notCounted: "not counted",
  more: (left: number): string => `Show more (${left} left)`,

  backup: "Backup",
  backupNote:
    "All of this lives only in this browser. One file takes your settings, records, history and all that you made to another, where it joins what is there.",
  exportBackup: "Export a backup",
  importBackup: "Import a backup",
  checking: "Checking the file…",
  exported: (matches: number): string =>
    `Backup saved, with ${counted(matches, "match", "matches")}.`,
  exportedPartly: (matches: number): string =>
    `Backup saved, but the history could not be opened: it has only ${counted(matches, "match", "matches")}.`,
  imported: (matches: number, levels: number): string =>
    `Imported: ${counted(matches, "new match", "new matches")} and ${counted(levels, "new level", "new levels")}.`,
  noRoom: "This browser's storage is blocked or full.",
  nothingChanged: "Nothing was changed.",
};

const pt: typeof en = {
  title: "Histórico",
  game: "Jogo",
  setup: "Modalidade",
  empty: "Nenhuma partida terminada ainda. Todas ficam guardadas aqui, para você rever.",
  play: (title) => `Jogar ${title}`,
  openRecording: "Abrir uma gravação",
  openWord: "Abrir",

  matches: "Partidas",
  wins: "Vitórias",
  draws: "Empates",
  losses: "Derrotas",
  unwon: "Sem vitória",
  player: (number) => `Jogador ${number}`,
  playerWon: (number) => `Jogador ${number} venceu`,
  won: (name) => `${name} venceu`,
  place: (rank, players) => `${rank}º lugar de ${players}`,
  mean: "Média",
  captions: {
    higher: "Seus resultados, do mais antigo ao mais novo. Quanto mais, melhor.",
    lower: "Suas vitórias, da mais antiga à mais nova. Quanto menos, melhor.",
    results: "Seus resultados, do mais antigo ao mais novo: vitória vale 100, e empate, 50.",
    ranks: "Resultados, em ordem: o primeiro lugar vale 100, e o último, 0.",
    twoPeople: "Resultados do Jogador 1, em ordem: vitória vale 100, e empate, 50.",
  },
  assistedNote: "Partidas com ajuda e desafios ficam guardados, mas não entram nestes números.",

  results: {
    win: "Vitória",
    draw: "Empate",
    loss: "Derrota",
    resigned: "Desistência",
    over: "Fim de jogo",
  },
  moves: (count) => counted(count, "jogada", "jogadas"),
  notCounted: "não conta",
  more: (left) => `Mostrar mais (${left === 1 ? "falta" : "faltam"} ${left})`,

  backup: "Cópia de segurança",
  backupNote:
    "Tudo isto fica só neste navegador. Um arquivo leva seus ajustes, recordes, histórico e criações para outro, e se junta ao que já houver lá.",
  exportBackup: "Exportar cópia",
  importBackup: "Importar cópia",
  checking: "Conferindo o arquivo…",
  exported: (matches) => `Cópia salva, com ${counted(matches, "partida", "partidas")}.`,
  exportedPartly: (matches) =>
    `Cópia salva, mas o histórico não abriu: ela tem só ${counted(matches, "partida", "partidas")}.`,
  imported: (matches, levels) =>
    `Importado: ${counted(matches, "partida nova", "partidas novas")} e ${counted(levels, "fase nova", "fases novas")}.`,
  noRoom: "O armazenamento do navegador está bloqueado ou cheio.",
  nothingChanged: "Nada foi alterado.",
};

export const historyMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

export const backupErrors: Translated<typeof backupSentences> = {
  "backup-too-large": ({ mebibytes, matches, moves }) =>
    `Uma cópia tem no máximo ${mebibytes} MiB, ${matches} partidas e ${moves} jogadas. Uma jogada lenta, como um salto, conta por várias.`,
  "backup-too-complex": ({ depth, values }) =>
    `Uma cópia tem no máximo ${values} valores, em até ${depth} níveis.`,
  "backup-foreign": () => "Este arquivo não é uma cópia de segurança do Recreio.",
  "backup-cut": () => "Esta cópia está danificada: ela foi cortada ou alterada.",
  "backup-newer": () => "Esta cópia é de uma versão mais nova do Recreio. Atualize para abrir.",
  "backup-bad-entry": ({ key }) => `Esta cópia está danificada: o item ${key} não pode ser lido.`,
  "backup-bad-match": ({ number }) =>
    `Esta cópia está danificada: a partida ${number} do histórico não pode ser lida.`,
};
