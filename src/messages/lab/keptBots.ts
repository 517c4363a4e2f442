/** Named bots: their list, their versions and links, and one as another's opponent. */

import type { Dictionary } from "../language.ts";

const en = {
  editor: "Your bot's code",
  keys: "Saves by itself. Ctrl+Enter watches. Esc, then Tab, leaves the code.",
  example: "Example",

  usualName: "Bot 1",
  firstName: "First bot",
  copyName: (name: string): string => `${name} (copy)`,
  by: (author: string): string => `by ${author}`,
  noAuthor: "No author",

  bots: "Bots",
  /** Under the icons, on a phone. */
  words: {
    newBot: "New",
    rename: "Rename",
    share: "Share",
    copy: "Copy",
    example: "Example",
    versions: "Versions",
  },
  newBot: "New bot",
  rename: "Rename",
  copy: "Make a copy",
  delete: "Delete",
  deleteForGood: "Delete for good",
  bringBack: "Bring back",
  deleted: "Deleted",
  wasDeleted: (name: string): string => `${name} was deleted.`,
  isOpen: "Open now",
  noBots: "No bot is kept yet. Yours will be here once you change it or name it.",

  naming: "Name and author",
  name: "The bot's name",
  author: "Your name (optional)",
  aboutAuthor: "On a shared computer, your name keeps your bots together.",
  done: "Done",

  whose: (author: string): string => `This bot is by ${author}. Is that you?`,
  whoseUnsigned: "Someone has already worked on this bot. Was it you?",
  mine: "Yes, carry on",
  startMine: "No, start my own",
  answerFirst: "Nothing was changed. First say whether this bot is yours, or start your own.",
  unsaved:
    "This browser's storage is full or blocked, so your latest changes are not saved. Export your bot, or make room by deleting old versions and bots for good.",

  versions: "Earlier versions",
  aboutVersions: "Every version that ran is kept here, and so is code that was replaced.",
  noVersions: "There are none yet.",
  ranAt: (time: string): string => `Ran on ${time}`,
  writtenAt: (time: string): string => `Written on ${time}`,
  undated: "From before versions had dates",
  inEditor: "In the editor now",
  restore: "Restore",
  showOlder: "Show older ones",

  aboutLink: "Whoever opens it gets a copy of this bot, with its name and author.",
  saveFile: "Save as a file",
  openedCopy: (name: string): string =>
    `This is your copy of ${name}. It replaced nothing, and runs only when you ask.`,

  player: "Bot",
  alsoAgainst: "Also against",
  nobody: "Nobody else",
  rivalFailed: "The fault is that bot's, and not in the code that you have open.",
  rivalForfeited: (name: string): string => `${name} forfeited`,
  openIt: "Open that bot",
};

export type ShelfTexts = typeof en;

const pt: typeof en = {
  editor: "O código do seu robô",
  keys: "O código salva sozinho. Ctrl+Enter para assistir. Para sair do editor, Esc e depois Tab.",
  example: "Exemplo",

  usualName: "Robô 1",
  firstName: "Primeiro robô",
  copyName: (name) => `${name} (cópia)`,
  by: (author) => `de ${author}`,
  noAuthor: "Sem autor",

  bots: "Robôs",
  words: {
    newBot: "Novo",
    rename: "Nome",
    share: "Enviar",
    copy: "Copiar",
    example: "Exemplo",
    versions: "Versões",
  },
  newBot: "Novo robô",
  rename: "Renomear",
  copy: "Fazer uma cópia",
  delete: "Apagar",
  deleteForGood: "Apagar de vez",
  bringBack: "Recuperar",
  deleted: "Apagados",
  wasDeleted: (name) => `${name} foi apagado.`,
  isOpen: "Aberto agora",
  noBots: "Ainda não há robôs guardados. O seu aparece aqui quando você mexer nele ou der um nome.",

  naming: "Nome e autor",
  name: "Nome do robô",
  author: "Seu nome (opcional)",
  aboutAuthor: "Se o computador é compartilhado, seu nome separa seus robôs dos outros.",
  done: "Pronto",

  whose: (author) => `Este robô é de ${author}. É você?`,
  whoseUnsigned: "Alguém já mexeu neste robô. Foi você?",
  mine: "Sim, continuar",
  startMine: "Não, criar o meu",
  answerFirst: "Nada foi alterado. Primeiro diga se este robô é seu, ou crie o seu.",
  unsaved:
    "O armazenamento deste navegador está cheio ou bloqueado, e suas últimas mudanças não foram salvas. Exporte seu robô, ou libere espaço apagando de vez versões e robôs antigos.",

  versions: "Versões anteriores",
  aboutVersions: "Toda versão que rodou fica guardada aqui, e o código que foi substituído também.",
  noVersions: "Ainda não há nenhuma.",
  ranAt: (time) => `Rodou em ${time}`,
  writtenAt: (time) => `Escrita em ${time}`,
  undated: "Versão antiga, sem data",
  inEditor: "Está no editor",
  restore: "Restaurar",
  showOlder: "Mostrar as mais antigas",

  aboutLink: "Quem abrir ganha uma cópia deste robô, com o nome e o autor.",
  saveFile: "Salvar como arquivo",
  openedCopy: (name) =>
    `Esta é a sua cópia de ${name}. Ela não substituiu nada e só roda quando você mandar.`,

  player: "Robô",
  alsoAgainst: "Também contra",
  nobody: "Mais ninguém",
  rivalFailed: "A falha é desse robô, e não do código que está aberto.",
  rivalForfeited: (name) => `${name} perdeu por W.O.`,
  openIt: "Abrir esse robô",
};

export const keptBotMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
