/** Playing a friend. A name may be anybody's, so no Portuguese sentence gives it a gender. */
import type { Dictionary } from "./language.ts";

const en = {
  playAFriend: "Play a friend",
  making: "Making a room…",
  noServerReasons: {
    static:
      "This copy of Recreio is on a site with no game server, and playing a friend by link needs one. Whoever runs the site can start one with “recreio serve”.",
    unreachable: "The game server is out of reach: this device is offline, or the server is off.",
  },
  onOneDevice: "You can still play together on this device: choose “Two people” under Options.",

  entering: "Entering the room…",
  keepsTrying: "This page keeps trying.",
  noServer: "No rooms here",
  unopened: "This room did not open",
  noSeat: "No seat left",
  seatIsElsewhere: "If one is yours, open the link in the browser that you first used.",

  room: (code: string): string => `Room ${code}`,
  rulesHere: (rules: string): string => `This room's rules: ${rules}.`,
  inviteLink: "Invite link",
  invitation: (game: string): string => `Play ${game} with me`,
  onlyHere:
    "This link works only on this computer. For other devices on your network, start Recreio with “recreio serve --host 0.0.0.0” and open the address that it prints.",
  nickname: "Your nickname",
  optional: "Optional",

  yourFriend: "Your friend",
  presence: {
    alone: "Invite a friend",
    here: "Friend is here",
    away: "Friend is away",
    disconnected: "Reconnecting…",
  },
  news: {
    alone: (_: string): string => "Waiting for a friend to join…",
    here: (name: string): string => `${name} is in the room.`,
    away: (name: string): string => `${name} is away. The game will wait.`,
    disconnected: (_: string): string => "No connection. Trying again…",
  },
  sending: "Sending your move…",
  notPlayed: (moves: readonly string[]): string =>
    `Your turn was over, so this was not played: ${moves.join(", ")}.`,
  moveKept: "No connection. Your move is kept, and goes as soon as it is back.",

  rematch: "Rematch",
  cancelRematch: "Cancel",
  rematchAsked: "Waiting…",
  wantsRematch: (name: string): string => `${name} wants a rematch!`,
  rematchCancelled: (name: string): string => `${name} no longer wants a rematch.`,
  rematchWaitsFor: (name: string): string => `${name} is away. A rematch needs you both here.`,
  rematchBegins: (youStart: boolean): string =>
    `The rematch begins. ${youStart ? "You go" : "Your friend goes"} first.`,

  help: [
    "The room keeps your game. You can close this page, and come back by the link or from the home page, in this same browser, for up to 7 days. In a rematch, the other player goes first.",
  ],
};

const pt: typeof en = {
  playAFriend: "Jogar com um amigo",
  making: "Criando a sala…",
  noServerReasons: {
    static:
      "Este Recreio está em um site sem servidor de jogo, e jogar com um amigo por link precisa de um. Quem cuida do site pode ligar um com “recreio serve”.",
    unreachable:
      "Não deu para falar com o servidor do jogo: este aparelho está sem conexão, ou o servidor está desligado.",
  },
  onOneDevice: "Ainda dá para jogar a dois neste aparelho: escolha “Duas pessoas” em Opções.",

  entering: "Entrando na sala…",
  keepsTrying: "Esta página continua tentando.",
  noServer: "Aqui não tem salas",
  unopened: "Esta sala não abriu",
  noSeat: "A sala está cheia",
  seatIsElsewhere:
    "Se um dos lugares é seu, abra o link no navegador que você usou da primeira vez.",

  room: (code) => `Sala ${code}`,
  rulesHere: (rules) => `Regras desta sala: ${rules}.`,
  inviteLink: "Link do convite",
  invitation: (game) => `Vem jogar ${game} comigo`,
  onlyHere:
    "Este link só funciona neste computador. Para outros aparelhos da sua rede, inicie o Recreio com “recreio serve --host 0.0.0.0” e abra o endereço que aparecer.",
  nickname: "Seu apelido",
  optional: "Opcional",

  yourFriend: "Seu amigo",
  presence: {
    alone: "Convidar um amigo",
    here: "Amigo na sala",
    away: "Amigo ausente",
    disconnected: "Sem conexão…",
  },
  news: {
    alone: () => "Esperando um amigo entrar…",
    here: (name) => `${name} está na sala.`,
    away: (name) => `${name} está ausente. A partida fica esperando.`,
    disconnected: () => "Sem conexão. Tentando de novo…",
  },
  sending: "Enviando sua jogada…",
  notPlayed: (moves) => `Sua vez já tinha acabado, então não valeu: ${moves.join(", ")}.`,
  moveKept: "Sem conexão. Sua jogada está guardada e será enviada quando a conexão voltar.",

  rematch: "Revanche",
  cancelRematch: "Cancelar",
  rematchAsked: "Esperando…",
  wantsRematch: (name) => `${name} quer revanche!`,
  rematchCancelled: (name) => `${name} não quer mais a revanche.`,
  rematchWaitsFor: (name) => `${name} está ausente. A revanche só começa com os dois na sala.`,
  rematchBegins: (youStart) => `Começou a revanche. ${youStart ? "Você" : "Seu amigo"} começa.`,

  help: [
    "A sala guarda o seu jogo. Pode fechar esta página e voltar pelo link ou pela página inicial, neste mesmo navegador, em até 7 dias. Na revanche, troca quem começa.",
  ],
};

export const onlineMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
