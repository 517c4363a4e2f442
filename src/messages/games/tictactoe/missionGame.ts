/** The game that the missions build: its board, the comments in its program, and its twists. */
import type { Dictionary } from "../../language.ts";

const en = {
  board: {
    bitboards: "The two bitboards",
    invitation: "You are X. Pick a cell.",
    refused: "`canPlay` said no.",
    games: (games: number): string => `Possible games: ${games.toLocaleString("en")}`,
    scores: "The numbers with signs are the scores that the bot saw.",
    results: { X: "X won!", O: "O won!", draw: "It's a draw." },
    again: "Pick a cell to start again.",
    expected: "expected",
    got: "your code",
  },
  comments: {
    freeCells: "The list of cells where a mark can go.",
    pickOne: "One item of a list, at random.",
    game: "All that the board draws. xs and os are the bitboards.",
    result: "Who won, or a draw. null while the game goes on.",
    choose: "The cell that botMove wants, unless minimax knows a better one.",
    act: "Runs at each click: you play X, and the bot answers with O.",
  },
  twists: [
    {
      title: "Three in a line loses",
      goal: "Whoever completes a line loses the game. The bot knows it, and avoids lines too.",
      hints: [
        "Two functions say what a line is worth: `findResult` for the game, and `minimax` for the bot.",
        'In `findResult`, swap `"X"` and `"O"`.',
        "In `minimax`, a line of the rival's is now a win: change `return -1` to `return 1`.",
      ],
    },
    {
      title: "A square wins too",
      goal: "Four marks in a 2 by 2 square also win.",
      hints: [
        "Each way to win is a number in `MASKS`.",
        "Add up what the square's cells are worth. The top left one is 1 + 2 + 8 + 16.",
        "Add 27, 54, 216 and 432 to `MASKS`.",
      ],
    },
    {
      title: "Nobody takes the centre",
      goal: "The middle cell is closed to you and to the bot.",
      hints: [
        "One function decides where a mark can go.",
        "The centre is cell 4. For it, `canPlay` must return `false`.",
        "Start `canPlay` with `if (cell === 4) return false;`.",
      ],
    },
  ],
};

const pt: typeof en = {
  board: {
    bitboards: "Os dois bitboards",
    invitation: "Você é o X. Escolha uma casa.",
    refused: "`canPlay` não deixou.",
    games: (games) => `Jogos possíveis: ${games.toLocaleString("pt-BR")}`,
    scores: "Os números com sinal são as notas que o robô viu.",
    results: { X: "Vitória do X!", O: "Vitória do O!", draw: "Deu velha." },
    again: "Escolha uma casa para recomeçar.",
    expected: "esperado",
    got: "seu código",
  },
  comments: {
    freeCells: "A lista das casas em que dá para jogar.",
    pickOne: "Sorteia um item de uma lista.",
    game: "Tudo o que o tabuleiro desenha. xs e os são os bitboards.",
    result: "Quem venceu, ou draw (velha). É null enquanto o jogo segue.",
    choose: "A casa que botMove quer, a não ser que o minimax ache uma melhor.",
    act: "Roda a cada clique: você joga com o X, e o robô responde com o O.",
  },
  twists: [
    {
      title: "Três em linha perde",
      goal: "Quem completa uma linha perde a partida. O robô sabe disso e também foge das linhas.",
      hints: [
        "Duas funções dizem quanto vale uma linha: `findResult` (“achar o resultado”) para o jogo, e `minimax` para o robô.",
        'Em `findResult`, troque `"X"` e `"O"` de lugar.',
        "Em `minimax`, uma linha do rival agora é vitória: troque `return -1` por `return 1`.",
      ],
    },
    {
      title: "Quadrado também vence",
      goal: "Quatro marcas em um quadrado de 2 por 2 também vencem.",
      hints: [
        "Cada jeito de vencer é um número em `MASKS`.",
        "Some quanto valem as casas do quadrado. O de cima, à esquerda, é 1 + 2 + 8 + 16.",
        "Acrescente 27, 54, 216 e 432 a `MASKS`.",
      ],
    },
    {
      title: "Ninguém joga no meio",
      goal: "A casa do meio fica fechada para você e para o robô.",
      hints: [
        "Uma função só decide onde dá para jogar.",
        "O meio é a casa 4. Para ela, `canPlay` tem que devolver `false`.",
        "Comece `canPlay` com `if (cell === 4) return false;`.",
      ],
    },
  ],
};

export const missionGameMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
