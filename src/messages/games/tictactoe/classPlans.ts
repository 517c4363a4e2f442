/** The teachers' lesson on Jogo da Velha. */
import type { ClassPlan } from "../../lab/teachers.ts";
import type { Dictionary } from "../../language.ts";

const en: ClassPlan[] = [
  {
    number: 4,
    title: "A game made of bits",
    goal: "Keep a board in binary numbers, and build a game's rules on them.",
    steps: [
      [5, "Challenge the class to beat the Master at [Tic-Tac-Toe](tictactoe)."],
      [
        10,
        "In [Under the hood](lab/tictactoe), show **A board is two numbers**. Before each move, the class guesses the new number.",
      ],
      [
        15,
        "Pupils mend the game: [From a click to a cell](lab/missions/tictactoe-click), [Each cell is a bit](lab/missions/tictactoe-bit) and [Keep the marks](lab/missions/tictactoe-play).",
      ],
      [
        10,
        "[Is the cell free?](lab/missions/tictactoe-can-play) Those who finish go on to [Eight ways to win](lab/missions/tictactoe-win).",
      ],
      [
        10,
        "[Make it yours](lab/missions/tictactoe-yours): each pupil changes a rule and lets a neighbour play. Parts that are not finished come solved.",
      ],
    ],
    questions: [
      ["Which cells make the number 7?", "The top row: 1 + 2 + 4. No other cells add up to it."],
      [
        "Why did nobody beat the Master?",
        "It looks at every way in which the game can go on. See **The tree of all games**.",
      ],
    ],
  },
];

const pt: ClassPlan[] = [
  {
    number: 4,
    title: "Um jogo feito de bits",
    goal: "Guardar um tabuleiro em números binários e construir com eles as regras de um jogo.",
    steps: [
      [5, "Desafie a turma a vencer o Mestre no [Jogo da Velha](tictactoe)."],
      [
        10,
        "Em [Por dentro](lab/tictactoe), mostre **Um tabuleiro, dois números**. Antes de cada jogada, a turma adivinha o novo número.",
      ],
      [
        15,
        "Os alunos consertam o jogo: [Do clique à casa](lab/missions/tictactoe-click), [Cada casa é um bit](lab/missions/tictactoe-bit) e [Guarde as marcas](lab/missions/tictactoe-play).",
      ],
      [
        10,
        "[A casa está livre?](lab/missions/tictactoe-can-play) Quem terminar segue para [Oito jeitos de vencer](lab/missions/tictactoe-win).",
      ],
      [
        10,
        "[Do seu jeito](lab/missions/tictactoe-yours): cada aluno muda uma regra e chama um colega para jogar. As partes que faltaram já vêm resolvidas.",
      ],
    ],
    questions: [
      [
        "Que casas formam o número 7?",
        "A linha de cima: 1 + 2 + 4. Nenhuma outra combinação dá essa soma.",
      ],
      [
        "Por que ninguém venceu o Mestre?",
        "Ele olha todos os jeitos de a partida continuar. Veja **A árvore de todos os jogos**.",
      ],
    ],
  },
];

export const classPlans: Dictionary<ClassPlan[]> = { en, "pt-BR": pt };
