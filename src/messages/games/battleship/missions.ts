/** What Batalha Naval's missions teach. What stands between backticks is shown as code. */
import type { Dictionary } from "../../language.ts";

const FIND_LETTER = {
  code: 'const word = "MAR";\nword[0]            // "M"\nword.indexOf("R")  // 2',
};
const TEXT_OR_NUMBER = { code: '"5" + 1          // "51"\nNumber("5") + 1  // 6' };
const SHIP = { code: "{ row: 2, column: 5,\n  length: 3, across: true }" };
const CELLS_OF = {
  code: 'const cells = cellsOf(ship);\n// ["C5", "C6", "C7"]\ncells.includes("C6")  // true',
};
const PAIRS = {
  code: 'for (const row of ["A", "B"]) {\n  for (const column of [1, 2]) {\n    // A1, A2, B1, B2\n  }\n}',
};
const SEARCH = { code: "for (const n of numbers) {\n  if (n > 10) return n;\n}\nreturn null;" };
const ALL = {
  code: "for (const n of numbers) {\n  if (!goodOnes.includes(n)) {\n    return false;\n  }\n}\nreturn true;",
};

const en = {
  row: {
    title: "From letter to row",
    goal: 'Fire anywhere, and the shot lands in row A. Make `rowOf(name)` give the row of a cell such as `"C5"`: 0 for A, 1 for B, and so on to 9 for J.',
    idea: [
      "A text is like a list of letters, counted from 0. Square brackets give the letter at a place, and `indexOf` does the opposite: it gives the place of a letter.",
      FIND_LETTER,
      'The game already has the text `LETTERS`, which is `"ABCDEFGHIJ"`.',
    ],
    hints: [
      "First take the letter out of `name`. Then find its place in `LETTERS`.",
      "The letter is `name[0]`, since counting starts at 0.",
      "Return `LETTERS.indexOf(...)`, with the letter in place of the dots.",
    ],
    comment: 'The row of a cell\'s name: "C5" gives 2.',
  },
  column: {
    title: "From digit to column",
    goal: 'Shots find their row, but all land in column 0. Make `columnOf(name)` give the column as a number: 5 for `"C5"`.',
    idea: [
      'A piece of a text is still a text, even if it looks like a number: `"5"` is not `5`. With texts, `+` joins and does not add. `Number` turns a text into a number.',
      TEXT_OR_NUMBER,
    ],
    hints: [
      "The digit is the second character of `name`.",
      '`name[1]` gives the text `"5"`, and the game needs the number `5`.',
      "Return `Number(...)`, with `name[1]` in place of the dots.",
    ],
    comment: 'The column of a cell\'s name: "C5" gives 5.',
  },
  inside: {
    title: "Stay in the sea",
    goal: "Press New sea a few times: some ships stick out of the sea. Make `isInside(ship)` give `true` if the whole ship is in the sea, and `false` if not.",
    idea: [
      "A ship is an object: several values, each with a name, which you read with a dot, as in `ship.row`.",
      SHIP,
      "This one starts at row 2, column 5, and is 3 cells long. It lies `across`, to the right, so it covers columns 5, 6 and 7. With `across: false` it would go down, over rows 2, 3 and 4.",
      "The first cell is always in the sea, so only the last can be out. Rows and columns go from 0 to 9.",
    ],
    hints: [
      "There are two cases, so use `if (ship.across)`. Across, the column grows; down, the row does.",
      "3 cells from column 5 end at 7, not at 8. The last column is `ship.column + ship.length - 1`.",
      "Across, return `ship.column + ship.length - 1 <= 9`. Otherwise do the same with `ship.row`.",
    ],
    comment: "Whether the whole ship is in the sea.",
  },
  fits: {
    title: "Does the ship fit?",
    goal: "Press New sea a few times: some ships lie on top of others. Make `fits(ship, fleet)` also give `false` if the ship shares a cell with one in the list `fleet`; lying side by side is fine.",
    idea: [
      "The game's `cellsOf` lists a ship's cells, and `includes` says whether a list has a value.",
      CELLS_OF,
      "To look at every cell of every ship, put one loop inside another. The inner loop runs whole on each turn of the outer one.",
      PAIRS,
      "Keep the starter's first test. Its `!` means “not”.",
    ],
    hints: [
      "Go through each ship of `fleet` and, inside, each of its cells. One shared cell is enough to give `false`.",
      "The loops are `for (const other of fleet)` and `for (const cell of cellsOf(other))`.",
      "Inside both, write `if (cellsOf(ship).includes(cell)) return false;`. Leave `return true` after the loops.",
    ],
    comment: "Whether the ship may join those in the fleet.",
  },
  hit: {
    title: "Water or hit",
    goal: "Fire at a ship, and the game still says water. Make `shipAt(fleet, cell)` give the ship that lies on the cell, or `null` if none does.",
    idea: [
      "A search goes through a list and returns as soon as it finds something. Only after the loop can it say that there was nothing, and JavaScript's word for nothing is `null`. This one finds a number above 10:",
      SEARCH,
      '`fleet` is the list of ships, and `cell` is a name such as `"C5"`. `cellsOf(ship)` lists the names of a ship\'s cells.',
    ],
    hints: [
      "Ask of each ship in `fleet` whether `cell` is one of its cells.",
      "The question is `cellsOf(ship).includes(cell)`.",
      "Inside `for (const ship of fleet)`, return `ship` if the answer is yes. Leave `return null` after the loop.",
    ],
    comment: "The ship that lies on the cell, or null.",
  },
  sunk: {
    title: "Sunk!",
    goal: 'Hit every cell of a ship, and it still floats. Make `answer(ship, shots)` give `"water"` if `ship` is `null`, `"sunk"` if all its cells are in `shots`, and otherwise `"hit"`.',
    idea: [
      "To know whether something is true of all, look for one exception. If the loop ends and found none, it is true of all. Here `!` means “not”:",
      ALL,
      '`ship` is what `shipAt` found. `shots` lists the cells fired at, with this shot: `["A0", "C5"]`.',
    ],
    hints: [
      "A ship floats while one of its cells has not been fired at. Look for that cell in `cellsOf(ship)`.",
      "Inside `for (const cell of cellsOf(ship))`, the exception is `!shots.includes(cell)`.",
      'On finding it, return `"hit"`. After the loop, return `"sunk"`.',
    ],
    comment: 'The answer to a shot: "water", "hit" or "sunk".',
  },
};

export type BattleshipMissionTexts = typeof en;

const pt: BattleshipMissionTexts = {
  row: {
    title: "Da letra à linha",
    goal: 'Atire onde quiser: o tiro sempre cai na linha A. Faça `rowOf(name)` devolver a linha de uma casa como `"C5"`: 0 para A, 1 para B, e assim até 9 para J.',
    idea: [
      "Um texto é como uma lista de letras, contadas a partir do 0. Os colchetes dão a letra que está numa posição, e `indexOf` (“posição de”) faz o contrário: dá a posição de uma letra.",
      FIND_LETTER,
      '`rowOf` quer dizer “linha de”, e `name` é o nome da casa. O jogo já tem o texto `LETTERS` (letras), que vale `"ABCDEFGHIJ"`.',
    ],
    hints: [
      "Primeiro pegue a letra de `name`. Depois procure a posição dela em `LETTERS`.",
      "A letra é `name[0]`, porque a contagem começa no 0.",
      "Devolva `LETTERS.indexOf(...)`, com a letra no lugar dos pontinhos.",
    ],
    comment: 'A linha de uma casa: "C5" dá 2.',
  },
  column: {
    title: "Do algarismo à coluna",
    goal: 'Os tiros já acham a linha, mas caem todos na coluna 0. Faça `columnOf(name)` (“coluna de”) devolver a coluna como número: 5 para `"C5"`.',
    idea: [
      'Um pedaço de texto continua sendo texto, mesmo com cara de número: `"5"` não é `5`. Com textos, o `+` gruda em vez de somar. `Number` (número) transforma um texto em número.',
      TEXT_OR_NUMBER,
    ],
    hints: [
      "O algarismo é o segundo caractere de `name`.",
      '`name[1]` dá o texto `"5"`, e o jogo precisa do número `5`.',
      "Devolva `Number(...)`, com `name[1]` no lugar dos pontinhos.",
    ],
    comment: 'A coluna de uma casa: "C5" dá 5.',
  },
  inside: {
    title: "Sem sair do mar",
    goal: "Aperte Novo mar algumas vezes: tem navio ficando para fora. Faça `isInside(ship)` (“está dentro”) devolver `true` se o navio inteiro está no mar, e `false` se não está.",
    idea: [
      "Um navio (`ship`) é um objeto: vários valores, cada um com seu nome, que você lê com um ponto, como em `ship.row`.",
      SHIP,
      "Este começa na linha (`row`) 2, coluna (`column`) 5, e tem comprimento (`length`) 3. Está deitado (`across`), então vai para a direita e cobre as colunas 5, 6 e 7. Com `across: false`, ficaria em pé e desceria pelas linhas 2, 3 e 4.",
      "A primeira casa sempre está no mar, então basta conferir a última. Linhas e colunas vão de 0 a 9.",
    ],
    hints: [
      "São dois casos, então use `if (ship.across)`. Deitado, a coluna aumenta; em pé, é a linha.",
      "3 casas a partir da coluna 5 terminam na 7, e não na 8. A última coluna é `ship.column + ship.length - 1`.",
      "Deitado, devolva `ship.column + ship.length - 1 <= 9`. Senão, faça o mesmo com `ship.row`.",
    ],
    comment: "Diz se o navio inteiro está no mar.",
  },
  fits: {
    title: "O navio cabe?",
    goal: "Aperte Novo mar algumas vezes: tem navio em cima de navio. Faça `fits(ship, fleet)` (“cabe”) devolver `false` também quando o navio divide uma casa com algum da lista `fleet` (frota); encostar pode.",
    idea: [
      "O jogo já tem `cellsOf` (“casas de”), que lista as casas de um navio. E `includes` (“inclui”) diz se uma lista tem um valor.",
      CELLS_OF,
      "Para olhar cada casa de cada navio, ponha um laço dentro de outro. O de dentro roda inteiro a cada volta do de fora.",
      PAIRS,
      "Mantenha o primeiro teste, que já vem escrito. Nele, o `!` quer dizer “não”.",
    ],
    hints: [
      "Passe por cada navio de `fleet` e, lá dentro, por cada casa dele. Uma só casa em comum já basta para devolver `false`.",
      "Os laços são `for (const other of fleet)` e `for (const cell of cellsOf(other))`. `other` é o outro navio, e `cell` é a casa.",
      "Dentro dos dois, escreva `if (cellsOf(ship).includes(cell)) return false;`. Deixe o `return true` depois dos laços.",
    ],
    comment: "Diz se o navio pode se juntar aos da frota.",
  },
  hit: {
    title: "Água ou acerto",
    goal: "Atire num navio: o jogo teima que foi água. Faça `shipAt(fleet, cell)` (“navio em”) devolver o navio que está na casa, ou `null` se não há nenhum.",
    idea: [
      "Uma busca percorre a lista e devolve assim que acha. Só depois do laço dá para dizer que não havia nada, e “nada” em JavaScript é `null`. Esta busca acha um número maior que 10:",
      SEARCH,
      '`fleet` é a lista de navios, e `cell` é o nome de uma casa, como `"C5"`. `cellsOf(ship)` lista os nomes das casas de um navio.',
    ],
    hints: [
      "Pergunte, para cada navio de `fleet`, se `cell` é uma das casas dele.",
      "A pergunta é `cellsOf(ship).includes(cell)`.",
      "Dentro de `for (const ship of fleet)`, devolva `ship` se a resposta for sim. Deixe o `return null` depois do laço.",
    ],
    comment: "O navio que está na casa, ou null.",
  },
  sunk: {
    title: "Afundou!",
    goal: 'Acerte todas as casas de um navio: ele continua boiando. Faça `answer(ship, shots)` (“resposta”) devolver `"water"` (água) se `ship` é `null`, `"sunk"` (afundou) se todas as casas dele estão em `shots`, e `"hit"` (acertou) nos outros casos.',
    idea: [
      "Para saber se algo vale para todos, procure uma exceção. Se o laço termina sem achar nenhuma, vale para todos. Aqui, `!` quer dizer “não”, e `goodOnes` é a lista dos números bons:",
      ALL,
      '`ship` é o que `shipAt` achou. `shots` (tiros) lista as casas que já levaram tiro, contando o de agora: `["A0", "C5"]`.',
    ],
    hints: [
      "O navio boia enquanto tiver uma casa que não levou tiro. Procure essa casa em `cellsOf(ship)`.",
      "Dentro de `for (const cell of cellsOf(ship))`, a exceção é `!shots.includes(cell)`.",
      'Se achar, devolva `"hit"`. Depois do laço, devolva `"sunk"`.',
    ],
    comment: 'A resposta a um tiro: "water", "hit" ou "sunk".',
  },
};

export const battleshipMissionMessages: Dictionary<BattleshipMissionTexts> = { en, "pt-BR": pt };
