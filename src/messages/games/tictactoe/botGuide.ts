import type { TictactoeView } from "../../../games/tictactoe/rules.ts";
import type { BotGuide } from "../../lab/botGuide.ts";
import { helper, sharedHelpers } from "../../lab/helperGuides.ts";

const en: BotGuide<TictactoeView> = {
  move: 'A cell, such as `"B2"`: a letter for the row, from the top, and a number from 1 for the column.',
  idea: "A corner lies on three lines, and a side on only two. Prefer the corners.",
  ideaCode: {
    replaces: "return view.legal[",
    lines: [
      'for (const corner of ["A1", "A3", "C1", "C3"]) {',
      "  if (view.legal.includes(corner)) return corner;",
      "}",
      "return view.legal[Math.floor(random() * view.legal.length)];",
    ],
  },
  helpers: [
    helper("wouldWin", 'view, "B2", "X"', "`true` if that mark on that cell would win the match."),
    helper("myMark", "view", 'Your mark: `"X"` or `"O"`.'),
    helper("rivalMark", "view", "The other player's mark."),
    ...sharedHelpers.en.cells('"A1"', '"B3"'),
  ],
  fields: {
    legal: "The moves that are open now.",
    cells: 'The board, row by row: `"X"`, `"O"` or `null`.',
    seat: "0 if your bot is X, which starts, and 1 if it is O.",
    last: "Where in `cells` the latest mark is, or `null`.",
    setup: "The board's `width` and `height`, and how many marks in a `line` win.",
    turn: "The seat that is to move.",
    winningLines: "Empty until somebody wins.",
  },
};

const pt: typeof en = {
  move: 'Uma casa, como `"B2"`: a letra da linha, de cima para baixo, e o número da coluna, a partir de 1.',
  idea: "Um canto está em três linhas, e um lado, só em duas. Prefira os cantos.",
  ideaCode: en.ideaCode,
  helpers: [
    helper("wouldWin", 'view, "B2", "X"', "`true` se essa marca, nessa casa, vence a partida."),
    helper("myMark", "view", 'A sua marca: `"X"` ou `"O"`.'),
    helper("rivalMark", "view", "A marca do adversário."),
    ...sharedHelpers["pt-BR"].cells('"A1"', '"B3"'),
  ],
  fields: {
    legal: "As jogadas possíveis agora.",
    cells: 'O tabuleiro, linha por linha: `"X"`, `"O"` ou `null`.',
    seat: "0 se seu robô é o X, que começa, e 1 se é o O.",
    last: "A posição da última marca em `cells`, ou `null`.",
    setup: "A largura (`width`), a altura (`height`) e quantas marcas em linha vencem (`line`).",
    turn: "De quem é a vez: 0 ou 1.",
    winningLines: "Fica vazio até alguém vencer.",
  },
  exampleComments: {
    "Jogo da Velha: win if you can, block if you must, and otherwise take the middle or any cell.":
      "Jogo da Velha: vença se puder, bloqueie se precisar, senão pegue o meio ou qualquer casa.",
    "To do better: look for a move that threatens to win in two places at once.":
      "Para melhorar: procure uma jogada que ameace vencer em dois lugares ao mesmo tempo.",
    "Any free cell, picked at random.": "Qualquer casa livre, por sorteio.",
  },
};

export const tictactoeGuide = { en, "pt-BR": pt };
