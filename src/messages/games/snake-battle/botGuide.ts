import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import type { BotGuide } from "../../lab/botGuide.ts";
import { sharedHelpers } from "../../lab/helperGuides.ts";

const en: BotGuide<SnakeBattleView> = {
  move: 'One step: `"U"` (up), `"D"` (down), `"L"` (left) or `"R"` (right). All snakes move at once, so you cannot know the others\' steps.',
  idea: "The example runs for the same apple as its rival, and their heads meet. Keep away from any head that is not on a shorter snake, and stay near the middle, where there is more room.",
  ideaCode: {
    replaces: "const price",
    lines: [
      "const middle = Math.floor((view.setup.width * view.setup.height) / 2);",
      "let price = distance(view, cell, nearestApple(view)) + distance(view, cell, middle);",
      "const me = view.snakes[view.seat];",
      "for (const rival of view.snakes) {",
      "  const isDanger = rival !== me && rival.body.length >= me.body.length;",
      "  if (isDanger && distance(view, cell, rival.body[0]) === 1) price = price + 100;",
      "}",
    ],
  },
  helpers: [...sharedHelpers.en.steps, ...sharedHelpers.en.cells("12", "30")],
  fields: {
    snakes:
      "All the snakes. `body` has the cells, head first; a cell is the number `y * width + x`, from 0 at the top left. `health` falls by 1 each turn, and an apple brings it back to 100. `direction` is the latest move, and `vacated` the cell where the tail was before it. Once a snake is out, its `body` is empty, `out` says why, and `exit` says when and where.",
    seat: "Which snake is yours: `view.snakes[view.seat]`.",
    apples: "The apples' cells.",
    setup:
      'The board\'s `width` and `height`, the number of `players`, and the `mode`. In `"wrap"` the edges join.',
    turn: "The turns played so far. At 0, a snake's three parts are all on one cell.",
  },
};

const pt: typeof en = {
  move: 'Um passo: `"U"` (cima), `"D"` (baixo), `"L"` (esquerda) ou `"R"` (direita). Todas as cobras andam juntas, então não dá para saber o passo das outras.',
  idea: "O exemplo corre para a mesma maçã que a rival, e as duas batem de cabeça. Fique longe da cabeça de quem é do seu tamanho ou maior, e prefira o meio do tabuleiro, onde há mais espaço.",
  ideaCode: en.ideaCode,
  helpers: [...sharedHelpers["pt-BR"].steps, ...sharedHelpers["pt-BR"].cells("12", "30")],
  fields: {
    snakes:
      "Todas as cobras. `body` traz as casas, a partir da cabeça; uma casa é o número `y * width + x`, com o 0 no alto à esquerda. `health` é a energia: cai 1 por turno e volta a 100 com uma maçã. `direction` é o último passo, e `vacated`, a casa onde a cauda estava antes dele. Quando a cobra sai do jogo, `body` fica vazio, `out` diz por quê, e `exit`, quando e onde.",
    seat: "Qual das cobras é a sua: `view.snakes[view.seat]`.",
    apples: "As casas das maçãs.",
    setup:
      'A largura (`width`), a altura (`height`), o número de cobras (`players`) e o modo (`mode`). Em `"wrap"` não há cerca.',
    turn: "Quantos turnos já passaram. No 0, as três partes de cada cobra estão na mesma casa.",
  },
  exampleComments: {
    "Batalha de Cobrinhas: of the steps that hit nothing, take the one nearest an apple.":
      "Batalha de Cobrinhas: dos passos livres, dê o que chega mais perto de uma maçã.",
    "To do better: keep away from the other heads, and count the room with freeSpace(view, move).":
      "Para melhorar: fuja das outras cabeças e conte o espaço com freeSpace(view, move).",
    "The step with the smallest number here is the one taken.":
      "O passo escolhido é o que tiver o menor número aqui.",
  },
};

export const snakeBattleGuide = { en, "pt-BR": pt };
