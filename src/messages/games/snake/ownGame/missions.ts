/** The missions that build Cobrinha. What stands between backticks is code. */
import type { Dictionary } from "../../../language.ts";

// Each starter is written once, and takes its comments in either language.

const turnStarter = (task: string): string => `function turn(direction, key) {
  // ${task}

  return key;
}
`;

const TURN = `function turn(direction, key) {
  if (direction === "R" && key === "L") return direction;
  if (direction === "L" && key === "R") return direction;
  if (direction === "U" && key === "D") return direction;
  if (direction === "D" && key === "U") return direction;
  return key;
}
`;

const headStarter = (move: string, follow: string): string => `function moveAhead(part) {
  if (part.direction === "R") part.x = part.x + 1;
  // ${move}

}

function followHead(head, key) {
  head.direction = turn(head.direction, key);
  // ${follow}

}
`;

const HEAD = `function moveAhead(part) {
  if (part.direction === "R") part.x = part.x + 1;
  if (part.direction === "L") part.x = part.x - 1;
  if (part.direction === "D") part.y = part.y + 1;
  if (part.direction === "U") part.y = part.y - 1;
}

function followHead(head, key) {
  head.direction = turn(head.direction, key);
  moveAhead(head);
}
`;

const bodyStarter = (task: string): string => `function followBody(part, lead) {
  // ${task}

}
`;

const BODY = `function followBody(part, lead) {
  moveAhead(part);
  part.direction = lead;
}
`;

const tailStarter = (task: string): string => `function follow(part, lead) {
  // ${task}

  followBody(part, lead);
}
`;

const TAIL = `function follow(part, lead) {
  if (part.next !== null) {
    follow(part.next, part.direction);
  }
  followBody(part, lead);
}
`;

const growStarter = (task: string): string => `function grow(tail, spot) {
  // ${task}

}
`;

const GROW = `function grow(tail, spot) {
  tail.next = {
    x: spot.x,
    y: spot.y,
    direction: spot.direction,
    next: null,
  };
}
`;

const crashStarter = (fences: string, bite: string): string => `function crashed(head) {
  if (head.x < 0) return true;
  // ${fences}

  // ${bite}

  return false;
}
`;

const CRASH = `function crashed(head) {
  if (head.x < 0) return true;
  if (head.x >= WIDTH) return true;
  if (head.y < 0) return true;
  if (head.y >= HEIGHT) return true;

  let part = head.next;
  while (part !== null) {
    if (part.x === head.x && part.y === head.y) {
      return true;
    }
    part = part.next;
  }
  return false;
}
`;

const EXAMPLES = {
  turn: { code: 'if (direction === "R" && key === "L") {\n  return direction;\n}' },
  head: { code: 'const part = { x: 4, y: 2, direction: "R" };\npart.x = part.x + 1;' },
  body: { code: "let a = 1;\nconst b = a;\na = 2;" },
  tail: { code: "function count(n) {\n  if (n > 1) count(n - 1);\n  console.log(n);\n}" },
  grow: { code: 'const part = { x: 4, y: 2, direction: "R", next: null };' },
  crash: {
    code: "let part = head.next;\nwhile (part !== null) {\n  console.log(part.x);\n  part = part.next;\n}",
  },
};

const en = {
  turn: {
    title: "No turning back",
    goal: "This snake cannot walk yet, and its head turns any way that you press, even into its own neck. Make `turn` return `key`, unless that is straight back: then return `direction`.",
    idea: [
      'At each step the game calls your function with two letters: `direction`, the way the head is going, and `key`, the arrow pressed. Each is `"U"` (up), `"D"` (down), `"L"` (left) or `"R"` (right).',
      "`&&` means “and”. This `if` acts only when both sides are true, and refuses one of the ways back:",
      EXAMPLES.turn,
    ],
    hints: [
      "There are four ways to go straight back, one for each direction.",
      "Put the example above `return key`. Then write three more like it.",
      'The pairs of `direction` and `key` to refuse are `"R"` and `"L"`, `"L"` and `"R"`, `"U"` and `"D"`, `"D"` and `"U"`.',
    ],
    starter: turnStarter("Refuse the four ways back."),
    solution: TURN,
  },
  head: {
    title: "The head sets off",
    goal: "The head turns, but stays where it is. Finish `moveAhead`, which moves a part one cell in its direction, and call it in `followHead`, after the turn.",
    idea: [
      "Each part of the snake is an object: a few values, called fields, each with a name. A dot reads a field or changes it. Here `part.x` goes from 4 to 5:",
      EXAMPLES.head,
      "`x` counts columns from the left, and `y` counts rows from the top, as the numbers beside the board show. A function that changes the object it was given needs no `return`, and an `if` with only one thing to do needs no braces.",
      "Inside `moveAhead`, `part` is whatever you put between the `( )` when you call it. In `followHead`, the part to move is `head`.",
    ],
    hints: [
      'The line for `"R"` is ready. `"L"`, `"D"` and `"U"` each need one like it.',
      "Left takes 1 from `x`. Down adds 1 to `y`, and up takes 1 from it.",
      'Up is `if (part.direction === "U") part.y = part.y - 1;`. The last line of `followHead` is `moveAhead(head);`.',
    ],
    starter: headStarter('Now "L", "D" and "U".', "Now move the head."),
    solution: HEAD,
  },
  body: {
    title: "The body follows",
    goal: "The head runs off alone! Make `followBody` move `part` one cell, and keep `lead` in `part.direction` for the next step.",
    idea: [
      '`lead` is a letter, such as `"U"`: the direction of the part ahead.',
      "The order of lines matters: a value that you change is gone, so use it first. Here `b` gets 1. Swap the last two lines, and it gets 2:",
      EXAMPLES.body,
      "The head turns and then moves. But a part of the body is one cell behind: it must reach the corner before it turns. You can call `moveAhead(part)`, from the last mission.",
    ],
    hints: [
      "It takes two lines: one moves the part, and one changes its direction.",
      "`part.direction = lead;` changes the direction. Does it go before the move, or after?",
      "First `moveAhead(part);`, and only then `part.direction = lead;`.",
    ],
    starter: bodyStarter("Move, and take the direction of the part ahead."),
    solution: BODY,
  },
  tail: {
    title: "Pass it on to the tail",
    goal: "The game calls `follow` only for the part behind the head, so the tail is left behind. Make each part tell the next one to follow it, all the way to the tail.",
    idea: [
      "`part.next` is the part behind this one. In the tail it is `null`, which means “nothing”. `!==` means “is not”, so `part.next !== null` asks whether there is a part behind.",
      "A function may call itself, as long as an `if` stops it. That is recursion. `count(3)` calls `count(2)`, which calls `count(1)`, and `console.log`, which shows a value on the screen, prints 1, 2, 3:",
      EXAMPLES.tail,
      "As before, `lead` is the direction in which the part ahead moves in this step. For `part.next`, the part ahead is `part`.",
    ],
    hints: [
      "Inside `follow`, call `follow` for `part.next`, but only if there is one.",
      "The `lead` of the next part is `part.direction`. Pass it on before `followBody` changes it.",
      "Above `followBody`, write `if (part.next !== null) follow(part.next, part.direction);`.",
    ],
    starter: tailStarter("If there is a part behind, tell it to follow."),
    solution: TAIL,
  },
  grow: {
    title: "An apple, a new part",
    goal: "The snake eats, but never grows. Make `grow` hang a new part behind `tail`, with the `x`, `y` and `direction` of `spot`.",
    idea: [
      "After an apple, the game gives you `tail`, which has already moved, and `spot`: where it was, and the way it was going, before that step.",
      "Braces make a new object. Each field has a name, a colon and a value, which can be any value, such as `spot.x`:",
      EXAMPLES.grow,
      "An object joins the snake when it is some part's `next`. Parts chained like this are a linked list.",
    ],
    hints: [
      "Make an object with four fields, and put it in `tail.next`.",
      "Three fields come from `spot`. The new part is the last, so its `next` is `null`.",
      "Finish this: `tail.next = { x: spot.x, y: …, direction: …, next: null };`.",
    ],
    starter: growStarter("Make a new part, and hang it behind the tail."),
    solution: GROW,
  },
  crash: {
    title: "Crash!",
    goal: "The snake goes through three fences, and through itself. Make `crashed` return `true` if the head is off the board or on another part's cell, and `false` if not.",
    idea: [
      "The game asks after every part has moved. On the board, `x` goes from 0 to `WIDTH - 1`, and `y` from 0 to `HEIGHT - 1`. The game has already made `WIDTH` (12) and `HEIGHT` (8).",
      "`while` repeats as long as its question is true. This one hops from `next` to `next`, and so visits every part behind the head (`console.log` prints a value):",
      EXAMPLES.crash,
    ],
    hints: [
      "Do the fences first, with an `if` for each. `>=` means “greater or equal”, and `head.x >= WIDTH` is already outside.",
      "Copy the `while`. In place of `console.log`, ask whether `part` has the same `x` and the same `y` as `head`.",
      "In the loop: `if (part.x === head.x && part.y === head.y) return true;`. Leave `return false` after the loop.",
    ],
    starter: crashStarter("The other three fences.", "Is the head on another part?"),
    solution: CRASH,
  },
};

const pt: typeof en = {
  turn: {
    title: "Proibido dar ré",
    goal: "Esta cobra ainda não anda, e a cabeça vira para qualquer lado, até para o próprio pescoço. Faça `turn` (virar) devolver `key`, a não ser que isso seja dar ré: aí devolva `direction`.",
    idea: [
      'A cada passo, o jogo chama a sua função com duas letras: `direction` (direção), para onde a cabeça está indo, e `key` (tecla), a seta apertada. Cada uma é `"U"` (cima), `"D"` (baixo), `"L"` (esquerda) ou `"R"` (direita).',
      "`&&` quer dizer “e”. Este `if` só age quando os dois lados são verdade, e recusa um dos jeitos de dar ré:",
      EXAMPLES.turn,
    ],
    hints: [
      "São quatro jeitos de dar ré, um para cada direção.",
      "Ponha o exemplo acima de `return key`. Depois escreva mais três parecidos.",
      'Os pares de `direction` e `key` a recusar são `"R"` e `"L"`, `"L"` e `"R"`, `"U"` e `"D"`, `"D"` e `"U"`.',
    ],
    starter: turnStarter("Recuse os quatro jeitos de dar ré."),
    solution: TURN,
  },
  head: {
    title: "A cabeça sai andando",
    goal: "A cabeça vira, mas não sai do lugar. Termine `moveAhead` (ir em frente), que faz uma parte da cobra andar uma casa, e chame essa função em `followHead` (o passo da cabeça), depois de virar.",
    idea: [
      "Cada parte (`part`) da cobra, inclusive a cabeça (`head`), é um objeto: alguns valores com nome, chamados campos. Com um ponto, você lê ou muda um campo. Aqui, `part.x` vai de 4 para 5:",
      EXAMPLES.head,
      "`x` conta as colunas a partir da esquerda, e `y` conta as linhas a partir de cima, como mostram os números ao lado do tabuleiro. Uma função que muda o objeto que recebeu não precisa de `return`, e um `if` que faz uma coisa só não precisa de chaves.",
      "Dentro de `moveAhead`, `part` é o que você puser entre os `( )` ao chamar a função. Em `followHead`, a parte que vai andar é `head`.",
    ],
    hints: [
      'A linha do `"R"` está pronta. Faltam as do `"L"`, do `"D"` e do `"U"`.',
      "Ir para a esquerda tira 1 de `x`. Descer soma 1 a `y`, e subir tira 1.",
      'Subir é `if (part.direction === "U") part.y = part.y - 1;`. A última linha de `followHead` é `moveAhead(head);`.',
    ],
    starter: headStarter('Agora "L", "D" e "U".', "Agora faça a cabeça andar."),
    solution: HEAD,
  },
  body: {
    title: "O corpo vai atrás",
    goal: "A cabeça foge sozinha! Faça `followBody` (o passo do corpo) mover `part` uma casa e guardar `lead` em `part.direction`, para o próximo passo.",
    idea: [
      '`lead` (guia) é uma letra, como `"U"`: a direção da parte da frente.',
      "A ordem das linhas importa: quando você muda um valor, o antigo some, então use antes de mudar. Aqui, `b` fica com 1. Troque as duas últimas linhas, e fica com 2:",
      EXAMPLES.body,
      "A cabeça vira e depois anda. Mas o corpo vem uma casa atrás: ele precisa chegar à esquina antes de virar. Você pode chamar `moveAhead(part)`, da missão anterior.",
    ],
    hints: [
      "Bastam duas linhas: uma faz a parte andar, e a outra muda a direção dela.",
      "`part.direction = lead;` muda a direção. Isso vem antes ou depois de andar?",
      "Primeiro `moveAhead(part);`, e só depois `part.direction = lead;`.",
    ],
    starter: bodyStarter("Ande e copie a direção da parte da frente."),
    solution: BODY,
  },
  tail: {
    title: "Passe o recado até a cauda",
    goal: "O jogo só chama `follow` (seguir) para a parte logo atrás da cabeça, e a cauda fica para trás. Faça cada parte mandar a próxima seguir, até chegar à cauda.",
    idea: [
      "`part.next` (próxima) é a parte que vem atrás desta. Na cauda, vale `null`, que quer dizer “nada”. `!==` quer dizer “é diferente de”, então `part.next !== null` pergunta se vem alguém atrás.",
      "Uma função pode chamar a si mesma, desde que um `if` a faça parar. Isso é recursão. `count(3)` (contar) chama `count(2)`, que chama `count(1)`, e `console.log`, que mostra um valor na tela, escreve 1, 2, 3:",
      EXAMPLES.tail,
      "Como antes, `lead` é a direção em que a parte da frente anda neste passo. Para `part.next`, a parte da frente é `part`.",
    ],
    hints: [
      "Dentro de `follow`, chame `follow` para `part.next`, mas só se ela existir.",
      "O `lead` da próxima parte é `part.direction`. Passe o recado antes que `followBody` mude essa direção.",
      "Acima de `followBody`, escreva `if (part.next !== null) follow(part.next, part.direction);`.",
    ],
    starter: tailStarter("Se vem uma parte atrás, mande essa parte seguir."),
    solution: TAIL,
  },
  grow: {
    title: "Comeu, cresceu",
    goal: "A cobra come, mas não cresce. Faça `grow` (crescer) pendurar uma parte nova atrás de `tail` (cauda), com o `x`, o `y` e a `direction` de `spot` (lugar).",
    idea: [
      "Depois de uma maçã, o jogo entrega `tail`, que já andou, e `spot`: onde a cauda estava, e para onde ia, antes desse passo.",
      "As chaves criam um objeto novo. Cada campo tem nome, dois-pontos e um valor, que pode ser qualquer um, como `spot.x`:",
      EXAMPLES.grow,
      "Um objeto entra na cobra quando vira o `next` de alguma parte. Partes ligadas assim formam uma lista encadeada.",
    ],
    hints: [
      "Crie um objeto com quatro campos e guarde em `tail.next`.",
      "Três campos vêm de `spot`. A parte nova é a última, então o `next` dela é `null`.",
      "Complete: `tail.next = { x: spot.x, y: …, direction: …, next: null };`.",
    ],
    starter: growStarter("Crie uma parte nova e pendure atrás da cauda."),
    solution: GROW,
  },
  crash: {
    title: "Bateu!",
    goal: "A cobra atravessa três cercas e o próprio corpo. Faça `crashed` (bateu) devolver `true` (sim) se a cabeça estiver fora do tabuleiro ou na casa de outra parte, e `false` (não) nos outros casos.",
    idea: [
      "O jogo pergunta depois que todas as partes andaram. No tabuleiro, `x` vai de 0 a `WIDTH - 1`, e `y`, de 0 a `HEIGHT - 1`. O jogo já criou `WIDTH` (largura, 12) e `HEIGHT` (altura, 8).",
      "`while` (enquanto) repete enquanto a pergunta for verdade. Este pula de `next` em `next`, e assim visita todas as partes atrás da cabeça (`console.log` escreve um valor na tela):",
      EXAMPLES.crash,
    ],
    hints: [
      "Comece pelas cercas, com um `if` para cada. `>=` quer dizer “maior ou igual”, e `head.x >= WIDTH` já é do lado de fora.",
      "Copie o `while`. No lugar do `console.log`, pergunte se `part` tem o mesmo `x` e o mesmo `y` de `head`.",
      "Dentro do laço: `if (part.x === head.x && part.y === head.y) return true;`. Deixe o `return false` depois do laço.",
    ],
    starter: crashStarter("As outras três cercas.", "A cabeça está em cima de outra parte?"),
    solution: CRASH,
  },
};

export const ownSnakeMissions: Dictionary<typeof en> = { en, "pt-BR": pt };
