/** The lab's front page, and what its other pages share. */
import type { Dictionary } from "../language.ts";

const en = {
  motto: "See how each game works. Then write a bot that beats it.",
  lesson: "Under the hood",
  bot: "Write a bot",
  /** Under the icons, on a phone. */
  words: { lesson: "Lesson", bot: "Bot", teachers: "Guide" },
  tournament: "Class tournament",
  forAClass: "Teaching a class? Gather everybody's bots, and show the tournament on the projector.",
  teachers: "For teachers",
  play: "Play",
  yourTurn: "Your turn",
  invitation: "Start from a bot that already works, change a line, and watch it play.",
  inTheCode: "See the code:",
  aboutSource:
    "This is the game's own file. It is TypeScript: JavaScript with types after a colon.",
  sourceNotLoaded: "The code could not be loaded. Check your connection, and reload the page.",
};

const pt: typeof en = {
  motto: "Veja como cada jogo funciona. Depois crie um robô para jogar por você.",
  lesson: "Por dentro",
  words: { lesson: "Aula", bot: "Robô", teachers: "Guia" },
  bot: "Escrever um robô",
  tournament: "Torneio da turma",
  forAClass: "Vai dar uma aula? Reúna os robôs da turma e mostre o torneio no projetor.",
  teachers: "Para professores",
  play: "Jogar",
  yourTurn: "Sua vez",
  invitation: "Comece com um robô que já funciona, mude uma linha e veja como ele joga.",
  inTheCode: "Ver o código:",
  aboutSource:
    "Este é o arquivo do próprio jogo, com comentários em inglês. Está em TypeScript: é JavaScript, só que com o tipo de cada valor depois de “:”.",
  sourceNotLoaded: "Não deu para carregar o código. Confira a conexão e recarregue a página.",
};

export const labMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
