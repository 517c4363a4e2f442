/** Round the missions that build Cobrinha: failed checks, the board, the main part and its twists. */
import type { Dictionary } from "../../../language.ts";

const en = {
  asked: {
    call: (call: string): string => `The game called ${call}.`,
    chain: (call: string, parts: number): string =>
      `The game called ${call} for the part behind the head, in a snake of ${parts} parts.`,
    grow: (tail: string, spot: string): string =>
      `The game called \`grow\`, with \`tail\` as ${tail} and \`spot\` as ${spot}.`,
    crash: (head: string): string => `The game called \`crashed\`, with the head at ${head}.`,
  },
  nthPart: (place: number, part: string): string => `Part ${place} (the head is 1): ${part}`,
  advice: {
    noReturn: "Nothing came back. Every way through the function needs a `return`.",
    reversed: "That is straight back, into the neck. Return `direction` here.",
    refused: "That is no way back, so the key must be obeyed.",
    still: "The part did not move. Each direction needs a line that changes `part.x` or `part.y`.",
    upsideDown: "`y` grows downwards: up takes 1 from it, and down adds 1.",
    notCalled: "The head did not move. Call `moveAhead(head)` in `followHead`.",
    turnFirst: "The head must turn first, with `turn`, and move afterwards.",
    bodyStill: "The part did not move. Call `moveAhead(part)`.",
    turnedEarly: "It turned before the corner. Move first, and change the direction afterwards.",
    keptDirection: "The cell is right. Now the part must take `lead` as its direction.",
    leftBehind: "This part did not move. The call must reach every part, the tail too.",
    wrongLead: "It got the wrong `lead`. Pass on `part.direction`, before `followBody` changes it.",
    noNewPart: "The snake is as long as before. Put the new part in `tail.next`.",
    fromSpot: "The new part takes its `x`, `y` and `direction` from `spot`.",
    noEnd: "The new part is the last, so it needs `next: null`.",
    tailMoved: "The tail has already moved. Change only its `next`.",
    fence:
      "The head is past the fence: `x` ends at `WIDTH - 1`, `y` at `HEIGHT - 1`, and both start at 0.",
    bite: "The head is on another part. Compare its `x` and `y` with those of every part, the tail too, before you return `false`.",
    edge: "The head is beside the fence, but still on the board.",
    safe: "The head is on no other part. Start at `head.next`, and ask for the same `x` and also the same `y`.",
  },

  board: {
    ready: "Press an arrow to play.",
    outside: "The head left the board!",
    over: "Crashed!",
    wanted: "Dashed: where each part should be.",
    tally: (apples: number, parts: number): string => `Apples: ${apples} · Parts: ${parts}`,
    inPieces: "The snake is in pieces.",
  },

  comments: {
    size: "The board, in cells.",
    game: "All that the game remembers.",
    partsOf: "The parts as a list, from the head to the tail.",
    apple: "Picks a free cell. A full board has none.",
    step: "One step: move, then eat, grow and look for a crash.",
    crash: "After a crash, the board shows the snake just before it.",
    scene: "What the board draws. stepMs is the wait between steps, in milliseconds.",
    act: "The board calls this at each step, and to start again.",
  },

  twists: [
    {
      title: "An apple is worth three parts",
      goal: "Each apple makes the snake three parts longer.",
      hints: [
        "Look in `step` for what happens when the head reaches the apple.",
        "`game.toGrow` counts the parts still to come, one at each step.",
        "Change `game.toGrow + 1` to `game.toGrow + 3`.",
      ],
    },
    {
      title: "Faster and faster",
      goal: "The snake speeds up with each apple.",
      hints: [
        "In `scene`, `stepMs` is the wait between two steps. Less is faster.",
        "`game.score` counts the apples. Use it to work out the wait.",
        "Try `stepMs: 300 - game.score * 20`. `*` means “times”.",
      ],
    },
    {
      title: "Through the fence",
      goal: "The snake goes out on one side and comes back on the other.",
      hints: [
        "Every part moves in `moveAhead`. Bring it back there, after it moves.",
        "If `part.x` is below 0, it becomes `WIDTH - 1`. If it reaches `WIDTH`, it becomes 0.",
        "Write `if (part.x < 0) part.x = WIDTH - 1;` and `if (part.x >= WIDTH) part.x = 0;`. Do the same with `y` and `HEIGHT`. `>=` means “greater or equal”.",
      ],
    },
  ],
};

const pt: typeof en = {
  asked: {
    call: (call) => `O jogo chamou ${call}.`,
    chain: (call, parts) =>
      `O jogo chamou ${call} para a parte atrás da cabeça, em uma cobra de ${parts} partes.`,
    grow: (tail, spot) =>
      `O jogo chamou \`grow\`, com \`tail\` valendo ${tail} e \`spot\` valendo ${spot}.`,
    crash: (head) => `O jogo chamou \`crashed\`, com a cabeça em ${head}.`,
  },
  nthPart: (place, part) => `Parte ${place} (a cabeça é a 1): ${part}`,
  advice: {
    noReturn: "A função não devolveu nada. Todo caminho dentro dela precisa de um `return`.",
    reversed: "Isso é dar ré e bater no pescoço. Aqui, devolva `direction`.",
    refused: "Isso não é dar ré, então a tecla tem que valer.",
    still: "A parte não andou. Cada direção precisa de uma linha que mude `part.x` ou `part.y`.",
    upsideDown: "O `y` cresce para baixo: subir tira 1, e descer soma 1.",
    notCalled: "A cabeça não andou. Chame `moveAhead(head)` em `followHead`.",
    turnFirst: "A cabeça tem que virar primeiro, com `turn`, e andar depois.",
    bodyStill: "A parte não andou. Chame `moveAhead(part)`.",
    turnedEarly: "Ela virou antes da esquina. Ande primeiro e mude a direção depois.",
    keptDirection: "A casa está certa. Falta a parte ficar com a direção `lead`.",
    leftBehind: "Esta parte não andou. O recado tem que chegar a todas, inclusive à cauda.",
    wrongLead:
      "Ela recebeu o `lead` errado. Passe `part.direction`, antes que `followBody` mude esse valor.",
    noNewPart: "A cobra continua do mesmo tamanho. Guarde a parte nova em `tail.next`.",
    fromSpot: "O `x`, o `y` e a `direction` da parte nova vêm de `spot`.",
    noEnd: "A parte nova é a última, então precisa de `next: null`.",
    tailMoved: "A cauda já andou. Mude só o `next` dela.",
    fence:
      "A cabeça passou da cerca: `x` acaba em `WIDTH - 1`, `y` em `HEIGHT - 1`, e os dois começam em 0.",
    bite: "A cabeça está em cima de outra parte. Compare o `x` e o `y` dela com os de cada parte, até a cauda, antes de devolver `false`.",
    edge: "A cabeça está encostada na cerca, mas ainda dentro do tabuleiro.",
    safe: "A cabeça não está em cima de outra parte. Comece em `head.next` e exija o mesmo `x` e também o mesmo `y`.",
  },

  board: {
    ready: "Aperte uma seta para jogar.",
    outside: "A cabeça saiu do tabuleiro!",
    over: "Bateu!",
    wanted: "Tracejado: onde cada parte devia estar.",
    tally: (apples, parts) => `Maçãs: ${apples} · Partes: ${parts}`,
    inPieces: "A cobra está em pedaços.",
  },

  comments: {
    size: "A largura e a altura do tabuleiro, em casas.",
    game: "Tudo o que o jogo lembra. score são os pontos; toGrow, quanto falta crescer.",
    partsOf: "As partes em uma lista, da cabeça à cauda.",
    apple: "Sorteia uma casa livre para a maçã (apple). Tabuleiro cheio não tem nenhuma.",
    step: "Um passo: andar, comer, crescer e ver se bateu.",
    crash: "Depois de bater, o tabuleiro mostra a cobra como estava logo antes.",
    scene: "O que o tabuleiro desenha. stepMs é a espera entre passos, em milissegundos.",
    act: "O tabuleiro chama esta função a cada passo, e para recomeçar (again).",
  },

  twists: [
    {
      title: "Uma maçã vale três partes",
      goal: "Cada maçã deixa a cobra três partes maior.",
      hints: [
        "Procure em `step` (passo) o que acontece quando a cabeça chega à maçã.",
        "`game.toGrow` conta as partes que ainda vão nascer, uma a cada passo.",
        "Troque `game.toGrow + 1` por `game.toGrow + 3`.",
      ],
    },
    {
      title: "Cada vez mais rápida",
      goal: "A cobra acelera a cada maçã.",
      hints: [
        "Em `scene` (cena), `stepMs` é a espera entre dois passos. Quanto menor, mais rápido.",
        "`game.score` conta as maçãs. Use esse número para calcular a espera.",
        "Experimente `stepMs: 300 - game.score * 20`. O `*` quer dizer “vezes”.",
      ],
    },
    {
      title: "Atravessando a cerca",
      goal: "A cobra sai por um lado e volta pelo outro.",
      hints: [
        "Toda parte anda em `moveAhead`. Traga a parte de volta ali mesmo, depois de andar.",
        "Se `part.x` ficar menor que 0, vira `WIDTH - 1`. Se chegar a `WIDTH`, vira 0.",
        "Escreva `if (part.x < 0) part.x = WIDTH - 1;` e `if (part.x >= WIDTH) part.x = 0;`. Faça o mesmo com `y` e `HEIGHT`. `>=` quer dizer “maior ou igual”.",
      ],
    },
  ],
};

export type OwnSnakeMessages = typeof en;

export const ownSnakeMessages: Dictionary<OwnSnakeMessages> = { en, "pt-BR": pt };
