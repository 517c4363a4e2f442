/** "Write a bot". What stands between backticks is shown as code. */
import { counted, type Dictionary } from "../language.ts";

const en = {
  panes: { code: "Code", guide: "Guide", watch: "Watch", test: "Test", play: "Take it on" },
  setup: "Setup",
  wholeCampaign: "Every level",
  modes: { solo: "Solo", duel: "Duel" },
  yourBot: "Your bot",
  rivals: { random: "Random", easy: "Easy", medium: "Medium", best: "Master" },

  editor: "Your bot's code",
  keys: "Saves by itself. Ctrl+Enter watches. Esc, then Tab, leaves the code.",
  undo: "Undo",
  redo: "Redo",
  import: "Import",
  export: "Export",
  example: "Example",
  versions: "Earlier versions",
  aboutVersions:
    "Code is kept here when a file, the example or another version takes its place, and when a backup brings other code.",
  noVersions: "There are none yet.",
  open: "Open",
  forget: "Delete",
  forgetForGood: "Delete for good",
  tooLarge: (kibibytes: number): string =>
    `A bot is at most ${kibibytes} KiB. Your code was not changed.`,
  notCode: (name: string): string =>
    `${name} is empty, or is not a text file. Your code was not changed.`,

  sandboxFailed: "Your bot could not be started. Reload the page and try again.",
  noBot: "The code exports no bot. It needs: export default function bot(view, random) { … }",
  foreignImport: (name: string): string => `Here a bot can import only "recreio", and not ${name}.`,
  goToLine: (line: number): string => `Go to line ${line}`,
  hints: {
    SyntaxError: "Look for a missing bracket, quote or comma, there or just before.",
    ReferenceError:
      "Check how the name is spelt, and that `const` or `let` has created it by then.",
    TypeError: "A value is not what the code expects, often `undefined`. Try `console.log` on it.",
    RangeError: "A function may be calling itself without end.",
    "no-move": "Every way through the function must end in `return` and a move.",
    timeout: "It was stopped. Look for a loop that never ends.",
    stalled: "It is probably going round in circles.",
  },

  running: "Your bot is playing…",
  movesSoFar: (moves: number): string => counted(moves, "move", "moves"),
  matchesSoFar: (done: number, total: number): string => `${done} of ${total} matches`,
  stop: "Stop",
  stopped: "Stopped.",
  runAgain: "Run again",
  outdated: "The code has changed since.",

  against: "Against",
  level: "Level",
  match: (number: number): string => `Match ${number}`,
  another: "Next match",
  forfeited: "Your bot forfeited",
  printed: "What your bot printed",
  nothingPrinted: "Put `console.log(view)` in your bot, and it shows here, move by move.",
  nothingYet: "Nothing up to this move.",
  leftOut: "(too many lines: some are left out)",
  viewNow: "The view in this position",

  testSize: "Matches",
  seed: "Seed",
  beatsAll: "Your bot beats them all!",
  beatsNone: "Your bot beats nobody yet.",
  beats: (names: string): string => `Your bot beats ${names}.`,
  verdicts: {
    beats: "Your bot is better",
    close: "Too close to call",
    level: "Level",
    loses: "Your bot is worse",
  },
  tally: (won: number, drawn: number, lost: number): string =>
    `${won} won, ${drawn} drawn, ${lost} lost`,
  winRate: (rate: string, low: string, high: string): string => `Wins ${rate} (${low} to ${high})`,
  sameSeeds: "Every bot plays the same games. The better result takes the match.",
  winsOf: (wins: number, matches: number): string => `finished ${wins} of ${matches}`,
  intervals:
    "Ranges are 95% intervals. A bot is called better only when luck is an unlikely reason.",
  lostMatches: "Watch a lost match",
  forfeits: (count: number): string => `It forfeited ${counted(count, "match", "matches")}.`,
  cutShort: "The test ended there.",
  watchIt: "Watch that match",

  botScored: (score: string): string => `Your bot: ${score}`,
  invitation: "Now play the very same game, and try to do better. It sets no record.",
  noScore: "Your bot made no score to beat. Watch it to see why.",
  yourTurn: "Your turn",
  start: "Start",
  playAgain: "Another game",
  aboutDuel: "You and your bot take turns to start. It sets no record.",
  backToCode: "Back to the code",
  botWon: "Your bot won!",
  botResigned: "Your bot gave up.",
  botsTurn: "Your bot is thinking…",
};

const pt: typeof en = {
  panes: { code: "Código", guide: "Guia", watch: "Assistir", test: "Testar", play: "Enfrentar" },
  setup: "Tipo de partida",
  wholeCampaign: "Todas as fases",
  modes: { solo: "Solo", duel: "Duelo" },
  yourBot: "Seu robô",
  rivals: { random: "Aleatório", easy: "Fácil", medium: "Médio", best: "Mestre" },

  editor: "O código do seu robô",
  keys: "Salva sozinho. Ctrl+Enter assiste. Esc e depois Tab sai do código.",
  undo: "Desfazer",
  redo: "Refazer",
  import: "Importar",
  export: "Exportar",
  example: "Exemplo",
  versions: "Versões anteriores",
  aboutVersions:
    "O código fica guardado aqui quando um arquivo, o exemplo ou outra versão toma o lugar dele, e quando uma cópia de segurança traz um código diferente.",
  noVersions: "Ainda não há nenhuma.",
  open: "Abrir",
  forget: "Apagar",
  forgetForGood: "Apagar de vez",
  tooLarge: (kibibytes) => `Um robô tem no máximo ${kibibytes} KiB. Seu código não foi alterado.`,
  notCode: (name) =>
    `${name} está vazio ou não é um arquivo de texto. Seu código não foi alterado.`,

  sandboxFailed: "Não foi possível ligar seu robô. Recarregue a página e tente de novo.",
  noBot: "O código não exporta um robô. Falta: export default function bot(view, random) { … }",
  foreignImport: (name) => `Aqui um robô só pode importar "recreio", e não ${name}.`,
  goToLine: (line) => `Ir para a linha ${line}`,
  hints: {
    SyntaxError: "Veja se falta parêntese, chave, aspas ou vírgula, ali ou logo antes.",
    ReferenceError:
      "Confira como o nome está escrito, e se ele já foi criado com `const` ou `let`.",
    TypeError:
      "Um valor não é o que o código espera; costuma ser `undefined`. Use `console.log` nele.",
    RangeError: "Talvez uma função esteja chamando a si mesma sem parar.",
    "no-move": "Todo caminho da função precisa terminar com `return` e uma jogada.",
    timeout: "Ele foi interrompido. Procure um laço que nunca termina.",
    stalled: "Ele deve estar andando em círculos.",
  },

  running: "Seu robô está jogando…",
  movesSoFar: (moves) => counted(moves, "jogada", "jogadas"),
  matchesSoFar: (done, total) => `${done} de ${total} partidas`,
  stop: "Parar",
  stopped: "Interrompido.",
  runAgain: "Rodar de novo",
  outdated: "O código mudou depois disso.",

  against: "Contra",
  level: "Fase",
  match: (number) => `Partida ${number}`,
  another: "Próxima partida",
  forfeited: "Seu robô perdeu por W.O.",
  printed: "O que seu robô escreveu",
  nothingPrinted:
    "Ponha `console.log(view)` no seu robô, e o resultado aparece aqui, a cada jogada.",
  nothingYet: "Nada até esta jogada.",
  leftOut: "(linhas demais: algumas ficaram de fora)",
  viewNow: "O view nesta posição",

  testSize: "Partidas",
  seed: "Semente",
  beatsAll: "Seu robô ganha de todos!",
  beatsNone: "Seu robô ainda não ganha de ninguém.",
  beats: (names) => `Seu robô ganha de ${names}.`,
  verdicts: {
    beats: "Seu robô é melhor",
    close: "Empate técnico",
    level: "Tudo igual",
    loses: "Seu robô é pior",
  },
  tally: (won, drawn, lost) =>
    `${counted(won, "vitória", "vitórias")}, ${counted(drawn, "empate", "empates")}, ${counted(lost, "derrota", "derrotas")}`,
  winRate: (rate, low, high) => `Vence ${rate} (de ${low} a ${high})`,
  sameSeeds: "Todos os robôs jogam os mesmos jogos. O melhor resultado leva a partida.",
  winsOf: (wins, matches) => `completou ${wins} de ${matches}`,
  intervals:
    "As faixas são intervalos de 95%. Um robô só é dado como melhor quando é difícil ter sido sorte.",
  lostMatches: "Assistir a uma derrota",
  forfeits: (count) => `Ele perdeu ${counted(count, "partida", "partidas")} por W.O.`,
  cutShort: "O teste parou aí.",
  watchIt: "Assistir a essa partida",

  botScored: (score) => `Seu robô: ${score}`,
  invitation: "Agora jogue exatamente o mesmo jogo e tente se sair melhor. Não vale recorde.",
  noScore: "Seu robô não deixou marca a superar. Assista para ver por quê.",
  yourTurn: "Sua vez",
  start: "Começar",
  playAgain: "Outro jogo",
  aboutDuel: "Você e seu robô se revezam para começar. Não vale recorde.",
  backToCode: "Voltar ao código",
  botWon: "Seu robô venceu!",
  botResigned: "Seu robô desistiu.",
  botsTurn: "Seu robô está pensando…",
};

export const botMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
