import type { SnakeView } from "../../../games/snake/rules.ts";
import type { BotGuide } from "../../lab/botGuide.ts";
import { sharedHelpers } from "../../lab/helperGuides.ts";

const en: BotGuide<SnakeView> = {
  move: 'One step: `"U"` (up), `"D"` (down), `"L"` (left) or `"R"` (right).',
  idea: "A snake that zigzags down and up the columns, and returns along the top row, never bites itself. It is slow, but it fills the board.",
  ideaCode: {
    replaces: "return chaseApple",
    lines: [
      'if (head.y === 0 && head.x > 0) return "L";',
      'if (head.x % 2 === 0 && head.y < view.setup.height - 1) return "D";',
      'if (head.x % 2 === 0) return "R";',
      'if (head.y > 1 || head.x === view.setup.width - 1) return "U";',
      'return "R";',
    ],
  },
  helpers: [...sharedHelpers.en.steps, ...sharedHelpers.en.cells("12", "30")],
  fields: {
    body: "The snake's cells, head first. A cell is the number `y * width + x`, from 0 at the top left.",
    apple: "The apple's cell. If there are several, it is the nearest one's.",
    setup: 'The board\'s `width`, `height` and `mode`. In `"wrap"` the edges join.',
    apples: "The cells of all the apples, the nearest first.",
    walls: "The cells of a maze's walls.",
    direction: "The way that the head faces.",
    score: "Apples eaten.",
    steps: "Steps taken.",
    vacated: "The cell that the tail has just left, or `null`.",
    crash: "`null` until the snake crashes.",
    seat: "Always 0.",
  },
};

const pt: typeof en = {
  move: 'Um passo: `"U"` (cima), `"D"` (baixo), `"L"` (esquerda) ou `"R"` (direita).',
  idea: "Uma cobra que desce e sobe as colunas em zigue-zague e volta pela linha de cima nunca se morde. Demora, mas enche o tabuleiro.",
  ideaCode: en.ideaCode,
  helpers: [...sharedHelpers["pt-BR"].steps, ...sharedHelpers["pt-BR"].cells("12", "30")],
  fields: {
    body: "As casas da cobra, a partir da cabeça. Uma casa é o número `y * width + x`, com o 0 no alto à esquerda.",
    apple: "A casa da maçã. Se houver várias, é a da mais próxima.",
    setup: 'A largura (`width`), a altura (`height`) e o modo (`mode`). Em `"wrap"` não há cerca.',
    apples: "As casas de todas as maçãs, a partir da mais próxima.",
    walls: "As casas dos muros do labirinto.",
    direction: "Para onde a cabeça aponta.",
    score: "Maçãs comidas.",
    steps: "Passos dados.",
    vacated: "A casa que a cauda acabou de deixar, ou `null`.",
    crash: "`null` até a cobra bater.",
    seat: "Sempre 0.",
  },
  exampleComments: {
    "Cobrinha: step towards the apple if that is safe, and otherwise take any safe step.":
      "Cobrinha: vá na direção da maçã se for seguro, senão dê qualquer passo seguro.",
    "To do better: freeSpace(view, move) counts the room after a step. Avoid the dead ends.":
      "Para melhorar: freeSpace(view, move) conta o espaço depois de um passo. Fuja dos becos sem saída.",
    "x grows to the right, and y grows downwards.":
      "O x cresce para a direita, e o y cresce para baixo.",
  },
};

export const snakeGuide = { en, "pt-BR": pt };
