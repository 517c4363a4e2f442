import type { SnakeView } from "../../../games/snake/rules.ts";
import type { BotGuide } from "../../lab/botGuide.ts";
import { sharedHelpers } from "../../lab/helperGuides.ts";

const en: BotGuide<SnakeView> = {
  move: 'One step: `"U"` (up), `"D"` (down), `"L"` (left) or `"R"` (right).',
  idea: "A snake that zigzags down and up the columns, and returns along the top row, never bites itself. It is slow, but it fills the board.",
  ideaCode: {
    replaces: "return best",
    lines: [
      'if (head.y === 0) return head.x === 0 ? "D" : "L";',
      'if (head.x % 2 === 0) return head.y < height - 1 ? "D" : "R";',
      'return head.y > 1 || head.x === width - 1 ? "U" : "R";',
    ],
  },
  helpers: [...sharedHelpers.en.steps, ...sharedHelpers.en.cells("12", "30")],
  fields: {
    body: "The snake's cells, head first. A cell is the number `y * width + x`, from 0 at the top left.",
    apple: "The apple's cell.",
    setup: 'The board\'s `width`, `height` and `mode`. In `"wrap"` the edges join.',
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
    apple: "A casa da maçã.",
    setup: 'A largura (`width`), a altura (`height`) e o modo (`mode`). Em `"wrap"` não há cerca.',
    walls: "As casas dos muros do labirinto.",
    direction: "Para onde a cabeça aponta.",
    score: "Maçãs comidas.",
    steps: "Passos dados.",
    vacated: "A casa que o rabo acabou de deixar, ou `null`.",
    crash: "`null` até a cobra bater.",
    seat: "Sempre 0.",
  },
  exampleComments: {
    "Cobrinha: of the steps that are safe right now, take the one nearest the apple.":
      "Cobrinha: dos passos que são seguros agora, dê o que chega mais perto da maçã.",
    "To do better: count the free cells that each step can reach, and avoid the dead ends.":
      "Para melhorar: conte as casas livres que cada passo alcança e fuja dos becos sem saída.",
    "The tail moves on in the same step, so its cell is safe.":
      "O rabo anda no mesmo passo, então a casa dele é segura.",
    "The step with the smallest number here is the one taken.":
      "O passo escolhido é o que tiver o menor número aqui.",
    "Cells are numbered row by row, from 0 at the top left.":
      "As casas são numeradas linha por linha, a partir do 0, no alto à esquerda.",
  },
};

export const snakeGuide = { en, "pt-BR": pt };
