/** The lab's front page, and what its other pages share. */
import type { GameId } from "../../games/registry.ts";
import type { Dictionary } from "../language.ts";

const en = {
  motto: "See how each game works. Then write a bot that beats it.",
  lesson: "Under the hood",
  bot: "Write a bot",
  play: "Play",
  yourTurn: "Your turn",
  invitation: "Start from a bot that already works, change a line, and watch it play.",
  inTheCode: "In the code:",
  topics: {
    tictactoe: "A board in eighteen bits, and why the best bot cannot lose.",
    snake: "A snake as a linked list, and the tour that keeps it safe.",
    caper: "A level made of numbers, and a solver that tries every leap.",
    battleship: "The sea as a matrix, and a heat map made by counting.",
  } satisfies Record<GameId, string>,
};

const pt: typeof en = {
  motto: "Veja como cada jogo funciona. Depois escreva um robô que o vença.",
  lesson: "Por dentro",
  bot: "Escrever um robô",
  play: "Jogar",
  yourTurn: "Sua vez",
  invitation: "Comece com um robô que já funciona, mude uma linha e veja como ele joga.",
  inTheCode: "No código:",
  topics: {
    tictactoe: "Um tabuleiro em dezoito bits, e por que o melhor robô nunca perde.",
    snake: "A cobra como lista encadeada, e o circuito que a mantém a salvo.",
    caper: "Uma fase feita de números, e um solucionador que tenta cada salto.",
    battleship: "O mar como matriz, e um mapa de calor que nasce de contar.",
  },
};

export const labMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
