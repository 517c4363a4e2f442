/** The lab's front page, and what its other pages share. */
import type { Dictionary } from "../language.ts";

const en = {
  motto: "See how each game works. Then write a bot that beats it.",
  lesson: "Under the hood",
  bot: "Write a bot",
  play: "Play",
  yourTurn: "Your turn",
  invitation: "Start from a bot that already works, change a line, and watch it play.",
  inTheCode: "In the code:",
};

const pt: typeof en = {
  motto: "Veja como cada jogo funciona. Depois escreva um robô que o vença.",
  lesson: "Por dentro",
  bot: "Escrever um robô",
  play: "Jogar",
  yourTurn: "Sua vez",
  invitation: "Comece com um robô que já funciona, mude uma linha e veja como ele joga.",
  inTheCode: "No código:",
};

export const labMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
