/** Missions 6 to 8 of "your first bot": lists, loops and functions. */
import type { Dictionary } from "../../../language.ts";
import { botFile, type GardenTexts, MOVES } from "./garden.ts";

function appleTrailCode(comment: string): Pick<GardenTexts, "starter" | "solution"> {
  const withList = (lines: string): string => `export default function bot(view) {\n${lines}\n}\n`;
  return {
    starter: withList(`  // ${comment}\n  const moves = ["R", "D"];\n  return moves[0];`),
    solution: withList('  const moves = ["R", "D", "L", "U"];\n  return moves[view.score];'),
  };
}

const LIST_EXAMPLE = 'const moves = ["L", "U", "R"];\nreturn moves[1]; // "U"';

export const appleTrail: Dictionary<GardenTexts> = {
  en: {
    title: "A trail of apples",
    goal: "Four apples appear one after another, at the numbered cells. Keep the way to each in a list, and eat them all.",
    idea: [
      "A list keeps several values in order, between `[` and `]`, with commas between them. You take one out by its place, and places count from 0.",
      { code: LIST_EXAMPLE },
      "The place can be any number that the bot knows. `view.score` is how many apples the snake has eaten: 0 at first, then 1, and so on.",
    ],
    hints: [
      "Follow the numbers with a finger. The distances change from board to board, but the four directions do not.",
      "The list needs four moves: right, down, left and up. But `moves[0]` always takes the first.",
      'Make the list `["R", "D", "L", "U"]`, and answer `moves[view.score]`.',
    ],
    advice:
      "The list needs one move for each apple, and `view.score` says which is next. The first is at place 0.",
    ...appleTrailCode("The way to the first apple, to the second..."),
  },
  "pt-BR": {
    title: "Trilha de maçãs",
    goal: "Quatro maçãs aparecem, uma depois da outra, nas casas numeradas. Guarde numa lista a direção de cada uma e coma todas.",
    idea: [
      "Uma lista guarda vários valores em ordem, entre `[` e `]`, separados por vírgulas. Você pega um deles pelo lugar que ocupa, e a contagem começa no 0. Esta se chama `moves` (jogadas):",
      { code: LIST_EXAMPLE },
      "O lugar pode ser qualquer número que o robô conheça. `view.score` (pontos) diz quantas maçãs a cobra já comeu: 0 no começo, depois 1, e assim por diante.",
    ],
    hints: [
      "Siga os números com o dedo. As distâncias mudam de um tabuleiro para outro, mas as quatro direções não.",
      "A lista precisa de quatro jogadas: direita, baixo, esquerda e cima. Só que `moves[0]` pega sempre a primeira.",
      'Deixe a lista assim: `["R", "D", "L", "U"]`. E responda `moves[view.score]`.',
    ],
    advice:
      "A lista precisa de uma jogada para cada maçã, e `view.score` diz qual é a da vez. A primeira fica no lugar 0.",
    ...appleTrailCode("A direção da primeira maçã, a da segunda..."),
  },
};

function tunnelsCode(comment: string): Pick<GardenTexts, "starter" | "solution"> {
  return {
    starter: botFile(
      "isSafe",
      `${MOVES}
  // ${comment}
  if (isSafe(view, moves[0])) {
    return moves[0];
  }
  return "R";`,
    ),
    solution: botFile(
      "isSafe",
      `${MOVES}
  for (const move of moves) {
    if (isSafe(view, move)) {
      return move;
    }
  }
  return "R";`,
    ),
  };
}

const LOOP_EXAMPLE = {
  code: 'for (const move of moves) {\n  if (move === "D") {\n    return move;\n  }\n}',
};

export const tunnels: Dictionary<GardenTexts> = {
  en: {
    title: "Try them all",
    goal: "These tunnels wind every way, and only one step is ever safe. Try each move in the list, and answer the one that is safe.",
    idea: [
      "A loop repeats the lines between its `{` and `}`, once for each value in a list. Each time round, the variable `move` holds the next value.",
      LOOP_EXAMPLE,
      'Here `move` is `"U"`, then `"R"`, then `"D"`, where the `return` ends the search. A variable takes no quotes: `"move"` would be just a word.',
    ],
    hints: [
      "Four `if`s would do it. A loop lets you write only one.",
      "Put the `if` inside `for (const move of moves) { }`, and use `move` in both places where it says `moves[0]`.",
      "In place of the `if`, write `for (const move of moves) { if (isSafe(view, move)) { return move; } }`.",
    ],
    advice:
      "A safe step was there. Ask `isSafe` about all four moves, and keep the last `return` outside the loop.",
    ...tunnelsCode("This tries only the first move in the list."),
  },
  "pt-BR": {
    title: "Tente todas",
    goal: "Estes túneis viram para todo lado, e sempre há um único passo seguro. Teste cada jogada da lista e responda a que for segura.",
    idea: [
      "Um laço repete as linhas entre `{` e `}`, uma vez para cada valor de uma lista. Leia o `for` assim: para cada `move` (jogada) de `moves`. A cada volta, a variável `move` guarda o valor seguinte.",
      LOOP_EXAMPLE,
      'Aqui `move` vale `"U"`, depois `"R"`, depois `"D"`, quando o `return` encerra a busca. Variável não leva aspas: `"move"` seria só uma palavra.',
    ],
    hints: [
      "Daria para fazer com quatro `if`. Com um laço, você escreve um só.",
      "Ponha o `if` dentro de `for (const move of moves) { }` e use `move` nos dois lugares em que está `moves[0]`.",
      "No lugar do `if`, escreva `for (const move of moves) { if (isSafe(view, move)) { return move; } }`.",
    ],
    advice:
      "Havia um passo seguro. Pergunte ao `isSafe` pelas quatro jogadas e deixe o último `return` fora do laço.",
    ...tunnelsCode("Isto só testa a primeira jogada da lista."),
  },
};

function closerCode(comment: string): Pick<GardenTexts, "starter" | "solution"> {
  const bot = botFile(
    "distance, isSafe, myCell, nextCell",
    `${MOVES}
  for (const move of moves) {
    if (isSafe(view, move)) {
      if (isCloser(view, move)) {
        return move;
      }
    }
  }
  return "R";`,
  );
  const withFunction = (lines: string): string => `${bot}
function isCloser(view, move) {
  const now = distance(view, myCell(view), view.apple);
${lines}
}
`;
  return {
    starter: withFunction(`  // ${comment}\n  return true;`),
    solution: withFunction(
      "  const after = distance(view, nextCell(view, move), view.apple);\n  return after < now;",
    ),
  };
}

export const closer: Dictionary<GardenTexts> = {
  en: {
    title: "A question of your own",
    goal: "The bot asks `isCloser` whether a move brings it nearer the apple, and always hears yes. Finish that function, at the end of the code, so that it tells the truth.",
    idea: [
      "A function is a piece of code with a name, like `isSafe`, and you can make your own. To call it is to write its name with `( )`. It gets the values between its `(` and `)`, and answers with `return`. Yes is `true` and no is `false`, and a comparison gives one of the two.",
      { code: "function isBig(number) {\n  return number > 10;\n}\n// isBig(25) gives true" },
      "Two ready-made functions help here. `distance` counts the steps between two cells: in the code, from the head to the apple. `nextCell(view, move)` is the cell where the head will be after a move.",
    ],
    hints: [
      "`now` is the distance from the head to the apple. What would it be after the move?",
      "Make a variable `after` like `now`, with `nextCell(view, move)` in place of `myCell(view)`. Then compare the two.",
      "In place of `return true;`, write `const after = distance(view, nextCell(view, move), view.apple);` and then `return after < now;`.",
    ],
    advice:
      "`isCloser` must `return` yes only when the distance after the move is smaller than it is now. Measure it from `nextCell(view, move)` to the apple.",
    ...closerCode("Is the distance smaller after the move?"),
  },
  "pt-BR": {
    title: "Uma pergunta só sua",
    goal: "O robô pergunta a `isCloser` (fica mais perto?) se uma jogada o aproxima da maçã, e sempre ouve que sim. Complete essa função, no fim do código, para ela dizer a verdade.",
    idea: [
      "Uma função (`function`) é um pedaço de código com nome, como `isSafe`, e você pode criar as suas. Chamar uma função é escrever o nome dela com `( )`. Ela recebe os valores entre `(` e `)` e responde com `return`. `true` quer dizer “sim”, `false` quer dizer “não”, e toda comparação dá um dos dois. Esta diz se um número é grande:",
      { code: "function isBig(number) {\n  return number > 10;\n}\n// isBig(25) dá true" },
      "Duas funções prontas ajudam aqui. `distance` (distância) conta os passos entre duas casas: no código, da cabeça até a maçã. `nextCell(view, move)` (próxima casa) é a casa onde a cabeça vai estar depois da jogada.",
    ],
    hints: [
      "`now` (agora) é a distância da cabeça até a maçã. Qual seria a distância depois da jogada?",
      "Crie uma variável `after` (depois) igual a `now`, mas com `nextCell(view, move)` no lugar de `myCell(view)`. Então compare as duas.",
      "No lugar de `return true;`, escreva `const after = distance(view, nextCell(view, move), view.apple);` e depois `return after < now;`.",
    ],
    advice:
      "`isCloser` só deve responder sim, com `return`, quando a distância depois da jogada for menor que a de agora. Meça de `nextCell(view, move)` até a maçã.",
    ...closerCode("now é a distância agora. Depois da jogada, ela é menor?"),
  },
};
