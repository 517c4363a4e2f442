/** "Write a bot". What stands between backticks is shown as code. */
import { counted, type Dictionary } from "../language.ts";

const en = {
  panes: { code: "Code", guide: "Guide", watch: "Watch", test: "Test", play: "Take it on" },
  setup: "Setup",
  yourBot: "Your bot",

  undo: "Undo",
  redo: "Redo",
  import: "Import",
  export: "Export",
  tooLarge: (kibibytes: number): string =>
    `A file of code is at most ${kibibytes} KiB. Your code was not changed.`,
  notCode: (name: string): string =>
    `${name} is empty, or cannot be read as text. Save it as UTF-8. Your code was not changed.`,

  sandboxFailed: "Your bot could not be started. Reload the page and try again.",

  running: (name: string): string => `${name} is playing…`,
  movesSoFar: (moves: number): string => counted(moves, "move", "moves"),
  matchesSoFar: (done: number, total: number): string => `${done} of ${total} matches`,
  stillBusy: (name: string, line: number): string =>
    `${name} has been at line ${line} for a while. Is there a loop that never ends?`,
  stop: "Stop",
  stopped: "Stopped.",
  runAgain: "Run again",
  outdated: "The code has changed since.",

  against: "Against",
  level: "Level",
  match: (number: number): string => `Match ${number}`,
  another: "Next match",
  anotherWord: "Next",
  forfeited: "Your bot forfeited",
  resigned: 'Your bot gave up: it returned `"resign"`.',
  printed: "What your bot printed",
  nothingPrinted: "Put `console.log(view)` in your bot, and it shows here, move by move.",
  nothingYet: "Nothing up to this move.",
  leftOut: "(too many lines: some are left out)",
  viewNow: "The view in this position",

  testSize: "Rounds",
  seed: "Seed",
  beatsAll: "Your bot beats them all!",
  beatsNone: "Your bot beats nobody yet.",
  beats: (names: string): string => `Your bot beats ${names}.`,
  verdicts: {
    beats: "Your bot is better",
    close: "Too close to call",
    few: "Too few matches to tell: choose more rounds",
    level: "Level",
    loses: "Your bot is worse",
  },
  tally: (won: number, drawn: number, lost: number): string =>
    `${won} won, ${drawn} drawn, ${lost} lost`,
  winRate: (rate: string, low: string, high: string): string => `Wins ${rate} (${low} to ${high})`,
  sameSeeds: "Every bot plays the same games. The better result takes the match.",
  winsOf: (wins: number, matches: number): string => `finished ${wins} of ${matches}`,
  intervals: "Ranges are 95% intervals.",
  luck: "A bot is called better only when luck is an unlikely reason.",
  played: (matches: number): string => `Your bot played ${counted(matches, "match", "matches")}.`,
  fewerSteps: "Between two full boards, fewer steps win.",
  fewerAgainstBest: (best: string): string =>
    `The ${best} takes long to think, so it plays only one round in five.`,
  lostMatches: "Watch a lost match",
  forfeits: (count: number): string => `It forfeited ${counted(count, "match", "matches")}.`,
  cutShort: "The test ended there.",
  watchIt: "Watch that match",

  invitation: "Now play the very same game, and try to do better. It sets no record.",
  noScore: "The bot made no score to beat. Watch it to see why.",
  yourTurn: "Your turn",
  start: "Start",
  playAgain: "Another game",
  aboutDuel: "You and the bot take turns to start. It sets no record.",
  aboutDuelAtOnce: "You and the bot move at the same time. It sets no record.",
  backToCode: "Back to the code",
};

const pt: typeof en = {
  panes: { code: "Código", guide: "Guia", watch: "Assistir", test: "Testar", play: "Encarar" },
  setup: "Tipo de partida",
  yourBot: "Seu robô",

  undo: "Desfazer",
  redo: "Refazer",
  import: "Importar",
  export: "Exportar",
  tooLarge: (kibibytes) =>
    `Um arquivo de código tem no máximo ${kibibytes} KiB. Seu código não foi alterado.`,
  notCode: (name) =>
    `${name} está vazio ou não pôde ser lido como texto. Salve em UTF-8. Seu código não foi alterado.`,

  sandboxFailed: "Não deu para rodar seu robô. Recarregue a página e tente de novo.",

  running: (name) => `${name} está jogando…`,
  movesSoFar: (moves) => counted(moves, "jogada", "jogadas"),
  matchesSoFar: (done, total) => `${done} de ${total} partidas`,
  stillBusy: (name, line) =>
    `${name} está há um tempo na linha ${line}. Será que ele entrou em um laço infinito?`,
  stop: "Parar",
  stopped: "Interrompido.",
  runAgain: "Rodar de novo",
  outdated: "O código mudou depois disso.",

  against: "Contra",
  level: "Fase",
  match: (number) => `Partida ${number}`,
  another: "Próxima partida",
  anotherWord: "Próxima",
  forfeited: "Seu robô perdeu por W.O.",
  resigned: 'Seu robô desistiu: ele devolveu `"resign"`.',
  printed: "O que seu robô escreveu",
  nothingPrinted:
    "Coloque `console.log(view)` no seu robô, e o resultado aparece aqui, a cada jogada.",
  nothingYet: "Nada até esta jogada.",
  leftOut: "(linhas demais: algumas ficaram de fora)",
  viewNow: "O que seu robô vê agora (view)",

  testSize: "Rodadas",
  seed: "Semente",
  beatsAll: "Seu robô ganha de todos!",
  beatsNone: "Seu robô ainda não ganha de ninguém.",
  beats: (names) => `Seu robô ganha de ${names}.`,
  verdicts: {
    beats: "Seu robô é melhor",
    close: "Empate técnico",
    few: "Poucas partidas para saber: escolha mais rodadas",
    level: "Tudo igual",
    loses: "Seu robô é pior",
  },
  tally: (won, drawn, lost) =>
    `${counted(won, "vitória", "vitórias")}, ${counted(drawn, "empate", "empates")}, ${counted(lost, "derrota", "derrotas")}`,
  winRate: (rate, low, high) => `Vence ${rate} (de ${low} a ${high})`,
  sameSeeds: "Todos os robôs pegam os mesmos tabuleiros. Vence quem se sair melhor em cada um.",
  winsOf: (wins, matches) => `completou ${wins} de ${matches}`,
  intervals: "As faixas mostram a margem de erro (95% de confiança).",
  luck: "Só dizemos que um robô é melhor quando a diferença é grande demais para ser sorte.",
  played: (matches) => `Seu robô jogou ${counted(matches, "partida", "partidas")}.`,
  fewerSteps: "Entre dois tabuleiros cheios, vence quem deu menos passos.",
  fewerAgainstBest: (best) =>
    `O ${best} demora para pensar, por isso joga só um quinto das rodadas.`,
  lostMatches: "Assistir a uma derrota",
  forfeits: (count) => `Ele perdeu ${counted(count, "partida", "partidas")} por W.O.`,
  cutShort: "O teste parou aí.",
  watchIt: "Assistir a essa partida",

  invitation: "Agora jogue no mesmo tabuleiro e tente se sair melhor. Não vale recorde.",
  noScore: "O robô não deixou um resultado para você superar. Assista para ver por quê.",
  yourTurn: "Sua vez",
  start: "Começar",
  playAgain: "Outra partida",
  aboutDuel: "Você e o robô se revezam para começar. Não vale recorde.",
  aboutDuelAtOnce: "Você e o robô jogam ao mesmo tempo. Não vale recorde.",
  backToCode: "Voltar ao código",
};

export const botMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
