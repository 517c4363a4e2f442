/** What the guides say of the library's helpers that serve several games. */
import type { Dictionary } from "../language.ts";
import type { HelperGuide } from "./botGuide.ts";

interface SharedHelpers {
  /** For any board. `one` and `other` are cells, as the game's bots would write them. */
  cells(one: string, other: string): HelperGuide[];
  /** For the games whose moves are steps. */
  readonly steps: readonly HelperGuide[];
}

export function helper(name: string, parameters: string, meaning: string): HelperGuide {
  return { name, call: `${name}(${parameters})`, meaning };
}

const en: SharedHelpers = {
  cells: (one, other) => [
    helper(
      "position",
      `view, ${one}`,
      "A cell's column `x` and row `y`, as `{ x, y }`. Both count from 0, at the top left.",
    ),
    helper(
      "distance",
      `view, ${one}, ${other}`,
      "How many steps lie between two cells, if nothing is in the way.",
    ),
    helper("cellAt", "view, 2, 0", "The cell at this `x` and `y`, or `null` off the board."),
  ],
  steps: [
    helper(
      "isSafe",
      'view, "U"',
      "`true` if the cell on that side of your head is free: no fence, wall or body. Turning straight back is not safe.",
    ),
    helper("myCell", "view", "The cell of your head."),
    helper(
      "nextCell",
      'view, "U"',
      "The cell on that side of your head, or `null` beyond the fence.",
    ),
    helper(
      "nearestApple",
      "view",
      "The cell of the apple nearest your head, or `null` if there is none.",
    ),
    helper(
      "freeSpace",
      'view, "U"',
      "How many free cells you can reach after that step. A small number means a dead end, and 0 a crash.",
    ),
  ],
};

const pt: SharedHelpers = {
  cells: (one, other) => [
    helper(
      "position",
      `view, ${one}`,
      "A coluna `x` e a linha `y` de uma casa, como `{ x, y }`. As duas começam em 0, no alto à esquerda.",
    ),
    helper(
      "distance",
      `view, ${one}, ${other}`,
      "Quantos passos há entre duas casas, se nada estiver no caminho.",
    ),
    helper(
      "cellAt",
      "view, 2, 0",
      "A casa que fica nesse `x` e nesse `y`, ou `null` fora do tabuleiro.",
    ),
  ],
  steps: [
    helper(
      "isSafe",
      'view, "U"',
      "`true` se a casa desse lado da sua cabeça está livre: sem cerca, muro nem corpo. Voltar para trás não é seguro.",
    ),
    helper("myCell", "view", "A casa da sua cabeça."),
    helper("nextCell", 'view, "U"', "A casa desse lado da sua cabeça, ou `null` depois da cerca."),
    helper(
      "nearestApple",
      "view",
      "A casa da maçã mais próxima da sua cabeça, ou `null` se não houver maçã.",
    ),
    helper(
      "freeSpace",
      'view, "U"',
      "Quantas casas livres você alcança depois desse passo. Um número pequeno é um beco sem saída, e 0 é uma batida.",
    ),
  ],
};

export const sharedHelpers: Dictionary<SharedHelpers> = { en, "pt-BR": pt };
