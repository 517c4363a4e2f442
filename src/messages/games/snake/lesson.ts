/** Cobrinha under the hood. What stands between backticks is code. */
import type { Dictionary } from "../../language.ts";

const en = {
  topics: {
    calls: {
      title: "A snake is a linked list",
      lead: "Each part knows its cell, its direction and the part behind it. Nothing more. Moving them all takes one call: `follow`, on the head. Go through a turn and an apple, a call at a time.",
    },
    steering: {
      title: "Now you steer",
      lead: "The same calls, only faster. Grow a little, then make a turn and watch it travel down the list, one part each step. Once you press a button, the arrow keys steer too.",
    },
    gates: {
      title: "A path with no dead end",
      lead: "A snake on a loop that visits every cell once can never trap itself. To make such a tour, cut the board into 2×2 blocks, each with a little loop. Open gates until only one loop is left.",
    },
    race: {
      title: "Safe, and then quick",
      lead: "Three real bots, each with its plan as a solid line and its tour as a dotted one. Watch them race, or stop at each of the Master's apples: it always lies along a tour.",
    },
  },

  list: "The list, from head to tail",
  stack: "Call stack",
  noCalls: "empty",
  runs: "runs",
  waits: "waits",
  returns: "returns",
  moment: "Time",
  next: "Next",
  story: {
    start: "Each box is a part, with the number of its cell and the way it will go next.",
    told: (way: string): string => `The player tells \`Head\` to go ${way}.`,
    led: (turned: boolean, cell: number, next: string): string =>
      `\`Head\` ${turned ? "turns, moves" : "moves"} to cell ${cell} and calls \`${next}\`.`,
    ate: (cell: number, next: string): string =>
      `\`Head\` moves to cell ${cell}. An apple! It leaves a note for the tail, and calls \`${next}\`.`,
    passedOn: (name: string, next: string, way: string): string =>
      `\`${name}\` does not move yet. First it calls \`${next}\`, and says that it is going ${way}.`,
    followed: (name: string, cell: number, way: string): string =>
      `\`${name}\` goes its old way, to cell ${cell}. Only then does it copy the part ahead: ${way}.`,
    stayed: (newborn: string): string =>
      `\`Tail\` reads the note and stays put. It makes a new part, \`${newborn}\`, to fill the gap.`,
    headDone: "Everyone has followed, so `Head` returns too.",
    stepped: "One step, done. Compare the arrows: a turn moves down the list one part at a time.",
    grew: (parts: number): string =>
      `Now there are ${parts} parts. To grow, the list only had to change one link.`,
  },

  steer: "Steer the snake",
  parts: (parts: number): string => `${parts} parts.`,
  calls: (calls: number, parts: number): string => `${calls} calls, ${parts} parts.`,

  gates: {
    gate: (one: string, other: string): string => `Gate between ${one} and ${other}`,
    loops: (count: number): string => `${count} loops. A gate between two loops makes them one.`,
    ring: (count: number): string =>
      `${count} loops. The open gates make a ring, and that cuts a loop in two. Shut one of them.`,
    tour: (cells: number, gates: number): string =>
      `A tour of all ${cells} cells! Your ${gates} gates join every block with no ring: they make a tree. Any other tree works too.`,
    showMe: "Do it like the bot",
  },

  race: {
    habits: {
      easy: "Goes straight for the apple, with no tour.",
      medium: "Never leaves its one tour.",
      best: "Cuts across, from one tour to the next.",
    },
    trapped: "Trapped!",
    nextApple: "Next apple",
    otherApples: "Other apples",
    proof:
      "Why can't the Master (`best` in the code) lose? Before it takes a short cut, it checks that it hits nothing on the way, and that after eating it will lie along a tour. If no short cut passes, it follows the tour that it is on, which reaches every cell and so the apple too.",
  },
};

const pt: typeof en = {
  topics: {
    calls: {
      title: "A cobra é uma lista encadeada",
      lead: "Cada parte sabe sua casa, sua direção e quem vem atrás. Mais nada. Para mover todas, basta uma chamada: `follow`, na cabeça. Acompanhe uma curva e uma maçã, chamada por chamada.",
    },
    steering: {
      title: "Agora você guia",
      lead: "As mesmas chamadas, só que mais rápido. Cresça um pouco, faça uma curva e veja como ela desce pela lista, uma parte a cada passo. Depois de apertar um botão, as setas do teclado também guiam.",
    },
    gates: {
      title: "Um caminho sem beco",
      lead: "Em um circuito que passa uma vez por cada casa, a cobra nunca fica presa. Para montar um, corte o tabuleiro em blocos de 2×2, cada um com sua voltinha. Abra portões até sobrar uma volta só.",
    },
    race: {
      title: "Primeiro seguro, depois rápido",
      lead: "Três robôs de verdade: a linha cheia é o plano, e a pontilhada, o circuito. Assista à corrida ou pare a cada maçã do Mestre: ele está sempre sobre um circuito.",
    },
  },

  list: "A lista, da cabeça à cauda",
  stack: "Pilha de chamadas",
  noCalls: "vazia",
  runs: "roda",
  waits: "espera",
  returns: "retorna",
  moment: "Tempo",
  next: "Avançar",
  story: {
    start:
      "Cabeça (`Head`), corpo (`Body`) e cauda (`Tail`): cada caixa mostra a casa da parte e para onde ela vai.",
    told: (way) => `Quem joga manda \`Head\` ir ${way}.`,
    led: (turned, cell, next) =>
      `\`Head\` ${turned ? "vira, anda" : "anda"} até a casa ${cell} e chama \`${next}\`.`,
    ate: (cell, next) =>
      `\`Head\` anda até a casa ${cell}. Maçã! Deixa um recado para a cauda e chama \`${next}\`.`,
    passedOn: (name, next, way) =>
      `\`${name}\` ainda não anda. Primeiro chama \`${next}\` e avisa que está indo ${way}.`,
    followed: (name, cell, way) =>
      `\`${name}\` segue na direção que tinha, até a casa ${cell}. Só então copia a parte da frente: ${way}.`,
    stayed: (newborn) =>
      `\`Tail\` lê o recado e não sai do lugar. Cria uma parte nova, \`${newborn}\`, para tapar o buraco.`,
    headDone: "Todo mundo já andou, então `Head` também retorna.",
    stepped: "Fim de um passo. Compare as setas: a curva desce pela lista, uma parte de cada vez.",
    grew: (parts) => `Agora são ${parts} partes. Para crescer, a lista só precisou trocar um elo.`,
  },

  steer: "Guiar a cobrinha",
  parts: (parts) => `${parts} partes.`,
  calls: (calls, parts) => `${calls} chamadas, ${parts} partes.`,

  gates: {
    gate: (one, other) => `Portão entre ${one} e ${other}`,
    loops: (count) => `${count} voltas. Um portão entre duas voltas faz delas uma só.`,
    ring: (count) =>
      `${count} voltas. Os portões abertos formam um anel, e isso parte uma volta em duas. Feche um deles.`,
    tour: (cells, gates) =>
      `Um circuito pelas ${cells} casas! Os ${gates} portões ligam todos os blocos sem formar anel: é uma árvore. Qualquer outra árvore serve.`,
    showMe: "Fazer como o robô",
  },

  race: {
    habits: {
      easy: "Vai direto na maçã, sem circuito.",
      medium: "Nunca sai do seu único circuito.",
      best: "Corta caminho, de um circuito para outro.",
    },
    trapped: "Ficou sem saída!",
    nextApple: "Próxima maçã",
    otherApples: "Outras maçãs",
    proof:
      "Por que o Mestre (`best`, no código) nunca perde? Antes de pegar um atalho, ele confere se não bate em nada no caminho e se, depois de comer, vai estar sobre um circuito. Se nenhum atalho serve, segue o circuito em que já está, que passa por todas as casas e, portanto, pela maçã.",
  },
};

export const snakeLessonMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
