import type { BattleshipView } from "../../../games/battleship/view.ts";
import type { BotGuide } from "../../lab/botGuide.ts";
import { helper, sharedHelpers } from "../../lab/helperGuides.ts";

const en: BotGuide<BattleshipView> & { duel: string } = {
  move: 'A shot, such as `"C5"`: a row from A to J and a column from 0 to 9. A duel begins by placing the ships of `afloat`, in order: `"C3h A0v F5h"`.',
  idea: "Think of the sea as a chessboard. Every ship lies on a dark square, so search only those.",
  ideaCode: {
    replaces: "others.push",
    lines: [
      'const isDark = distance(view, cell, "A0") % 2 === 0;',
      "if (isDark) others.push(cell);",
    ],
  },
  helpers: [
    helper("openCells", "view", "The list of the cells that you have not fired at."),
    helper("hitsAfloat", "view", "The list of your hits on ships that have not sunk yet."),
    ...sharedHelpers.en.cells('"C5"', '"A0"'),
  ],
  fields: {
    shots: 'Your shots, each with its `cell` and its `answer`: `"water"`, `"hit"` or `"sunk"`.',
    sunk: "The ships that you have sunk, each with its `kind` and `cells`.",
    afloat:
      "The ships still to sink. A `boat` has 2 cells, a `carrier` or `submarine` 3, a `destroyer` 4 and a `battleship` 5.",
    phase: '`"placing"` at the start of a duel, and then `"shooting"`.',
    setup: "The `mode`, the `fleet`, and whether ships may be `touching`.",
    fleet: "In a duel, your own ships.",
    received: "In a duel, the enemy's shots.",
    enemyFleet: "`null` until the end.",
    seat: "0 if your bot fires first, and else 1.",
    toMove: "The seats that may move now.",
  },
  duel: "Duel",
};

const pt: typeof en = {
  move: 'Um tiro, como `"C5"`: linha de A a J e coluna de 0 a 9. O duelo começa com a posição dos navios de `afloat`, em ordem: `"C3h A0v F5h"`.',
  idea: "Pense no mar como um tabuleiro de xadrez. Todo navio passa por uma casa escura, então procure só nelas.",
  ideaCode: en.ideaCode,
  helpers: [
    helper("openCells", "view", "A lista das casas em que você ainda não atirou."),
    helper("hitsAfloat", "view", "A lista dos seus acertos em navios que ainda não afundaram."),
    ...sharedHelpers["pt-BR"].cells('"C5"', '"A0"'),
  ],
  fields: {
    shots:
      'Seus tiros, com a casa (`cell`) e a resposta (`answer`): `"water"` (água), `"hit"` (acertou) ou `"sunk"` (afundou).',
    sunk: "Os navios que você afundou, com o tipo (`kind`) e as casas (`cells`).",
    afloat:
      "Os navios que faltam. `boat` tem 2 casas, `carrier` e `submarine` têm 3, `destroyer` tem 4 e `battleship` tem 5.",
    phase: '`"placing"` (arrumando a frota) no começo de um duelo, e depois `"shooting"`.',
    setup: "O modo (`mode`), a frota (`fleet`) e se os navios podem se encostar (`touching`).",
    fleet: "No duelo, os seus navios.",
    received: "No duelo, os tiros do adversário.",
    enemyFleet: "`null` até o fim.",
    seat: "0 se seu robô atira primeiro, senão 1.",
    toMove: "Quem pode jogar agora.",
  },
  duel: "Duelo",
  exampleComments: {
    "Batalha Naval: fire beside a ship that is hit but not sunk, and otherwise anywhere.":
      "Batalha Naval: atire ao lado de um navio atingido que não afundou, senão em qualquer lugar.",
    "To do better: every ship covers two cells or more, so half the sea is enough to search.":
      "Para melhorar: todo navio ocupa duas casas ou mais, então basta procurar em metade do mar.",
    "In a duel the first move places the fleet: each ship's top or left cell, then h or v.":
      "No duelo, a primeira jogada arruma a frota: a casa de cima ou da esquerda de cada navio, e h ou v.",
    'A cell is a text such as "C5": row C, column 5.':
      'Uma casa é um texto como "C5": linha C, coluna 5.',
  },
};

export const battleshipGuide = { en, "pt-BR": pt };
