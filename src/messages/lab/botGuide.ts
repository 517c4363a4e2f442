/** What a bot gets and gives, beside the editor. A field that a view gains is a type error here. */
import type { BattleshipView } from "../../games/battleship/view.ts";
import type { CaperView } from "../../games/caper/rules.ts";
import type { SnakeView } from "../../games/snake/rules.ts";
import type { TictactoeView } from "../../games/tictactoe/rules.ts";
import type { Dictionary } from "../language.ts";

interface GameGuide<View> {
  readonly move: string;
  /** Why the first change that the guide suggests makes the example better. */
  readonly idea: string;
  /** The most useful first. A bot is never asked once there is an outcome. */
  readonly fields: Readonly<Record<Exclude<keyof View, "outcome">, string>>;
}

interface GameGuides {
  readonly tictactoe: GameGuide<TictactoeView>;
  readonly snake: GameGuide<SnakeView>;
  readonly caper: GameGuide<CaperView>;
  readonly battleship: GameGuide<BattleshipView>;
}

const enGames: GameGuides = {
  tictactoe: {
    move: 'A cell, such as `"B2"`: a letter for the row, from the top, and a number from 1 for the column.',
    idea: "A corner lies on three lines, and a side on only two. Prefer the corners.",
    fields: {
      legal: "The moves that are open now.",
      cells: 'The board, row by row: `"X"`, `"O"` or `null`.',
      seat: "0 if your bot is X, which starts, and 1 if it is O.",
      last: "Where in `cells` the latest mark is, or `null`.",
      setup: "The board's `width` and `height`, and how many marks in a `line` win.",
      turn: "The seat that is to move.",
      winningLines: "Empty until somebody wins.",
    },
  },
  snake: {
    move: 'One step: `"U"` (up), `"D"` (down), `"L"` (left) or `"R"` (right).',
    idea: "A snake that zigzags down and up the columns, and returns along the top row, never bites itself. It is slow, but it fills the board.",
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
  },
  caper: {
    move: 'A leap as `"angle:power"`, such as `"-40:9"`. The angle goes from −85 (left) to 85 (right) in steps of 5, and 0 is straight up. The power goes from 1 to 16.',
    idea: "The bot leaps from only one place on each block, and so misses shortcuts. Let it try four.",
    fields: {
      place: "Where the Traço's feet are, from the top left. A block is 4096 wide and high.",
      blocks:
        "20 columns by 14 rows, row by row: 0 empty, 1 stone, 2 rock, 3 ice, 4 spring, 5 glue, 6 bomb, 7 gem, 8 key, 9 door.",
      leaps: "Leaps so far.",
      setup: "The level, as `map`. `caper.start(view.setup, 0)` makes a copy to try leaps on.",
      flight: "The latest leap: its `path`, its `events` and its `ending`.",
      seat: "Always 0.",
    },
  },
  battleship: {
    move: 'A shot, such as `"C5"`: a row from A to J and a column from 0 to 9. A duel begins by placing the ships of `afloat`, in order: `"C3h A0v F5h"`.',
    idea: "Think of the sea as a chessboard. Every ship lies on a dark square, so search only those.",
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
  },
};

const en = {
  title: "How a bot works",
  lead: "On each turn the game calls your function with `view`, all that a player can see, and plays the move that it returns. The example already works: watch it, change something, and test whether it got better.",
  idea: "Try this first",
  inPlaceOf: (start: string): string =>
    `Put this in place of the line that starts with \`${start}\`:`,
  takeIdea: "Put it in my code",
  move: "The move",
  view: "What is in view",
  more: "Also at hand",
  tools: [
    "`random()` gives a number from 0 up to 1. It is seeded, as is `Math.random()`, so the same code plays the same match.",
    "`console.log()` prints under the board while you watch.",
    "Variables outside the function last for one match, so they can keep notes.",
    '`import { … } from "recreio"` gives the rules of all four games.',
  ],
  games: enGames,
};

const ptGames: GameGuides = {
  tictactoe: {
    move: 'Uma casa, como `"B2"`: a letra da linha, de cima para baixo, e o número da coluna, a partir de 1.',
    idea: "Um canto está em três linhas, e um lado, só em duas. Prefira os cantos.",
    fields: {
      legal: "As jogadas possíveis agora.",
      cells: 'O tabuleiro, linha por linha: `"X"`, `"O"` ou `null`.',
      seat: "0 se seu robô é o X, que começa, e 1 se é o O.",
      last: "A posição da última marca em `cells`, ou `null`.",
      setup: "A largura (`width`), a altura (`height`) e quantas marcas em linha vencem (`line`).",
      turn: "De quem é a vez: 0 ou 1.",
      winningLines: "Fica vazio até alguém vencer.",
    },
  },
  snake: {
    move: 'Um passo: `"U"` (cima), `"D"` (baixo), `"L"` (esquerda) ou `"R"` (direita).',
    idea: "Uma cobra que desce e sobe as colunas em zigue-zague e volta pela linha de cima nunca se morde. Demora, mas enche o tabuleiro.",
    fields: {
      body: "As casas da cobra, a partir da cabeça. Uma casa é o número `y * width + x`, com o 0 no alto à esquerda.",
      apple: "A casa da maçã.",
      setup:
        'A largura (`width`), a altura (`height`) e o modo (`mode`). Em `"wrap"` não há cerca.',
      walls: "As casas dos muros do labirinto.",
      direction: "Para onde a cabeça aponta.",
      score: "Maçãs comidas.",
      steps: "Passos dados.",
      vacated: "A casa que o rabo acabou de deixar, ou `null`.",
      crash: "`null` até a cobra bater.",
      seat: "Sempre 0.",
    },
  },
  caper: {
    move: 'Um salto, como `"-40:9"`: ângulo e força. O ângulo vai de −85 (esquerda) a 85 (direita), de 5 em 5, e 0 é para cima. A força vai de 1 a 16.',
    idea: "O robô só salta de um ponto de cada bloco, e por isso perde atalhos. Deixe que ele tente quatro.",
    fields: {
      place: "Onde estão os pés do Traço, a partir do alto à esquerda. Um bloco mede 4096.",
      blocks:
        "20 colunas por 14 linhas, linha por linha: 0 vazio, 1 pedra, 2 rocha, 3 gelo, 4 mola, 5 cola, 6 bomba, 7 joia, 8 chave, 9 porta.",
      leaps: "Saltos dados.",
      setup: "A fase, em `map`. `caper.start(view.setup, 0)` faz uma cópia para testar saltos.",
      flight: "O último salto: o trajeto (`path`), o que houve (`events`) e o fim (`ending`).",
      seat: "Sempre 0.",
    },
  },
  battleship: {
    move: 'Um tiro, como `"C5"`: linha de A a J e coluna de 0 a 9. O duelo começa com a posição dos navios de `afloat`, em ordem: `"C3h A0v F5h"`.',
    idea: "Pense no mar como um tabuleiro de xadrez. Todo navio passa por uma casa escura, então procure só nelas.",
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
  },
};

const pt: typeof en = {
  title: "Como um robô funciona",
  lead: "A cada vez, o jogo chama sua função com `view`, tudo o que um jogador enxerga, e faz a jogada que ela devolver. O exemplo já funciona: assista, mude alguma coisa e teste se ele melhorou.",
  idea: "Comece por aqui",
  inPlaceOf: (start) => `Ponha isto no lugar da linha que começa com \`${start}\`:`,
  takeIdea: "Pôr no meu código",
  move: "A jogada",
  view: "O que há em view",
  more: "Você também tem",
  tools: [
    "`random()` dá um número de 0 até 1. Ele e `Math.random()` seguem uma semente, então o mesmo código joga a mesma partida.",
    "`console.log()` escreve embaixo do tabuleiro enquanto você assiste.",
    "Variáveis fora da função duram uma partida, e servem para guardar anotações.",
    '`import { … } from "recreio"` traz as regras dos quatro jogos.',
  ],
  games: ptGames,
};

export const guideMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
