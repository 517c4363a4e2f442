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
  leftOut: (matches: number): string =>
    `These figures leave out the ${counted(matches, "match", "matches")} marked “not counted”: play with help, in a challenge or on a shared board.`,

  results: { win: "Won", draw: "Draw", loss: "Lost", resigned: "Gave up", over: "Game over" },
  challenges: {
    beaten: "Challenge beaten",
    equalled: "Challenge tied",
    short: "Challenge not beaten",
  },
  daily: {
    title: "Daily puzzles",
    solved: "Solved",
    unsolved: "Not solved",
    counts: { solved: "Solved", unsolved: "Not solved" },
    of: (date: string): string => `puzzle of ${date}`,
  },
  toBeat: (score: string): string => `to beat: ${score}`,
  moves: (count: number): string => counted(count, "move", "moves"),
  notCounted: "not counted",
  more: (left: number): string => `Show more (${left} left)`,

  backup: "Backup",
  backupNote:
    "All of this lives only in this browser. A backup takes it to another, where it joins what is there. Its settings replace those there.",
  backupHolds: {
    title: "It holds",
    list: "Finished matches, records, stars, ghosts and daily results. Your settings, looks and levels. The lab's bots, missions and your own games.",
  },
  backupLeavesOut: {
    title: "It leaves out",
    list: "Matches and battle sets under way, rooms, your nickname, classes and the results of the lab's tests. A tournament is saved as its own file, on its page.",
  },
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
  setup: "Tipo de partida",
  empty: "Você ainda não terminou nenhuma partida. Todas ficam guardadas aqui, para você rever.",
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
  leftOut: (matches) =>
    `Estes números deixam de fora ${counted(matches, "partida marcada", "partidas marcadas")} com “não conta”: jogo com ajuda, desafio ou tabuleiro compartilhado.`,

  results: {
    win: "Vitória",
    draw: "Empate",
    loss: "Derrota",
    resigned: "Desistência",
    over: "Fim de jogo",
  },
  challenges: {
    beaten: "Desafio vencido",
    equalled: "Desafio empatado",
    short: "Desafio perdido",
  },
  daily: {
    title: "Desafios do dia",
    solved: "Resolvido",
    unsolved: "Não resolvido",
    counts: { solved: "Resolvidos", unsolved: "Não resolvidos" },
    of: (date) => `desafio de ${date}`,
  },
  toBeat: (score) => `a superar: ${score}`,
  moves: (count) => counted(count, "jogada", "jogadas"),
  notCounted: "não conta",
  more: (left) => `Mostrar mais (${left === 1 ? "falta" : "faltam"} ${left})`,

  backup: "Backup",
  backupNote:
    "Tudo isso fica só neste navegador. O backup leva suas coisas para outro e junta com o que já estiver lá. Os ajustes de lá são trocados pelos seus.",
  backupHolds: {
    title: "Vai no backup",
    list: "Partidas terminadas, recordes, estrelas, fantasmas e resultados do dia. Seus ajustes, visuais e fases. Os robôs, as missões e os jogos que você fez no laboratório.",
  },
  backupLeavesOut: {
    title: "Fica de fora",
    list: "Partidas e disputas em andamento, salas, seu apelido, turmas e os resultados dos testes de robôs. O torneio tem um arquivo próprio, que você salva na página dele.",
  },
  exportBackup: "Exportar backup",
  importBackup: "Importar backup",
  checking: "Conferindo o arquivo…",
  exported: (matches) => `Backup salvo, com ${counted(matches, "partida", "partidas")}.`,
  exportedPartly: (matches) =>
    `Backup salvo, mas o histórico não abriu: ele tem só ${counted(matches, "partida", "partidas")}.`,
  imported: (matches, levels) =>
    `Importado: ${counted(matches, "partida nova", "partidas novas")} e ${counted(levels, "fase nova", "fases novas")}.`,
  noRoom: "O armazenamento do navegador está bloqueado ou cheio.",
  nothingChanged: "Nada foi alterado.",
};

export const historyMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

export const backupErrors: Translated<typeof backupSentences> = {
  "backup-too-large": ({ mebibytes, matches, moves }) =>
    `Um backup tem no máximo ${mebibytes} MiB, ${matches} partidas e ${moves} jogadas. Uma jogada lenta, como um salto, conta por várias.`,
  "backup-too-complex": ({ depth, values }) =>
    `Um backup tem no máximo ${values} valores, em até ${depth} níveis.`,
  "backup-foreign": () => "Este arquivo não é um backup do Recreio.",
  "backup-cut": () => "Este backup está danificado: ele foi cortado ou alterado.",
  "backup-newer": () => "Este backup é de uma versão mais nova do Recreio. Atualize para abrir.",
  "backup-bad-entry": ({ key }) => `Este backup está danificado: o item ${key} não pode ser lido.`,
  "backup-bad-match": ({ number }) =>
    `Este backup está danificado: a partida ${number} do histórico não pode ser lida.`,
};
