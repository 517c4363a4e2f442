/** The play screen of Batalha de Cobrinhas. */
import { counted, type Dictionary } from "../../language.ts";

const en = {
  skip: "Skip to the end",
  nextRound: "Next round",
  newSet: "New set",

  round: (number: number): string => `Round ${number} · first to 3`,
  extraRound: "Extra round",
  roundsWon: (count: number): string => counted(count, "round won", "rounds won"),
  /** By person. */
  keySets: ["Arrows", "W A S D", "I J K L", "T F G H"],
  padOrKeys: (number: number, keys: string): string => `Pad ${number} or ${keys}`,

  toStart: "Press a direction to start.",
  toStartByTouch: "Swipe to start.",
  ownPart: "Each player swipes on the part of the screen that shows their snake.",
  onlyBots: "Only bots this time. Sit back and watch.",
  takeYourTime: "The snakes can wait.",
  getReady: "Get ready…",
  outlast: "The last snake alive wins.",
  mustEat: (name: string): string => `${name} needs an apple!`,
  botsPlayOn: "Only the bots are left.",

  youWon: { round: "You won the round!", wholeSet: "You won the set!" },
  won: (name: string) => ({ round: `${name} won the round`, wholeSet: `${name} won the set!` }),
  drawn: "Nobody is left",
  score: (wins: string, isFinal: boolean): string =>
    `${isFinal ? "Final score" : "Score"}: ${wins}.`,
  notInSet: "A round taken up from a replay is not part of the set.",

  help: {
    goal: "Be the last snake alive: keep clear of the fence and of every body. The first to win three rounds takes the set.",
    keyboard: "Arrows, WASD or IJKL turn. Space or P pauses.",
    pointer: "Swipe anywhere to turn.",
    mouse: "Drag anywhere to turn.",
    gamepad: "The D-pad or the stick turns, and Y pauses.",
    more: [
      "When two heads meet, the longer snake wins, and equal ones both go out. The longest wears a crown. The bar under each snake is its health: an apple fills it, and it lasts 100 steps.",
      "Under Options, give each of the four snakes to a person or a bot. Player 1 has the arrows, player 2 WASD, player 3 IJKL, and player 4 TFGH or the number pad. Gamepads go in the same order. On a touch screen, two people have half of it each, and three or four have a quarter.",
    ],
  },
};

const pt: typeof en = {
  skip: "Pular para o fim",
  nextRound: "Próxima rodada",
  newSet: "Nova disputa",

  round: (number) => `Rodada ${number} · até 3 vitórias`,
  extraRound: "Rodada extra",
  roundsWon: (count) => counted(count, "rodada vencida", "rodadas vencidas"),
  keySets: ["Setas", "W A S D", "I J K L", "T F G H"],
  padOrKeys: (number, keys) => `Controle ${number} ou ${keys}`,

  toStart: "Aperte uma direção para começar.",
  toStartByTouch: "Deslize o dedo para começar.",
  ownPart: "Cada um desliza o dedo na parte da tela que mostra a sua cobra.",
  onlyBots: "Desta vez só tem robô. É só assistir.",
  takeYourTime: "As cobras esperam.",
  getReady: "Prepare-se…",
  outlast: "Vence a última cobra que sobrar.",
  mustEat: (name) => `${name} precisa de uma maçã!`,
  botsPlayOn: "Só sobraram os robôs.",

  youWon: { round: "Você levou a rodada!", wholeSet: "Você venceu a disputa!" },
  won: (name) => ({ round: `${name} levou a rodada`, wholeSet: `${name} venceu a disputa!` }),
  drawn: "Não sobrou ninguém",
  score: (wins, isFinal) => `${isFinal ? "Placar final" : "Placar"}: ${wins}.`,
  notInSet: "Rodada retomada de um replay não conta na disputa.",

  help: {
    goal: "Seja a última cobra viva: não bata na cerca nem em cobra nenhuma. Quem ganhar três rodadas primeiro vence a disputa.",
    keyboard: "Setas, WASD ou IJKL viram. Espaço ou P pausa.",
    pointer: "Deslize o dedo em qualquer lugar para virar.",
    mouse: "Arraste em qualquer lugar para virar.",
    gamepad: "O direcional ou o analógico vira, e Y pausa.",
    more: [
      "Numa cabeçada, vence a cobra maior; se forem iguais, saem as duas. A maior de todas usa coroa. A barra de cada cobra é a energia dela: dura 100 passos, e uma maçã enche de novo.",
      "Em Opções, entregue cada uma das quatro cobras a uma pessoa ou a um robô. O jogador 1 usa as setas; o 2, WASD; o 3, IJKL; e o 4, TFGH ou o teclado numérico. Os controles seguem a mesma ordem. Na tela de toque, duas pessoas ficam com metade cada uma, e três ou quatro, com um quarto.",
    ],
  },
};

export const playMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
