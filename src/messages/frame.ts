/** The words of the frame round every game. */
import type { Dictionary } from "./language.ts";

const en = {
  back: "Games",
  options: "Options",
  howToPlay: "How to play",
  close: "Close",
  board: "Board",
  record: "Record",
  restart: "Restart",
  playAgain: "Play again",
  nextGame: "Your game goes on as it began. These choices are for the next one.",
  startNow: "Drop it and start the new one",
  keyboard: "Keyboard",
  pointer: "Mouse or touch",
  gamepad: "Gamepad",
  gamepadMenus: "Start switches between the board and the buttons.",
  firstRecord: "Your first record!",
  newRecord: (before: string): string => `New record! It was ${before}.`,
  equalRecord: "You equalled your record.",
  standingRecord: (record: string): string => `Your record is ${record}.`,
  assisted: "Played with help, so it sets no record.",
  notSaving: "This browser's storage is blocked or full. You can play, but nothing is being saved.",
  setAside: "Something saved earlier could not be read. It was set aside, and the rest is intact.",
  workerFailed: "The bot stopped working. Reload the page to go on.",
};

const pt: typeof en = {
  back: "Jogos",
  options: "Opções",
  howToPlay: "Como jogar",
  close: "Fechar",
  board: "Tabuleiro",
  record: "Recorde",
  restart: "Recomeçar",
  playAgain: "Jogar de novo",
  nextGame: "Sua partida continua como começou. Estas escolhas valem para a próxima.",
  startNow: "Largar esta e começar a nova",
  keyboard: "Teclado",
  pointer: "Mouse ou toque",
  gamepad: "Controle",
  gamepadMenus: "Start alterna entre o tabuleiro e os botões.",
  firstRecord: "Seu primeiro recorde!",
  newRecord: (before) => `Novo recorde! O anterior: ${before}.`,
  equalRecord: "Você igualou seu recorde.",
  standingRecord: (record) => `Seu recorde é de ${record}.`,
  assisted: "Partida com ajuda: não vale recorde.",
  notSaving:
    "O armazenamento do navegador está bloqueado ou cheio. Dá para jogar, mas nada está sendo salvo.",
  setAside: "Um dado salvo não pôde ser lido. Ele ficou guardado à parte, e o resto está intacto.",
  workerFailed: "O robô parou de funcionar. Recarregue a página para continuar.",
};

export const frameMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
