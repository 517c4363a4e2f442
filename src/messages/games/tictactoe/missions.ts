/** Jogo da Velha's missions. `about` and `task` are the comments in a mission's code. */
import type { Dictionary } from "../../language.ts";

const CELL_NUMBERS = { code: "0  1  2\n3  4  5\n6  7  8" };
const CELL_WORTHS = { code: " 1    2    4\n 8   16   32\n64  128  256" };
const SHIFTS = {
  code: "1 << 0  // 000000001 = 1\n1 << 1  // 000000010 = 2\n1 << 4  // 000010000 = 16",
};
const OR = { code: "  0011  // 3\n| 0110  // 6\n= 0111  // 7" };
const AND = {
  code: "  0101  // 5\n& 0100  // 4\n= 0100  // 4\n\n  0101  // 5\n& 0010  // 2\n= 0000  // 0",
};
const MASKED = { code: "23 & 7  // 010111 & 000111 = 7\n19 & 7  // 010011 & 000111 = 3" };
const TRIAL = { code: "const next = play(mine, 4);\nif (checkWin(next)) return 4;" };
const SUM = {
  code: "function sum(n) {\n  if (n === 0) return 0;\n  return n + sum(n - 1);\n}",
};

const en = {
  click: {
    title: "From a click to a cell",
    goal: "Wherever you click, the game thinks that it was in the top row. Make `cellAt` return the number of the cell that was clicked.",
    idea: [
      "A click gives two numbers from 0 to 299: `x` counts from the left and `y` from the top. Each cell is 100 wide and 100 high, and has a number:",
      CELL_NUMBERS,
      "`/` divides, and `Math.floor` rounds down. With `x` at 250, `250 / 100` is 2.5 and `Math.floor(2.5)` is 2. That is the last column, since we count 0, 1, 2.",
      "Each row down skips 3 cells. `*` multiplies: row 1, column 2 is cell `1 * 3 + 2`, which is 5.",
    ],
    hints: [
      "The column comes from `x`. The row comes from `y` in the same way.",
      "Add the line `const row = Math.floor(y / 100);`.",
      "With `row` made, return `row * 3 + column`.",
    ],
    about: "The cell, from 0 to 8, under a click.",
    task: "Find the row too, and use both.",
  },
  bit: {
    title: "Each cell is a bit",
    goal: "The game knows where you clicked, but no mark appears. Make `bitOf` return what a cell is worth: 1 for cell 0, 2 for cell 1, 4 for cell 2, and so on.",
    idea: [
      "A computer writes numbers with bits. A bit is like a switch: 1 is on and 0 is off. The bit on the right is worth 1, and each one to its left is worth twice as much. So `101` in bits is 4 + 1, which is 5.",
      "Nine cells need nine bits. This is what each cell is worth:",
      CELL_WORTHS,
      "`<<` pushes bits to the left. `1 << 4` takes a 1 and pushes it 4 places:",
      SHIFTS,
    ],
    hints: [
      "For cell 4, the 1 is pushed 4 places. And for cell 7?",
      "The number of places is in `cell`.",
      "Replace the `0` with `1 << cell`.",
    ],
    about: "The number with only this cell's bit on.",
    task: "Replace the 0.",
  },
  play: {
    title: "Keep the marks",
    goal: "Each new mark wipes out the one before. Make `play` return `marks` with the cell's bit on, even if it was on already.",
    idea: [
      "All the X marks fit in one number, called a bitboard: it has one bit on for each mark. X on cells 0 and 1 is `0011`, which is 3. O has a bitboard of its own. Watch both in the table under the board.",
      "The sign `|` (or) joins two numbers, bit by bit. A bit is on in the answer if it is on in one or the other, or in both. So `3 | 6` is 7:",
      OR,
    ],
    hints: [
      "`marks` has the old marks, and `bit` has the new one. Only `bit` is returned.",
      "Join the two with `|`.",
      "Write `return marks | bit;`.",
    ],
    about: "One player's marks after a move.",
    task: "Keep the old marks too.",
  },
  canPlay: {
    title: "Is the cell free?",
    goal: "You and the bot can play on top of other marks. Make `canPlay` return `true` for a free cell and `false` for a taken one.",
    idea: [
      "`xs` is X's bitboard and `os` is O's. The code joins them in `taken`, which has a bit on for each cell with a mark.",
      "The sign `&` (and) keeps only the bits that are on in both numbers. With a cell's bit, it looks at that cell alone. Say `taken` is 5. The cell worth 4 is taken, and the cell worth 2 is free, so it gives 0:",
      AND,
      "To compare the answer, put brackets round the `&`: `(5 & 2) === 0` is `true`.",
    ],
    hints: [
      "What does `taken & bit` give when the cell is free?",
      "It gives 0. Return whether it is equal to 0, and mind the brackets.",
      "Write `return (taken & bit) === 0;`.",
    ],
    about: "Whether a cell is still free.",
    task: "Only true if the bit is off in taken.",
  },
  win: {
    title: "Eight ways to win",
    goal: "You can make three in a line, and the game just goes on. Make `checkWin` return `true` when `marks` holds a whole line.",
    idea: [
      "A line is a number too, called a mask. The top row is 1 + 2 + 4, so its mask is 7. The list `MASKS` has all eight lines.",
      "`marks & mask` keeps only the marks that are on that line. If the whole mask comes back, the line is complete:",
      MASKED,
      "So 23 has the top row, and 19 does not. Marks off the line make no difference.",
    ],
    hints: [
      "The loop tries one mask at a time. It needs an `if` that returns `true`.",
      "Compare `(marks & mask)`, in brackets, with `mask` itself.",
      "Write `if ((marks & mask) === mask) return true;`.",
    ],
    about: "The 3 rows, 3 columns and 2 diagonals.",
    task: "Return true if this line is complete.",
  },
  bot: {
    title: "Win, or else block",
    goal: "The bot plays O at random, and is easy to beat. Make `botMove` return a cell that wins, or else one that blocks the rival's win, or else any free cell at random.",
    idea: [
      "`mine` is the bot's bitboard and `theirs` is its rival's. Two functions are ready: `freeCells` lists the free cells, and `pickOne` draws one from a list.",
      "A bot can imagine a move. `play` only returns a new number, so the board does not change. This asks whether cell 4 would win:",
      TRIAL,
      "With `theirs` in place of `mine`, it asks whether the rival would win there. That is the cell to block.",
    ],
    hints: [
      "Use two loops over `cells`: one looks for a win, and only then the other looks for a block.",
      "The first is `for (const cell of cells) { if (checkWin(play(mine, cell))) return cell; }`.",
      "Copy that loop below itself, and change `mine` to `theirs` in the copy.",
    ],
    about: "The cell that the bot wants.",
    task: "First look for a win, then for a block.",
  },
  count: {
    title: "A function that calls itself",
    goal: "In how many ways can this game still go? Make `countGames` count them, and the answer appears beside the board as you play.",
    idea: [
      "A function can call itself on a smaller problem. This is called recursion. It needs a case that stops it:",
      SUM,
      "`sum(2)` is 2 + `sum(1)`, and `sum(1)` is 1 + `sum(0)`. `sum(0)` stops and gives 0, so the answer is 3.",
      "Counting games is the same. A finished game counts as 1, and that stops it. Otherwise, try each free cell and add up the games that follow.",
      "In `countGames(mine, theirs)`, the first number is always the player who moves now. After my move, my marks are `next` and it is the rival's turn. So the two swap places.",
    ],
    hints: [
      "Which function can count the games after this move? The one that you are writing.",
      "Call `countGames` with the rival's marks first, and then my new marks.",
      "Replace the `0` under the comment with `countGames(theirs, next)`.",
    ],
    about: "How many games can follow. mine moves now.",
    task: "Replace the 0: the games after this move.",
  },
  minimax: {
    title: "Minimax never loses",
    goal: "Two threats at once still beat the bot. Make `minimax` score a position for the player who moves now: 1 for a win, 0 for a draw and -1 for a loss, if neither side slips.",
    idea: [
      "Minimax tries every move, as `countGames` does. It does not add them up: it keeps the best score. It stops at -1 if the rival has a line, and at 0 if the board is full.",
      "To score my move, I ask `minimax` how the rival is doing after it. What is good for the rival is bad for me. Their 1 is my -1, their -1 is my 1, and a draw is 0 for both.",
      "A `-` in front turns the sign round:",
      { code: "const rivalScore = 1;\nconst score = -rivalScore; // -1" },
      "The bot only takes a cell with the best score. When the scores differ, the board shows them.",
    ],
    hints: [
      "As in `countGames`, the function calls itself and the players swap places.",
      "`minimax(theirs, next)` is the rival's score. Yours is the opposite.",
      "Write `const score = -minimax(theirs, next);`.",
    ],
    about: "For mine, who moves now: 1 wins, 0 draws, -1 loses.",
    task: "Replace this -1 with my score.",
  },
};

const pt: typeof en = {
  click: {
    title: "Do clique à casa",
    goal: "Onde quer que você clique, o jogo acha que foi na linha de cima. Faça `cellAt` (“casa em”) devolver o número da casa clicada.",
    idea: [
      "Um clique dá dois números de 0 a 299: `x` conta a partir da esquerda, e `y`, a partir do alto. Cada casa mede 100 por 100 e tem um número:",
      CELL_NUMBERS,
      "O sinal `/` divide, e `Math.floor` arredonda para baixo. Com `x` em 250, `250 / 100` dá 2.5, e `Math.floor(2.5)` dá 2. É a última coluna (`column`), porque contamos 0, 1, 2.",
      "Cada linha (`row`) que desce pula 3 casas. O sinal `*` multiplica: linha 1, coluna 2 é a casa `1 * 3 + 2`, ou seja, 5.",
    ],
    hints: [
      "A coluna vem do `x`. A linha vem do `y`, do mesmo jeito.",
      "Acrescente `const row = Math.floor(y / 100);`.",
      "Com `row` pronta, devolva `row * 3 + column`.",
    ],
    about: "A casa, de 0 a 8, que recebeu o clique.",
    task: "Ache também a linha e use as duas.",
  },
  bit: {
    title: "Cada casa é um bit",
    goal: "O jogo já sabe onde você clicou, mas nenhuma marca aparece. Faça `bitOf` (“bit de”) devolver quanto vale a casa `cell`: 1 para a casa 0, 2 para a casa 1, 4 para a casa 2, e assim por diante.",
    idea: [
      "O computador escreve os números com bits. Um bit é como um interruptor: 1 é ligado, 0 é desligado. O bit da direita vale 1, e cada vizinho à esquerda vale o dobro. Então `101`, em bits, é 4 + 1, que dá 5.",
      "Para nove casas, nove bits. Veja quanto vale cada casa:",
      CELL_WORTHS,
      "O sinal `<<` empurra os bits para a esquerda. `1 << 4` pega o 1 e empurra 4 posições:",
      SHIFTS,
    ],
    hints: [
      "Na casa 4, o 1 anda 4 posições. E na casa 7?",
      "O número de posições está em `cell`.",
      "Troque o `0` por `1 << cell`.",
    ],
    about: "O número que só tem o bit desta casa ligado.",
    task: "Troque o 0.",
  },
  play: {
    title: "Guarde as marcas",
    goal: "Cada marca nova apaga a anterior. Faça `play` (jogar) devolver `marks` (as marcas) com o bit da casa ligado, mesmo que ele já estivesse ligado.",
    idea: [
      "Todas as marcas do X cabem em um número só, o bitboard: ele tem um bit ligado para cada marca. X nas casas 0 e 1 é `0011`, ou seja, 3. O jogador O tem outro bitboard. Acompanhe os dois na tabela embaixo do tabuleiro.",
      "O sinal `|` (ou) junta dois números, bit por bit. Na resposta, fica ligado o bit que está ligado em um, no outro ou nos dois. Por isso `3 | 6` dá 7:",
      OR,
    ],
    hints: [
      "`marks` tem as marcas antigas, e `bit` tem a nova. Só `bit` está sendo devolvido.",
      "Junte os dois com `|`.",
      "Escreva `return marks | bit;`.",
    ],
    about: "As marcas de um jogador depois da jogada.",
    task: "Guarde também as marcas antigas.",
  },
  canPlay: {
    title: "A casa está livre?",
    goal: "Você e o robô conseguem jogar por cima de outras marcas. Faça `canPlay` (“pode jogar”) devolver `true` se a casa está livre e `false` se está ocupada.",
    idea: [
      "`xs` é o bitboard do X, e `os` é o do O. O código junta os dois em `taken` (ocupadas), que tem um bit ligado para cada casa marcada.",
      "O sinal `&` (e) só deixa os bits que estão ligados nos dois números. Com o bit de uma casa, ele olha só para ela. Imagine que `taken` é 5. A casa que vale 4 está ocupada. A que vale 2 está livre, e por isso dá 0:",
      AND,
      "Para comparar o resultado, ponha a conta entre parênteses: `(5 & 2) === 0` dá `true`.",
    ],
    hints: [
      "Quanto dá `taken & bit` quando a casa está livre?",
      "Dá 0. Devolva a comparação com 0, sem esquecer os parênteses.",
      "Escreva `return (taken & bit) === 0;`.",
    ],
    about: "Diz se a casa ainda está livre.",
    task: "Só é true se o bit está desligado em taken.",
  },
  win: {
    title: "Oito jeitos de vencer",
    goal: "Você faz três em linha, e o jogo continua como se nada fosse. Faça `checkWin` (“conferir vitória”) devolver `true` quando `marks` tiver uma linha completa.",
    idea: [
      "Uma linha também é um número, chamado máscara (`mask`). A linha de cima é 1 + 2 + 4, então a máscara dela é 7. A lista `MASKS` tem as oito.",
      "`marks & mask` só deixa as marcas que estão naquela linha. Se a máscara volta inteira, a linha está completa:",
      MASKED,
      "Então o 23 tem a linha de cima, e o 19 não tem. As marcas fora da linha não fazem diferença.",
    ],
    hints: [
      "O laço testa uma máscara de cada vez. Falta nele um `if` que devolva `true`.",
      "Compare `(marks & mask)`, entre parênteses, com a própria `mask`.",
      "Escreva `if ((marks & mask) === mask) return true;`.",
    ],
    about: "As 3 linhas, as 3 colunas e as 2 diagonais.",
    task: "Devolva true se esta linha está completa.",
  },
  bot: {
    title: "Vença ou bloqueie",
    goal: "O robô joga ao acaso, e é fácil ganhar dele. Faça `botMove` (“jogada do robô”) devolver uma casa que vence; se não houver, uma que bloqueia a vitória do rival; se não houver, uma casa livre sorteada.",
    idea: [
      "`mine` (minhas) são as marcas do robô, e `theirs` (dele), as do rival. Duas funções já vêm prontas: `freeCells` dá a lista das casas livres, e `pickOne` sorteia um item de uma lista.",
      "O robô pode imaginar uma jogada. `play` só devolve um número novo, aqui chamado `next` (próximo), e o tabuleiro não muda. Assim ele pergunta se a casa 4 venceria:",
      TRIAL,
      "Com `theirs` no lugar de `mine`, ele pergunta se o rival venceria ali. Essa é a casa a bloquear.",
    ],
    hints: [
      "Use dois laços em `cells`: um procura a vitória, e só depois o outro procura o bloqueio.",
      "O primeiro é `for (const cell of cells) { if (checkWin(play(mine, cell))) return cell; }`.",
      "Copie esse laço logo abaixo dele e, na cópia, troque `mine` por `theirs`.",
    ],
    about: "A casa em que o robô quer jogar.",
    task: "Procure uma vitória e, depois, um bloqueio.",
  },
  count: {
    title: "A função que chama a si mesma",
    goal: "De quantos jeitos esta partida ainda pode seguir? Faça `countGames` (“contar jogos”) descobrir, e a resposta aparece ao lado do tabuleiro enquanto você joga.",
    idea: [
      "Uma função pode chamar a si mesma para resolver um problema menor. O nome disso é recursão. Ela precisa de um caso que a faça parar, como nesta soma (`sum`):",
      SUM,
      "`sum(2)` é 2 + `sum(1)`, e `sum(1)` é 1 + `sum(0)`. `sum(0)` para e dá 0, então a resposta é 3.",
      "Contar jogos é igual. Um jogo terminado conta 1, e aí a função para. Se não terminou, ela testa cada casa livre e soma os jogos (`games`) que vêm depois.",
      "Em `countGames(mine, theirs)`, o primeiro número é sempre o de quem joga agora. Depois da minha jogada, minhas marcas são `next` e a vez é do rival. Por isso os dois trocam de lugar.",
    ],
    hints: [
      "Que função sabe contar os jogos depois desta jogada? A que você está escrevendo.",
      "Chame `countGames` com as marcas do rival primeiro, e depois as minhas marcas novas.",
      "Troque o `0` embaixo do comentário por `countGames(theirs, next)`.",
    ],
    about: "Quantos jogos podem vir. A vez é de mine.",
    task: "Troque o 0: os jogos depois desta jogada.",
  },
  minimax: {
    title: "O minimax nunca perde",
    goal: "Com duas ameaças de uma vez, você ainda ganha do robô. Faça `minimax` dar a nota da posição para quem joga agora: 1 se vence, 0 se dá velha e -1 se perde, sem ninguém errar.",
    idea: [
      "O minimax testa todas as jogadas, como `countGames`. Só que, em vez de somar, ele guarda a melhor (`best`) nota (`score`). Ele para com -1 se o rival já fez uma linha, e com 0 se o tabuleiro encheu.",
      "Para dar nota à minha jogada, pergunto ao `minimax` como fica o rival depois dela. O que é bom para o rival é ruim para mim. O 1 dele é o meu -1, o -1 dele é o meu 1, e velha é 0 para os dois.",
      "Um `-` na frente inverte o sinal:",
      { code: "const rivalScore = 1;\nconst score = -rivalScore; // -1" },
      "O robô só joga em uma casa com a melhor nota. Quando as notas são diferentes, o tabuleiro as mostra.",
    ],
    hints: [
      "Como em `countGames`, a função chama a si mesma, e os jogadores trocam de lugar.",
      "`minimax(theirs, next)` é a nota do rival. A sua é o oposto.",
      "Escreva `const score = -minimax(theirs, next);`.",
    ],
    about: "Para mine, que joga agora: 1 vence, 0 velha, -1 perde.",
    task: "Troque este -1 pela minha nota.",
  },
};

export type TictactoeMissionName = keyof typeof en;
export const tictactoeMissionMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
