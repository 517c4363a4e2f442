/** What `recreio play` and `recreio replay` say beyond the games' own words. */
import type { Dictionary } from "./language.ts";

const en = {
  keys: {
    space: "Space",
    move: "move",
    typeCell: "type a cell",
    mark: "mark",
    undo: "undo",
    turn: "turn",
    rotate: "turn",
    pause: "pause",
    resume: "resume",
    aim: "aim",
    mirror: "other side",
    power: "power",
    skip: "skip",
    fire: "fire",
    nextShip: "next ship",
    shuffle: "shuffle",
    ready: "ready",
    restart: "restart",
    again: "play again",
    nextLevel: "next level",
    play: "play",
    step: "step",
    speed: "speed",
    jump: "jump",
    quit: "quit",
  },
  tooSmall: (needed: string, present: string): string =>
    `This needs a terminal of ${needed}, and yours is ${present}. Enlarge it, or press Q to quit.`,
  cover: {
    title: (name: string): string => `Pass to ${name}`,
    noPeeking: "No peeking!",
    lift: (name: string): string => `I am ${name}`,
  },
  wentNowhere: "The bot was going nowhere, so it was stopped.",

  menu: {
    keys: "↑ ↓ choose, Enter confirms, Esc quits",
    game: "Which game?",
    level: "Level",
    needsRows: (rows: number): string => `needs ${rows} lines`,
    nextTime: (command: string): string => `Next time, go straight there: ${command}`,
  },

  needsGame: (known: string): string => `The menu needs a terminal. Name a game: ${known}.`,
  badSeat: (value: string, first: string, last: number): string =>
    `--seat takes ${first} or ${last}, and not ${value}.`,
  seatInSolo: "--seat is for duels, and this game is for one.",
  badSpeed: (value: string, known: string): string =>
    `--speed cannot be ${value}. It takes: ${known}.`,
  onlyFor: (flag: string, games: string): string => `${flag} is only for ${games}.`,
  onLine: (line: number, cause: string): string => `Line ${line}: ${cause}`,
  lineTooLong: (most: number): string => `A move has at most ${most} characters.`,
  inputUnreadable: (reason: string): string => `Cannot read the moves (${reason}).`,
  outputUnwritable: (reason: string): string => `Cannot write the output (${reason}).`,

  saved: (file: string): string => `Recording saved in ${file}`,
  cannotSave: (file: string, reason: string): string => `Cannot save in ${file}: ${reason}.`,
  noFileName: "the name is empty",
  notARecording: "it holds something other than a recording, and was left as it is",
  saveFaults: {
    ENOENT: "its folder does not exist",
    ENOTDIR: "its folder does not exist",
    EISDIR: "it is a folder, and --save takes a file",
    EACCES: "you may not write there",
    EROFS: "you may not write there",
    ENOSPC: "the disk is full",
  } as Record<string, string>,

  notAReplayLink: "This link is not to a replay. A replay's link has #/replay/ in it.",
  isBackup: "This is a backup, not a recording. Import it on the History page of the arcade.",
};

const pt: typeof en = {
  keys: {
    space: "Espaço",
    move: "mover",
    typeCell: "digitar a casa",
    mark: "marcar",
    undo: "desfazer",
    turn: "virar",
    rotate: "girar",
    pause: "pausar",
    resume: "continuar",
    aim: "mirar",
    mirror: "outro lado",
    power: "força",
    skip: "adiantar",
    fire: "atirar",
    nextShip: "outro navio",
    shuffle: "sortear",
    ready: "pronto",
    restart: "recomeçar",
    again: "jogar de novo",
    nextLevel: "próxima fase",
    play: "assistir",
    step: "jogada",
    speed: "velocidade",
    jump: "pular",
    quit: "sair",
  },
  tooSmall: (needed, present) =>
    `É preciso um terminal de ${needed}, e o seu tem ${present}. Aumente a janela, ou aperte Q para sair.`,
  cover: {
    title: (name) => `Passe para o ${name}`,
    noPeeking: "Não vale espiar!",
    lift: (name) => `Sou o ${name}`,
  },
  wentNowhere: "O robô não saía do lugar e foi interrompido.",

  menu: {
    keys: "↑ ↓ escolhem, Enter confirma, Esc sai",
    game: "Qual jogo?",
    level: "Fase",
    needsRows: (rows) => `precisa de ${rows} linhas`,
    nextTime: (command) => `Da próxima vez, vá direto: ${command}`,
  },

  needsGame: (known) => `O menu precisa de um terminal. Diga qual é o jogo: ${known}.`,
  badSeat: (value, first, last) => `--seat recebe ${first} ou ${last}, e não ${value}.`,
  seatInSolo: "--seat é para duelos, e este jogo é para um só.",
  badSpeed: (value, known) => `--speed não pode ser ${value}. Os valores são: ${known}.`,
  onlyFor: (flag, games) => `${flag} só vale para ${games}.`,
  onLine: (line, cause) => `Linha ${line}: ${cause}`,
  lineTooLong: (most) => `Uma jogada tem no máximo ${most} caracteres.`,
  inputUnreadable: (reason) => `Não foi possível ler as jogadas (${reason}).`,
  outputUnwritable: (reason) => `Não foi possível escrever a saída (${reason}).`,

  saved: (file) => `Gravação salva em ${file}`,
  cannotSave: (file, reason) => `Não foi possível salvar em ${file}: ${reason}.`,
  noFileName: "o nome está vazio",
  notARecording: "o arquivo não é uma gravação, e por isso ficou como estava",
  saveFaults: {
    ENOENT: "a pasta não existe",
    ENOTDIR: "a pasta não existe",
    EISDIR: "isso é uma pasta, e --save recebe um arquivo",
    EACCES: "você não tem permissão para escrever ali",
    EROFS: "você não tem permissão para escrever ali",
    ENOSPC: "o disco está cheio",
  },

  notAReplayLink: "Este link não é de um replay. O link de um replay traz #/replay/.",
  isBackup: "Isto é um backup, não uma gravação. Importe o arquivo na página Histórico do site.",
};

export const terminalMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
