/** Missions 1 to 5 of "your first bot": answers and decisions. */
import type { Dictionary } from "../../../language.ts";
import { botFile, type GardenTexts } from "./garden.ts";

const firstStepCode = {
  starter: 'export default function bot(view) {\n  return "R";\n}\n',
  solution: 'export default function bot(view) {\n  return "U";\n}\n',
};

export const firstStep: Dictionary<GardenTexts> = {
  en: {
    title: "One letter",
    goal: "The snake goes right and hits the fence. Change one letter so that it goes up and eats the apple.",
    idea: [
      "A bot is a program that plays. Before each step the game asks it which way to go, and `return` gives the answer.",
      'There are four answers: `"U"` (up), `"D"` (down), `"L"` (left) and `"R"` (right). The quotes belong to them, and `;` ends the line. This one goes down:',
      { code: 'return "D";' },
      "In the code, the first line and the last mark where the bot begins and ends. Leave them as they are.",
    ],
    hints: [
      "Run the code and watch. Which way should the snake go instead?",
      "The answer is on line 2, between the quotes.",
      'Change `"R"` to `"U"`, and run it again.',
    ],
    advice: 'The apple is above the snake, and up is `"U"`.',
    ...firstStepCode,
  },
  "pt-BR": {
    title: "Uma letra só",
    goal: "A cobra vai para a direita e bate na cerca. Troque uma letra para ela subir e comer a maçã.",
    idea: [
      "Um robô (`bot`) é um programa que joga. Antes de cada passo, o jogo pergunta a ele para onde ir, e `return` (devolver) dá a resposta.",
      'São quatro respostas, com as iniciais em inglês: `"U"` (up, cima), `"D"` (down, baixo), `"L"` (left, esquerda) e `"R"` (right, direita). As aspas fazem parte, e o `;` encerra a linha. Esta vai para baixo:',
      { code: 'return "D";' },
      "No código, a primeira linha e a última marcam onde o robô começa e termina. Deixe as duas como estão.",
    ],
    hints: [
      "Rode o código e observe. Para onde a cobra deveria ir?",
      "A resposta está na linha 2, entre as aspas.",
      'Troque `"R"` por `"U"` e rode de novo.',
    ],
    advice: 'A maçã está acima da cobra, e para cima é `"U"`.',
    ...firstStepCode,
  },
};

const IF_SAFE = `  if (isSafe(view, "R")) {
    return "R";
  }`;

function wallAheadCode(comment: string): Pick<GardenTexts, "starter" | "solution"> {
  return {
    starter: botFile("isSafe", `  // ${comment}\n\n  return "U";`),
    solution: botFile("isSafe", `${IF_SAFE}\n  return "U";`),
  };
}

export const wallAhead: Dictionary<GardenTexts> = {
  en: {
    title: "If the way is free",
    goal: "Go right whenever that way is free, and up when it is not. The same code must reach the apple on all three boards.",
    idea: [
      "`if` asks a question, between `(` and `)`. The lines between the braces, `{` and `}`, run only when the answer is yes.",
      '`isSafe(view, "D")` asks whether a step down is safe. `view` is all that the bot sees of the board, and the `import` line fetches `isSafe` for you.',
      { code: 'if (isSafe(view, "D")) {\n  return "D";\n}\nreturn "L";' },
      "Code runs from the top and stops at the first `return`. So this goes down if it can, and left if not. A line that starts with `//` is a note for people, and does nothing.",
    ],
    hints: [
      "The example has the right shape, but other directions.",
      'Ask about `"R"`. The `if` goes above `return "U";`, since nothing runs after a `return`.',
      'On the empty line, write `if (isSafe(view, "R")) { return "R"; }`.',
    ],
    advice: 'Ask `isSafe(view, "R")` first. Answer `"R"` inside the `if`, and `"U"` after it.',
    ...wallAheadCode("Write your if on the line below."),
  },
  "pt-BR": {
    title: "Se o caminho está livre",
    goal: "Vá para a direita sempre que der, e para cima quando não der. O mesmo código precisa chegar à maçã nos três tabuleiros.",
    idea: [
      "`if` (se) faz uma pergunta, entre `(` e `)`. As linhas entre as chaves, `{` e `}`, só rodam quando a resposta é sim.",
      '`isSafe(view, "D")` (é seguro?) pergunta se dá para descer sem bater. `view` (visão) é tudo o que o robô vê do tabuleiro, e a linha do `import` traz o `isSafe` para você usar.',
      { code: 'if (isSafe(view, "D")) {\n  return "D";\n}\nreturn "L";' },
      "O código roda de cima para baixo e para no primeiro `return`. Então o exemplo desce se puder e, se não, vai para a esquerda. Uma linha que começa com `//` é só um recado para quem lê.",
    ],
    hints: [
      "O exemplo tem o formato certo, só que com outras direções.",
      'Pergunte por `"R"`. O `if` fica acima de `return "U";`, porque nada roda depois de um `return`.',
      'Na linha vazia, escreva `if (isSafe(view, "R")) { return "R"; }`.',
    ],
    advice:
      'Pergunte `isSafe(view, "R")` primeiro. Responda `"R"` dentro do `if` e `"U"` depois dele.',
    ...wallAheadCode("Escreva seu if na linha de baixo."),
  },
};

function upOrDownCode(comment: string): Pick<GardenTexts, "starter" | "solution"> {
  const compare = '  if (view.apple < myCell(view)) {\n    return "U";\n  }';
  return {
    starter: botFile("isSafe, myCell", `${IF_SAFE}\n  // ${comment}\n\n  return "D";`),
    solution: botFile("isSafe, myCell", `${IF_SAFE}\n${compare}\n  return "D";`),
  };
}

export const upOrDown: Dictionary<GardenTexts> = {
  en: {
    title: "Up or down?",
    goal: "At the end of the corridor both ways are free, but only one has the apple. Compare two numbers to choose it.",
    idea: [
      "Every cell (a square of the board) has a number, counted as you read a page: the nearer the top, the smaller the number. `view.apple` is the number of the apple's cell, and `myCell(view)` is that of the snake's head.",
      "An `if` can compare numbers. `a < b` asks whether `a` is smaller than `b`, and `a > b` whether it is greater.",
      { code: 'if (myCell(view) > 20) {\n  return "L";\n}' },
    ],
    hints: [
      "Look at the numbers on the board. When the apple is above the head, which of the two has the smaller number?",
      'Add a second `if`, which compares `view.apple` with `myCell(view)` and answers `"U"`.',
      'On the empty line, write `if (view.apple < myCell(view)) { return "U"; }`.',
    ],
    advice:
      "The apple is above when its number is smaller than the head's. Compare them once the way to the right is shut.",
    ...upOrDownCode("If the apple is above the head, go up."),
  },
  "pt-BR": {
    title: "Sobe ou desce?",
    goal: "No fim do corredor os dois lados estão livres, mas só um tem a maçã. Compare dois números para escolher o lado certo.",
    idea: [
      "Cada casa (um quadradinho do tabuleiro) tem um número, na ordem em que se lê uma página: quanto mais para cima, menor o número. `view.apple` é o número da casa da maçã (apple), e `myCell(view)` (minha casa) é o da cabeça da cobra.",
      "Um `if` pode comparar números. `a < b` pergunta se `a` é menor que `b`, e `a > b` pergunta se é maior.",
      { code: 'if (myCell(view) > 20) {\n  return "L";\n}' },
    ],
    hints: [
      "Olhe os números no tabuleiro. Quando a maçã está acima da cabeça, qual das duas tem o número menor?",
      'Escreva um segundo `if`, que compara `view.apple` com `myCell(view)` e responde `"U"`.',
      'Na linha vazia, escreva `if (view.apple < myCell(view)) { return "U"; }`.',
    ],
    advice:
      "A maçã está acima quando o número dela é menor que o da cabeça. Compare os dois quando a direita estiver fechada.",
    ...upOrDownCode("Se a maçã estiver acima da cabeça, suba."),
  },
};

const HEAD = "  const head = position(view, myCell(view));";
const APPLE = "  const apple = position(view, view.apple);";

function namesCode(comment: string): Pick<GardenTexts, "starter" | "solution"> {
  const steer = (x: string, y: string): string => `  if (head.x < ${x}) {
    return "R";
  }
  if (head.y > ${y}) {
    return "U";
  }
  return "D";`;
  return {
    starter: botFile("myCell, position", `${HEAD}\n  // ${comment}\n\n${steer("5", "0")}`),
    solution: botFile("myCell, position", `${HEAD}\n${APPLE}\n${steer("apple.x", "apple.y")}`),
  };
}

export const names: Dictionary<GardenTexts> = {
  en: {
    title: "Give it a name",
    goal: "This bot always goes to column 5 and row 0, wherever the apple is. Keep the apple's position in a variable, and go there instead.",
    idea: [
      "A variable is a name for a value. `const` makes one: the name comes before the `=`, and the value after it. From then on you can use the name as often as you like.",
      { code: "const head = position(view, myCell(view));" },
      "`position` turns a cell's number into its column and its row. Here `head.x` is the head's column, and `head.y` is its row. `x` grows to the right, and `y` grows downwards.",
      "The apple's cell is still `view.apple`. Once you have its position, use it in place of the `5` and the `0`.",
    ],
    hints: [
      "Make a variable `apple` just as `head` is made. The apple's cell is `view.apple`.",
      "Write `const apple = position(view, view.apple);`. Now you have `apple.x` and `apple.y`.",
      "Put `apple.x` in place of the `5`, and `apple.y` in place of the `0`.",
    ],
    advice:
      "The apple is somewhere else on each board. Compare `head.x` with `apple.x`, and `head.y` with `apple.y`.",
    ...namesCode("Make the variable apple on the line below."),
  },
  "pt-BR": {
    title: "Dê um nome",
    goal: "Este robô vai sempre para a coluna 5 e a linha 0, esteja a maçã onde estiver. Guarde a posição da maçã numa variável e vá até ela.",
    idea: [
      "Uma variável é um nome para um valor. `const` cria uma: o nome vem antes do `=`, e o valor vem depois. Daí em diante, você usa o nome quantas vezes quiser.",
      { code: "const head = position(view, myCell(view));" },
      "`position` (posição) transforma o número de uma casa em coluna e linha. Aqui, `head.x` é a coluna da cabeça (head), e `head.y` é a linha. O `x` cresce para a direita, e o `y` cresce para baixo.",
      "A casa da maçã continua sendo `view.apple`. Quando tiver a posição dela, use no lugar do `5` e do `0`.",
    ],
    hints: [
      "Crie uma variável `apple` do mesmo jeito que `head` foi criada. A casa da maçã é `view.apple`.",
      "Escreva `const apple = position(view, view.apple);`. Agora você tem `apple.x` e `apple.y`.",
      "Ponha `apple.x` no lugar do `5` e `apple.y` no lugar do `0`.",
    ],
    advice:
      "Em cada tabuleiro a maçã está num lugar. Compare `head.x` com `apple.x`, e `head.y` com `apple.y`.",
    ...namesCode("Crie a variável apple na linha de baixo."),
  },
};

function otherwiseCode(comment: string): Pick<GardenTexts, "starter" | "solution"> {
  const withFork = (sideways: string): string =>
    botFile(
      "myCell, position",
      `${HEAD}
${APPLE}
  if (apple.x === head.x) {
    if (apple.y < head.y) {
      return "U";
    } else {
      return "D";
    }
  } else {
${sideways}
  }`,
    );
  return {
    starter: withFork(`    // ${comment}\n    return "R";`),
    solution: withFork(`    if (apple.x < head.x) {
      return "L";
    } else {
      return "R";
    }`),
  };
}

const ELSE_EXAMPLE = {
  code: 'if (head.y === 0) {\n  return "D";\n} else {\n  return "U";\n}',
};

export const otherwise: Dictionary<GardenTexts> = {
  en: {
    title: "One or the other",
    goal: "Now the apple may be on any side. When it is in another column, make the bot choose between left and right.",
    idea: [
      "After an `if`, `else` says what to do when the answer is no. One of the two parts always runs, and never both.",
      ELSE_EXAMPLE,
      "`===`, with three signs, asks whether two values are equal. Either part may hold another `if`: in the apple's column, this bot already chooses between up and down.",
    ],
    hints: [
      'Only `return "R";` has to change. When is it the wrong answer?',
      "The apple is to the left when its `x` is smaller than the head's. Do as the part that chooses between up and down does.",
      'In place of `return "R";`, write `if (apple.x < head.x) { return "L"; } else { return "R"; }`.',
    ],
    advice:
      "In another column, go left if the apple's `x` is smaller than the head's, or else right.",
    ...otherwiseCode("The apple is in another column: left or right?"),
  },
  "pt-BR": {
    title: "Ou um, ou outro",
    goal: "Agora a maçã pode estar de qualquer lado. Quando ela estiver em outra coluna, faça o robô escolher entre esquerda e direita.",
    idea: [
      "Depois de um `if`, o `else` (senão) diz o que fazer quando a resposta é não. Sempre roda uma das duas partes, nunca as duas.",
      ELSE_EXAMPLE,
      "`===`, com três sinais, pergunta se dois valores são iguais. Dentro de cada parte cabe outro `if`: na coluna da maçã, este robô já escolhe entre subir e descer.",
    ],
    hints: [
      'Só o `return "R";` precisa mudar. Quando é que ele é a resposta errada?',
      "A maçã está à esquerda quando o `x` dela é menor que o da cabeça. Imite a parte que escolhe entre subir e descer.",
      'No lugar de `return "R";`, escreva `if (apple.x < head.x) { return "L"; } else { return "R"; }`.',
    ],
    advice:
      "Em outra coluna, vá para a esquerda se o `x` da maçã for menor que o da cabeça; senão, para a direita.",
    ...otherwiseCode("A maçã está em outra coluna: esquerda ou direita?"),
  },
};
