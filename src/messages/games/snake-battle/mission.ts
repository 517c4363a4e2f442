/** The last mission of "your first bot". */
import type { Dictionary } from "../../language.ts";

export const MATCH_COUNT = 20;
/** The fewest wins of twenty that the lab's test also takes for more than luck. */
export const WINS_NEEDED = 15;

function botWith(scoring: string): string {
  return `import { distance, freeSpace, isSafe, nearestApple, nextCell } from "recreio";

function rate(view, move) {
  const space = freeSpace(view, move);
${scoring}
}

export default function bot(view) {
  const moves = ["U", "R", "D", "L"];
  let bestMove = "R";
  let bestPoints = -1000;
  for (const move of moves) {
    if (isSafe(view, move)) {
      const points = rate(view, move);
      if (points > bestPoints) {
        bestPoints = points;
        bestMove = move;
      }
    }
  }
  return bestMove;
}
`;
}

const solution = botWith(`  const steps = distance(view, nextCell(view, move), nearestApple(view));
  return space - steps;`);

const en = {
  mission: {
    title: "Into battle",
    goal: `Win ${WINS_NEEDED} of ${MATCH_COUNT} matches of Batalha de Cobrinhas against the Easy bot. Then give your bot a name, and keep it.`,
    idea: [
      `Two snakes move at once, and the last one alive wins. Yours is Noodle, the green one, and Easy plays Pickle, the blue one. When heads meet, the longer snake survives, so eating matters. The matches are always the same: seeds 1 to ${MATCH_COUNT}, on a 7×7 board. A seed is the number that decides a match's luck.`,
      "To want two things at once, give each move points: add what is good with `+`, and take away what is bad with `-`. This bot plays the move to which `rate` gives the most points.",
      { code: "return good - bad;" },
      "`distance(view, nextCell(view, move), view.apple)` told how far from the apple a move leaves you. There are several apples here, so put `nearestApple(view)`, the cell of the nearest one, in place of `view.apple`.",
    ],
    hints: [
      "The bot cares only for space, so it stays short. Change `rate` so that a move far from the apple gets fewer points.",
      "`distance` counts the steps from `nextCell(view, move)` to `nearestApple(view)`. Take them away from `space`.",
      "In place of `return space;`, write `const steps = distance(view, nextCell(view, move), nearestApple(view));` and then `return space - steps;`.",
    ],
    starter: botWith("  // More space is good. Being far from the apple is bad.\n  return space;"),
    solution,
  },
  asked: (number: number): string =>
    `Your bot played against Easy. The board shows match ${number}, which it did not win.`,
  expected: `At least ${WINS_NEEDED} wins in ${MATCH_COUNT} matches.`,
  got: (wins: number, exit: string): string =>
    `Wins: ${wins}. This is how this match ended. ${exit}`,
  advice: {
    oldFields:
      "If you copied code from an earlier mission: in this game there is no `view.apple` or `view.score`. For the apple, use `nearestApple(view)`.",
    eat: "A snake that eats little goes hungry, and loses when heads meet. Give fewer points to moves that are far from the apple.",
    room: "Your snake ran out of room or took an unsafe step. Ask `isSafe`, and let `freeSpace` count in the points.",
    heads:
      "Heads met. Ties go to the first move in `moves`, so try another order, or take points from cells near the rival's head, `view.snakes[1].body[0]`.",
  },
  you: "Your bot",
  match: (number: number): string => `Match ${number}`,
  won: "won",
  notWon: "not won",
  wins: (wins: number): string => `Wins: ${wins} of ${MATCH_COUNT}`,
  previous: "Previous match",
  next: "Next match",
};

const pt: typeof en = {
  mission: {
    title: "Hora da batalha",
    goal: `Vença ${WINS_NEEDED} de ${MATCH_COUNT} partidas de Batalha de Cobrinhas contra o robô Fácil. Depois, guarde o seu robô com um nome.`,
    idea: [
      `Duas cobras andam ao mesmo tempo, e vence a última que sobrar. A sua é a Pipoca, a verde, e a do Fácil é a Jujuba, a azul. Numa cabeçada, sobrevive a maior, então vale a pena comer. As partidas são sempre as mesmas: sementes de 1 a ${MATCH_COUNT}, num tabuleiro 7×7. Semente é o número que decide os sorteios de uma partida.`,
      "Para querer duas coisas de uma vez, dê pontos (`points`) a cada jogada: some o que é bom com `+` e tire o que é ruim com `-`. Este robô faz a jogada que ganha mais pontos da função `rate` (dar nota).",
      { code: "return good - bad; // o bom menos o ruim" },
      "`distance(view, nextCell(view, move), view.apple)` dizia a quantos passos da maçã uma jogada deixa você. Aqui há várias maçãs, então troque `view.apple` por `nearestApple(view)`, a casa da mais próxima.",
    ],
    hints: [
      "O robô só liga para o espaço, por isso não cresce. Mude `rate` para que uma jogada longe da maçã ganhe menos pontos.",
      "`distance` conta os passos (steps) de `nextCell(view, move)` até `nearestApple(view)`. Tire esses passos de `space`.",
      "No lugar de `return space;`, escreva `const steps = distance(view, nextCell(view, move), nearestApple(view));` e depois `return space - steps;`.",
    ],
    starter: botWith("  // Ter mais espaço é bom. Ficar longe da maçã é ruim.\n  return space;"),
    solution,
  },
  asked: (number) =>
    `Seu robô jogou contra o Fácil. O tabuleiro mostra a partida ${number}, que ele não venceu.`,
  expected: `Pelo menos ${WINS_NEEDED} vitórias em ${MATCH_COUNT} partidas.`,
  got: (wins, exit) => `Vitórias: ${wins}. Veja como esta partida terminou. ${exit}`,
  advice: {
    oldFields:
      "Se você copiou código de outra missão: neste jogo não existe `view.apple` nem `view.score`. Para a maçã, use `nearestApple(view)`.",
    eat: "Cobra que come pouco passa fome e perde nas cabeçadas. Dê menos pontos às jogadas que ficam longe da maçã.",
    room: "Sua cobra ficou sem espaço ou deu um passo que não era seguro. Pergunte ao `isSafe` e faça o `freeSpace` contar nos pontos.",
    heads:
      "Deu cabeçada. No empate de pontos vale a primeira jogada de `moves`, então tente outra ordem, ou tire pontos das casas perto da cabeça da rival, `view.snakes[1].body[0]`.",
  },
  you: "Seu robô",
  match: (number) => `Partida ${number}`,
  won: "venceu",
  notWon: "não venceu",
  wins: (wins) => `Vitórias: ${wins} de ${MATCH_COUNT}`,
  previous: "Partida anterior",
  next: "Próxima partida",
};

export const battleMissionMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
