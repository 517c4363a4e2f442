/** Adding bots to a tournament, and its list of entries. */
import { counted, type Dictionary } from "../language.ts";

const en = {
  addBots: "Add bots",
  files: "Files or a zip",
  folder: "A folder",
  links: "Paste links",
  ready: "Kept and built-in",
  aboutAdding:
    "Or drop them on this page. A zip from Moodle or Google Classroom works as it comes. Up to 300 bots, of 1 MiB each.",
  aboutLinks: "Paste the bots' links. A whole chat will do: the rest of its text is passed over.",
  add: "Add",
  builtIn: "Built-in bots",
  kept: "Kept in this browser",
  noneKept: "No bot for this game is kept in this browser.",
  allKept: "Choose all the kept ones",

  reading: "Reading…",
  added: (count: number): string =>
    count === 0 ? "No bot was added." : `${counted(count, "bot was", "bots were")} added.`,
  broken: (count: number): string => `${counted(count, "is", "are")} left out, as told below.`,
  repeated: (count: number): string => `${counted(count, "was", "were")} in the list already.`,
  strays: (count: number): string =>
    `${counted(count, "other file was", "other files were")} passed over`,
  andMore: (count: number): string => `and ${count} more`,
  linkNumber: (number: number): string => `Link ${number}`,
  forOtherGame: (game: string): string => `This bot was written for another game, ${game}.`,
  faults: {
    "too-many-bots": "A tournament takes at most 300 bots, and these would not all fit.",
    "too-many-files": "More than 20,000 files are too many. Choose only the class's folder.",
    "bot-too-large": "A bot's file is at most 1 MiB.",
    "zip-too-large": "A zip is at most 200 MiB. Unpack it, and add its folder.",
    "unpacks-too-large": "At most 50 MiB are unpacked at a time, and this would pass that.",
    "zip-too-deep": "Zips are opened three deep, and this one lies deeper.",
    "zip-damaged": "This zip is damaged or has a password. Unpack it, and add its folder.",
    "other-archive": "Only zips can be opened. Unpack this one, and add its files.",
    unreadable: "This could not be read. Was it moved, or is it still downloading?",
    "no-links": "That text holds no bot's link. Pupils get theirs in the lab, with Share.",
  },

  playingTitle: "Entries",
  playing: (count: number): string =>
    count === 0 ? "No bots yet" : `${counted(count, "bot", "bots")} entered`,
  notRunYet: "Their code has only been read. One that fails as it loads is left out at the start.",
  leftOutTitle: "Left out",
  leftOut: (count: number): string => `${count} left out`,
  isBuiltIn: "built in",
  openHint: "Read or rename",
  name: "Name in the tournament",
  remove: (name: string): string => `Remove ${name}`,
  removeAll: "Remove all",
  removedOne: (name: string): string => `${name} was removed.`,
  removedMany: (count: number): string => `${count} bots were removed.`,
  undo: "Undo",
  otherGames: (count: number, games: string): string =>
    `${counted(count, "bot is", "bots are")} kept for another game (${games}), and will not play.`,
  moveHere: "Use in this game",
  removeThem: "Remove",
};

const pt: typeof en = {
  addBots: "Adicionar robôs",
  files: "Arquivos ou zip",
  folder: "Uma pasta",
  links: "Colar links",
  ready: "Robôs guardados ou prontos",
  aboutAdding:
    "Ou arraste para esta página. O zip do Moodle ou do Google Sala de Aula serve do jeito que vem. Até 300 robôs, de 1 MiB cada.",
  aboutLinks: "Cole os links dos robôs. Pode ser a conversa inteira: o resto do texto é ignorado.",
  add: "Adicionar",
  builtIn: "Robôs prontos",
  kept: "Guardados neste navegador",
  noneKept: "Não há robôs deste jogo guardados neste navegador.",
  allKept: "Marcar todos os guardados",

  reading: "Lendo…",
  added: (count) =>
    count === 0
      ? "Nenhum robô foi adicionado."
      : `${counted(count, "robô adicionado", "robôs adicionados")}.`,
  broken: (count) => `${counted(count, "ficou", "ficaram")} de fora: veja o motivo abaixo.`,
  repeated: (count) => `${counted(count, "já estava", "já estavam")} na lista.`,
  strays: (count) =>
    counted(count, "arquivo não é robô e foi ignorado", "arquivos não são robôs e foram ignorados"),
  andMore: (count) => `e mais ${count}`,
  linkNumber: (number) => `Link ${number}`,
  forOtherGame: (game) => `Este robô foi escrito para outro jogo, ${game}.`,
  faults: {
    "too-many-bots": "Um torneio aceita no máximo 300 robôs, e estes não caberiam todos.",
    "too-many-files": "São mais de 20.000 arquivos. Escolha só a pasta da turma.",
    "bot-too-large": "O arquivo de um robô tem no máximo 1 MiB.",
    "zip-too-large": "Um zip tem no máximo 200 MiB. Descompacte e adicione a pasta.",
    "unpacks-too-large": "São descompactados no máximo 50 MiB por vez, e este passaria disso.",
    "zip-too-deep": "Zips dentro de zips são abertos até o terceiro nível, e este está mais fundo.",
    "zip-damaged": "Este zip está danificado ou tem senha. Descompacte e adicione a pasta.",
    "other-archive": "Só dá para abrir zips. Descompacte este e adicione os arquivos.",
    unreadable: "Não deu para ler. Será que foi movido, ou ainda está sendo baixado?",
    "no-links":
      "Não há link de robô nesse texto. Cada aluno pega o seu no laboratório, em Compartilhar.",
  },

  playingTitle: "Inscritos",
  playing: (count) =>
    count === 0 ? "Nenhum robô ainda" : counted(count, "robô inscrito", "robôs inscritos"),
  notRunYet: "O código deles só foi lido. Quem der erro ao carregar fica de fora na largada.",
  leftOutTitle: "De fora",
  leftOut: (count) => `${count} de fora`,
  isBuiltIn: "robô pronto",
  openHint: "Ler ou renomear",
  name: "Nome no torneio",
  remove: (name) => `Remover ${name}`,
  removeAll: "Remover todos",
  removedOne: (name) => `${name} saiu da lista.`,
  removedMany: (count) => `${count} robôs saíram da lista.`,
  undo: "Desfazer",
  otherGames: (count, games) =>
    `${counted(count, "robô guardado", "robôs guardados")} para outro jogo (${games}), fora deste torneio.`,
  moveHere: "Usar neste jogo",
  removeThem: "Remover",
};

export const entryMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
