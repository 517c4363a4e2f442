/** "Make it yours": a pupil's own version of a game. What stands between backticks is code. */
import type { Dictionary } from "../language.ts";
import { keptBotMessages, type ShelfTexts } from "./keptBots.ts";

const en = {
  title: "Make it yours",
  about:
    "The code is the whole game, with the parts that you finished. You need not understand all of it: change anything, and press Run.",
  twists: "Three twists to try",
  game: "Game",
  play: "Play",
  large: "Play large",
  versionOf: (game: string, author: string): string =>
    author ? `${author}'s own version of ${game}` : `Someone's own version of ${game}`,
  noRecord: "It sets no record.",
  aboutLink:
    "Someone changed this game's code. It runs in a sandbox, and only once you press Play.",
  keepCopy: "Keep a copy and see the code",
};

const pt: typeof en = {
  title: "Do seu jeito",
  about:
    "O código é o jogo inteiro, com as partes que você terminou. Não precisa entender tudo: mude o que quiser e aperte Rodar.",
  twists: "Três ideias para testar",
  game: "Jogo",
  play: "Jogar",
  large: "Ampliar o jogo",
  versionOf: (game, author) =>
    author ? `${game} na versão de ${author}` : `${game} em uma versão modificada`,
  noRecord: "Não vale recorde.",
  aboutLink: "Alguém mudou o código deste jogo. Ele roda isolado, e só quando você apertar Jogar.",
  keepCopy: "Guardar uma cópia e ver o código",
};

export const ownGameMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

/** The words of the bots' shelf, where they speak of a game instead. */
export const keptGameMessages: Dictionary<ShelfTexts> = {
  en: {
    ...keptBotMessages.en,
    editor: "Your game's code",
    keys: "Saves by itself. Ctrl+Enter runs. Esc, then Tab, leaves the code.",
    example: "Start over",
    words: { ...keptBotMessages.en.words, example: "Original" },
    usualName: "Game 1",
    bots: "Kept games",
    newBot: "Another version",
    noBots: "No game is kept yet. Yours will be here once you change it or name it.",
    name: "The game's name",
    aboutAuthor: "On a shared computer, your name keeps your games together.",
    whose: (author) => `This game is by ${author}. Is that you?`,
    whoseUnsigned: "Someone has already worked on this game. Was it you?",
    answerFirst: "Nothing was changed. First say whether this game is yours, or start your own.",
    unsaved:
      "This browser's storage is full or blocked, so your latest changes are not saved. Export your game, or make room by deleting old versions and games for good.",
    aboutLink: "Whoever opens it can play your game, and sees its name and author.",
  },
  "pt-BR": {
    ...keptBotMessages["pt-BR"],
    editor: "O código do seu jogo",
    keys: "O código salva sozinho. Ctrl+Enter para rodar. Para sair do editor, Esc e depois Tab.",
    example: "Recomeçar",
    words: { ...keptBotMessages["pt-BR"].words, example: "Original" },
    usualName: "Jogo 1",
    bots: "Jogos guardados",
    newBot: "Outra versão",
    noBots:
      "Ainda não há jogos guardados. O seu aparece aqui quando você mexer nele ou der um nome.",
    name: "Nome do jogo",
    aboutAuthor: "Se o computador é compartilhado, seu nome separa seus jogos dos outros.",
    whose: (author) => `Este jogo é de ${author}. É você?`,
    whoseUnsigned: "Alguém já mexeu neste jogo. Foi você?",
    answerFirst: "Nada foi alterado. Primeiro diga se este jogo é seu, ou crie o seu.",
    unsaved:
      "O armazenamento deste navegador está cheio ou bloqueado, e suas últimas mudanças não foram salvas. Exporte seu jogo, ou libere espaço apagando de vez versões e jogos antigos.",
    aboutLink: "Quem abrir pode jogar o seu jogo, e vê o nome dele e o autor.",
  },
};
