/** Missions 9 and 10 of "your first bot": remembering, and counting free space. */
import type { Dictionary } from "../../../language.ts";
import { botFile, type GardenTexts, MOVES } from "./garden.ts";

function crumbsCode(...comments: string[]): Pick<GardenTexts, "starter" | "solution"> {
  const helpers = "isSafe, myCell, nextCell";
  const choosing = `${MOVES}
  let choice = "R";
  for (const move of moves) {
    if (isSafe(view, move)) {
      choice = move;
      const cell = nextCell(view, move);
      // ${comments[1]}
      if (visited.includes(cell) === false) {
        return move;
      }
    }
  }
  return choice;`;
  return {
    starter: botFile(helpers, `  const visited = [];\n  // ${comments[0]}\n\n${choosing}`),
    solution: botFile(helpers, `  visited.push(myCell(view));\n${choosing}`, "const visited = [];"),
  };
}

export const crumbs: Dictionary<GardenTexts> = {
  en: {
    title: "I have been here before",
    goal: "The bot prefers cells that it has not visited, but it remembers none, and so runs in circles. Give it a memory, and it will find the way out.",
    idea: [
      "A variable made inside the bot is made anew at every step. One made outside, above `export default`, lasts for the whole game: that is a memory.",
      "`[]` is an empty list. `push` adds a value to a list, and `includes` asks whether a value is in it.",
      { code: "const visited = [];\nvisited.push(12);\n// visited.includes(12) gives true" },
      "`let` is like `const`, for a variable whose value will change. Here `choice` keeps a safe move, in case no cell is new.",
    ],
    hints: [
      "Two things are wrong: nothing is ever put in `visited`, and it starts empty again at every step.",
      "Move the line `const visited = [];` out of the bot, to just above `export default`.",
      "With the list outside, write `visited.push(myCell(view));` as the first line inside the bot.",
    ],
    advice:
      "Make `visited` outside the bot, and only there. Inside, `push` the head's cell into it at every step.",
    ...crumbsCode(
      "Add the head's cell, myCell(view), to the list.",
      "Not visited yet? Then go there.",
    ),
  },
  "pt-BR": {
    title: "Já passei por aqui",
    goal: "O robô prefere casas por onde ainda não passou, mas não se lembra de nenhuma e fica andando em círculos. Dê uma memória a ele, e ele acha a saída.",
    idea: [
      "Uma variável criada dentro do robô nasce de novo a cada passo. Criada fora, acima de `export default`, ela dura o jogo inteiro: isso é uma memória.",
      "`[]` é uma lista vazia. `push` põe um valor na lista, e `includes` (inclui?) pergunta se um valor está nela. A nossa se chama `visited` (visitadas):",
      { code: "const visited = [];\nvisited.push(12);\n// visited.includes(12) dá true" },
      "`let` é como `const`, mas para uma variável que vai mudar de valor. Aqui, `choice` (escolha) guarda uma jogada segura, para o caso de nenhuma casa (`cell`) ser nova.",
    ],
    hints: [
      "São dois problemas: ninguém põe nada em `visited`, e ela recomeça vazia a cada passo.",
      "Tire a linha `const visited = [];` de dentro do robô e ponha logo acima de `export default`.",
      "Com a lista do lado de fora, escreva `visited.push(myCell(view));` na primeira linha dentro do robô.",
    ],
    advice:
      "Crie `visited` fora do robô, e só lá. Dentro dele, use `push` para anotar a casa da cabeça a cada passo.",
    ...crumbsCode(
      "Ponha na lista a casa da cabeça, myCell(view).",
      "Ainda não passou por ela? Então vá.",
    ),
  },
};

function deadEndsCode(comment: string): Pick<GardenTexts, "starter" | "solution"> {
  const withLoop = (lines: string): string =>
    botFile(
      "freeSpace, isSafe",
      `${MOVES}
  let bestMove = "R";
  let bestSpace = 0;
  for (const move of moves) {
    if (isSafe(view, move)) {
${lines}
    }
  }
  return bestMove;`,
    );
  return {
    starter: withLoop(`      // ${comment}\n      bestMove = move;`),
    solution: withLoop(`      const space = freeSpace(view, move);
      if (space > bestSpace) {
        bestSpace = space;
        bestMove = move;
      }`),
  };
}

const RECORD_EXAMPLE = {
  code: "let best = 0;\nfor (const n of [3, 8, 5]) {\n  if (n > best) {\n    best = n;\n  }\n}",
};

export const deadEnds: Dictionary<GardenTexts> = {
  en: {
    title: "Room to move",
    goal: "At the fork both ways are safe, but one is a dead end. Always choose the move with the most free space.",
    idea: [
      "`freeSpace(view, move)` counts the cells that the snake could still reach after that move, as if water ran in and filled them. A dead end holds few.",
      "To find the greatest of several numbers, keep the record so far in a `let`, and change it whenever it is beaten. The bot keeps its record in `bestSpace`, and the move that set it in `bestMove`. This example ends with 8 in `best`:",
      RECORD_EXAMPLE,
    ],
    hints: [
      "Now every safe move becomes `bestMove`, so the last one wins. It should take that place only if it beats the record, `bestSpace`.",
      "Keep `freeSpace(view, move)` in a variable `space`. If it is greater than `bestSpace`, change both `bestSpace` and `bestMove`.",
      "In place of `bestMove = move;`, write `const space = freeSpace(view, move);` and then `if (space > bestSpace) { bestSpace = space; bestMove = move; }`.",
    ],
    advice:
      "The other way had more room. When a move beats the record, keep both its space and the move itself.",
    ...deadEndsCode("Keep this move only if it has the most space so far."),
  },
  "pt-BR": {
    title: "Espaço para andar",
    goal: "Na bifurcação os dois lados são seguros, mas um é um beco sem saída. Escolha sempre a jogada com mais espaço livre.",
    idea: [
      "`freeSpace(view, move)` (espaço livre) conta as casas que a cobra ainda alcança depois daquela jogada, como se entrasse água e enchesse tudo. Num beco cabem poucas.",
      "Para achar o maior de vários números, guarde o recorde num `let` e troque o valor sempre que alguém bater esse recorde. O robô guarda o recorde em `bestSpace` (melhor espaço), e a jogada que o bateu em `bestMove` (melhor jogada). Este exemplo termina com 8 em `best` (melhor):",
      RECORD_EXAMPLE,
    ],
    hints: [
      "Do jeito que está, toda jogada segura vira `bestMove` (melhor jogada), e a última ganha. Ela só deveria entrar se batesse o recorde, `bestSpace` (melhor espaço).",
      "Guarde `freeSpace(view, move)` numa variável `space`. Se ela for maior que `bestSpace`, troque `bestSpace` e também `bestMove`.",
      "No lugar de `bestMove = move;`, escreva `const space = freeSpace(view, move);` e depois `if (space > bestSpace) { bestSpace = space; bestMove = move; }`.",
    ],
    advice:
      "O outro lado tinha mais espaço. Quando uma jogada bater o recorde, guarde o espaço dela e também a própria jogada.",
    ...deadEndsCode("Só guarde a jogada se ela tiver o maior espaço até agora."),
  },
};
