/** Batalha de Cobrinhas under the hood. What stands between backticks is code. */
import { usualBotNames } from "../../botNames.ts";
import type { Dictionary } from "../../language.ts";

const en = {
  topics: {
    meeting: {
      title: "Everyone moves at once",
      lead: "Each snake chooses its step without seeing the other's. If two heads meet, the longer snake wins. The table has every pair of steps, and what becomes of the spotted snake. Press a pair, then change the length.",
    },
    territory: {
      title: "Who gets there first?",
      lead: "A snake's territory is the cells that it can reach before any other. In a tie the longer snake takes the cell, and between equals nobody does. Go through the match: a snake with little territory is about to be shut in.",
    },
    search: {
      title: "What the Master is looking at",
      lead: "The Master, `best`, imagines the next turns, and scores where they lead by territory, length and apples. It cannot see your step, so it expects the one that is worst for it. Here it shows its choice first. Can you win?",
    },
  },

  meeting: {
    length: (name: string): string => `${name} is`,
    lengths: { shorter: "Shorter", equal: "As long", longer: "Longer" },
    fates: { wins: "Wins", loses: "Loses", draws: "Draws", goesOn: "Goes on" },
    advice: {
      shorter: "Only down is always safe. A careful bot gives up the apple.",
      equal: "If the heads meet, both are out. Only down is safe whatever the rival does.",
      longer: "No step loses. Now it is the rival that must keep away.",
    },
    bothAte: "Both had just eaten the apple, and grown by 1.",
    missed: "The heads did not meet, and the game goes on.",
    ate: (name: string): string => `The heads did not meet, and ${name} got the apple.`,
  },

  territory: {
    cells: (count: number): string => (count === 1 ? "1 cell" : `${count} cells`),
    match: "Match",
    turn: "Turn",
    next: "Next turn",
  },

  search: {
    steer: (name: string): string => `Steer ${name}`,
    you: "You",
    master: usualBotNames.en.best,
    go: (way: string): string => `Go ${way}`,
    work: "How much it thinks",
    amounts: { little: "A little", some: "More", much: "A lot" },
    willGo: (way: string): string => `The Master will go ${way}.`,
    score: (score: number): string => `At worst, its score is ${score}.`,
    seesWin: "It sees a way to win.",
    seesLoss: "It sees that you can beat it!",
    looked: (turns: number, positions: string): string =>
      `Turns seen ahead: ${turns}. Positions scored: ${positions}.`,
    onlyMove: "It is its only free step, so there is nothing to weigh.",
    noMove: "The Master has no free step left.",
    shortCut:
      "Above 0, it thinks that it is ahead. The faint arrows have no score: it drops a step as soon as it finds that step to be no better. This is called alpha-beta pruning. In a real match it thinks even more than here.",
  },
};

const pt: typeof en = {
  topics: {
    meeting: {
      title: "Todo mundo anda junto",
      lead: "Cada cobra escolhe seu passo sem ver o da outra. Se as cabeças se encontram, vence a maior. A tabela mostra cada par de passos e o que acontece com a cobra pintada. Aperte um par e depois mude o tamanho.",
    },
    territory: {
      title: "Quem chega primeiro?",
      lead: "O território de uma cobra são as casas aonde ela chega antes das outras. No empate, a casa é da maior; entre iguais, não é de ninguém. Avance pela partida: quem fica com pouco território está perto de ser encurralada.",
    },
    search: {
      title: "O que o Mestre está vendo",
      lead: "O Mestre, `best`, imagina os próximos turnos e dá nota ao resultado, contando território, tamanho e maçãs. Como não vê o seu passo, ele se prepara para o pior. Aqui ele mostra antes o que escolheu. Você consegue vencer?",
    },
  },

  meeting: {
    length: (name) => `A ${name} é`,
    lengths: { shorter: "Menor", equal: "Igual", longer: "Maior" },
    fates: { wins: "Vence", loses: "Perde", draws: "Empata", goesOn: "Segue" },
    advice: {
      shorter: "Só ir para baixo é sempre seguro. Um robô cuidadoso abre mão da maçã.",
      equal: "Na cabeçada, saem as duas. Só ir para baixo é sempre seguro.",
      longer: "Nenhum passo perde. Agora é a rival que precisa desviar.",
    },
    bothAte: "As duas comeram a maçã e cresceram 1.",
    missed: "As cabeças não se encontraram, e o jogo segue.",
    ate: (name) => `As cabeças não se encontraram, e a ${name} ficou com a maçã.`,
  },

  territory: {
    cells: (count) => (count === 1 ? "1 casa" : `${count} casas`),
    match: "Partida",
    turn: "Turno",
    next: "Avançar",
  },

  search: {
    steer: (name) => `Guiar a ${name}`,
    you: "Você",
    master: usualBotNames["pt-BR"].best,
    go: (way) => `Ir ${way}`,
    work: "Quanto ele pensa",
    amounts: { little: "Pouco", some: "Mais", much: "Muito" },
    willGo: (way) => `O Mestre vai ${way}.`,
    score: (score) => `No pior caso, a nota dele é ${score}.`,
    seesWin: "Ele achou um jeito de vencer.",
    seesLoss: "Ele viu que você pode vencer!",
    looked: (turns, positions) => `Turnos à frente: ${turns}. Posições avaliadas: ${positions}.`,
    onlyMove: "É o único passo livre, então não há o que pensar.",
    noMove: "O Mestre não tem mais nenhum passo livre.",
    shortCut:
      "Com nota acima de 0, ele acha que está ganhando. As setas apagadas ficam sem nota: ele larga um passo assim que descobre que não é melhor. Isso se chama poda alfa-beta. Numa partida de verdade, ele pensa ainda mais do que aqui.",
  },
};

export const battleLessonMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
