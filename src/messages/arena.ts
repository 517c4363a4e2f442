/** What `recreio arena` says. */
import type { ServerProblem } from "../arena/serverProblems.ts";
import { counted, type Dictionary } from "./language.ts";

const en = {
  noSuchBot: (name: string, known: string): string =>
    `This game has no bot ${name}. Choose from ${known}, or give a .js, .ts or .py file, a folder, or exec:COMMAND.`,
  tooLarge: (kibibytes: number): string => `A bot file is at most ${kibibytes} KiB.`,
  notABot: (name: string): string =>
    `${name} exports no bot. It needs: export default function (view, random) { … }`,
  notAPythonBot: (name: string): string => `${name} defines no bot. It needs: def bot(view):`,
  noPython: (name: string, version: string, tried: string): string =>
    `${name} needs Python ${version} or later, which was not found (tried ${tried}). Install it from python.org.`,
  noCommand: 'After exec: comes a command, such as "exec:ruby bot.rb".',
  commandNotRun: (name: string): string =>
    `${name} did not start: the command was not found, or may not be run.`,
  extraLines: (name: string): string =>
    `${name} wrote more lines than moves. Each line of standard output is a move; print the rest to standard error.`,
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

  anAddress: "A server's address",
  badAddress: (address: string): string =>
    `${address} is not a server's address. Write it like http://127.0.0.1:8000.`,
  addressWithPassword: "A server's address cannot hold a user name or a password.",
  serverUnusable: (address: string, problem: string): string =>
    `${address} ${problem}. Check the address, and that the bot's server is running.`,
  wrongApi: (address: string, api: string): string =>
    `${address} answered, but does not say that it speaks ${api}.`,
  /** It follows the server's name. */
  serverProblem(problem: ServerProblem): string {
    switch (problem.kind) {
      case "late":
        return `gave no answer in ${problem.milliseconds} ms`;
      case "no-connection":
        return `gave no answer (${problem.code})`;
      case "bad-status":
        return `answered with status ${problem.status}, and not 200`;
      case "too-large":
        return `answered with over ${problem.bytes / 1024} KiB`;
      case "not-json":
        return `answered ${problem.text}, which is not JSON`;
      case "no-move":
        return problem.text
          ? `answered ${problem.text}, which is no move`
          : "answered with no move";
    }
  },
  serverColumns: ["Server", "Moves", "Late", "Broken", "Missing"],
  movedForThem: "Where an answer was late, broken or missing, the bot's last move was repeated.",
  firstProblemAt: (match: number, turn: number): string =>
    `its first problem, in match ${match}, turn ${turn}`,

  progress: (done: number, total: number, forfeits: number): string =>
    `${done} of ${total} matches${forfeits > 0 ? `, ${forfeits} forfeited` : ""}`,
  plan: (games: number, seats: number, seed: number): string =>
    `${counted(games, "match", "matches")} for each ${["bot", "pair"][seats - 1] ?? "bot in each seat"}, --seed ${seed}`,
  stage: (number: number): string => `Knockout, stage ${number}`,
  final: "Final",
  bye: (names: string): string => `${names} (bye)`,
  bot: "Bot",
  against: (bot: string): string => `${bot} against`,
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

  noBotFiles: (folder: string): string =>
    `${folder} holds no .js, .ts or .py file. If the bots are in a zip, unpack it first.`,
  tooManyFiles: (folder: string, count: number, most: number): string =>
    `${folder} holds ${count} bot files, and a folder may have ${most}.`,
  loading: (count: number): string => `Loading ${counted(count, "file", "files")}…`,
  noneLoads: "No bot is left to play.",
  leftOut: (count: number): string =>
    `Left out: ${counted(count, "file that does", "files that do")} not load.`,
  passedOver: (count: number): string =>
    `Passed over: ${counted(count, "file that is no bot", "files that are no bots")}.`,
  commonestForfeits: "Each bot's commonest forfeit:",
  moreBots: (count: number): string =>
    `${counted(count, "more bot", "more bots")} forfeited; --json lists every forfeit.`,
};

const pt: typeof en = {
  noSuchBot: (name, known) =>
    `Este jogo não tem o robô ${name}. Escolha entre ${known}, ou indique um arquivo .js, .ts ou .py, uma pasta, ou exec:COMANDO.`,
  tooLarge: (kibibytes) => `O arquivo de um robô tem no máximo ${kibibytes} KiB.`,
  notABot: (name) =>
    `${name} não exporta um robô. Ele precisa de: export default function (view, random) { … }`,
  notAPythonBot: (name) => `${name} não define um robô. Ele precisa de: def bot(view):`,
  noPython: (name, version, tried) =>
    `${name} precisa do Python ${version} ou mais novo, que não foi encontrado (procurado como ${tried}). Instale-o em python.org.`,
  noCommand: 'Depois de exec: vem um comando, como "exec:ruby robo.rb".',
  commandNotRun: (name) =>
    `${name} não iniciou: o comando não foi encontrado, ou não pode ser executado.`,
  extraLines: (name) =>
    `${name} escreveu mais linhas do que jogadas. Cada linha da saída padrão é uma jogada; escreva o resto na saída de erro.`,
  needsTwo: "Um duelo precisa de dois robôs ou mais. Acrescente um, como best.",
  outOfRange: (flag, value, least, most) =>
    `${flag} recebe um número de ${least} a ${most}, e não ${value}.`,
  tooManyMatches: (count, most) =>
    `Isso dá ${count} partidas, e o máximo é ${most}. Diminua --games.`,
  cannotKeep: (folder, reason) => `Não foi possível guardar as gravações em ${folder} (${reason}).`,
  refereeLost: "Um processo da arena não conseguiu iniciar, ou foi encerrado de fora.",
  printedTooMuch: (name, most) =>
    `${name} escreveu mais de ${most} caracteres em uma partida. O resto foi omitido.`,

  anAddress: "O endereço de um servidor",
  badAddress: (address) =>
    `${address} não é o endereço de um servidor. Escreva assim: http://127.0.0.1:8000.`,
  addressWithPassword: "O endereço de um servidor não pode ter usuário nem senha.",
  serverUnusable: (address, problem) =>
    `${address} ${problem}. Confira o endereço e se o servidor do robô está no ar.`,
  wrongApi: (address, api) => `${address} respondeu, mas não diz que usa a ${api}.`,
  serverProblem(problem) {
    switch (problem.kind) {
      case "late":
        return `não respondeu em ${problem.milliseconds} ms`;
      case "no-connection":
        return `não respondeu (${problem.code})`;
      case "bad-status":
        return `respondeu com o status ${problem.status}, e não 200`;
      case "too-large":
        return `respondeu com mais de ${problem.bytes / 1024} KiB`;
      case "not-json":
        return `respondeu ${problem.text}, que não é JSON`;
      case "no-move":
        return problem.text
          ? `respondeu ${problem.text}, que não é uma jogada`
          : "respondeu sem jogada";
    }
  },
  serverColumns: ["Servidor", "Jogadas", "Atrasadas", "Inválidas", "Sem resposta"],
  movedForThem: "Quando faltou uma resposta válida a tempo, a última jogada do robô foi repetida.",
  firstProblemAt: (match, turn) => `o primeiro problema, na partida ${match}, turno ${turn}`,

  progress: (done, total, forfeits) =>
    `${done} de ${total} partidas${forfeits > 0 ? `, ${forfeits} por W.O.` : ""}`,
  plan: (games, seats, seed) =>
    `${counted(games, "partida", "partidas")} por ${["robô", "dupla"][seats - 1] ?? "robô em cada lugar"}, --seed ${seed}`,
  stage: (number) => `Mata-mata, fase ${number}`,
  final: "Final",
  bye: (names) => `${names} (folga)`,
  bot: "Robô",
  against: (bot) => `${bot} contra`,
  wins: "Vitórias",
  draws: "Empates",
  losses: "Derrotas",
  forfeits: "W.O.",
  perMove: "Por jogada",
  intervals: "As faixas mostram a margem de erro (95% de confiança).",
  movesToWin: "Jogadas até vencer",
  place: "Colocação",
  forfeitedAt: (count, match, move) =>
    `${count > 1 ? `${count} vezes, a primeira ` : ""}na partida ${match}, jogada ${move}`,
  moreForfeits: (name, count) => `${name} perdeu mais ${count} por W.O.; --json lista todas.`,

  noBotFiles: (folder) =>
    `${folder} não tem nenhum arquivo .js, .ts ou .py. Se os robôs estão em um zip, descompacte-o antes.`,
  tooManyFiles: (folder, count, most) =>
    `${folder} tem ${count} arquivos de robô, e o máximo por pasta é ${most}.`,
  loading: (count) => `Carregando ${counted(count, "arquivo", "arquivos")}…`,
  noneLoads: "Não sobrou nenhum robô para jogar.",
  leftOut: (count) =>
    `De fora: ${counted(count, "arquivo que não carrega", "arquivos que não carregam")}.`,
  passedOver: (count) =>
    `${counted(count, "arquivo ignorado, por não ser robô", "arquivos ignorados, por não serem robôs")}.`,
  commonestForfeits: "O W.O. mais comum de cada robô:",
  moreBots: (count) =>
    `Mais ${counted(count, "robô perdeu", "robôs perderam")} por W.O.; --json lista tudo.`,
};

export const arenaMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
