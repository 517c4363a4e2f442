/** What Caper's missions teach, and its twists. What stands between backticks is code. */
import type { Dictionary } from "../../language.ts";

const PORTAL = `KINDS[10] = { onTouch: teleport }; function teleport(game) { game.x = 10.5; game.y = 3; game.speedX = 0; }`;
const OPEN_DOORS =
  "function unlock(game, cell) { game.blocks[cell] = 0; while (game.blocks.includes(9)) game.blocks[game.blocks.indexOf(9)] = 0; }";

const en = {
  numbers: {
    title: "From text to numbers",
    goal: "A Caper level is a `.map` file, a text full of numbers, and the game cannot read it yet. Make `readNumbers` return a list of real numbers.",
    idea: [
      'The line with `split` is ready: it cuts the text at spaces and line breaks. From `"7 10"` it makes the list `words`, which is `["7", "10"]`.',
      "But what stands in quotes is text, even if it looks like a number. That is why every block is a question mark. `Number` turns a text into a number:",
      { code: '"7" + 1          // "71"\nNumber("7") + 1  // 8' },
    ],
    hints: [
      "Each word has to go through `Number`, one at a time.",
      "Begin with an empty list, `const numbers = [];`. Go through `words` with a loop: `numbers.push(…)` adds to the end of the list.",
      "In `for (const word of words) { … }`, write `numbers.push(Number(word));`. After the loop, return `numbers`.",
    ],
  },
  level: {
    title: "The start and the blocks",
    goal: "The level is crooked, because the first two numbers are not blocks: they are the column and the row where the Traço starts. Make `readLevel` return that `column`, that `row`, and the other numbers as `blocks`.",
    idea: [
      "The function returns an object: several values between `{ }`, each after its name. Only the three values are wrong.",
      "You can take one item of a list by its position, which counts from 0. `slice` gives a new list, from a position to the end:",
      { code: "const list = [5, 6, 7, 8];\nlist[0]        // 5\nlist.slice(1)  // [6, 7, 8]" },
    ],
    hints: [
      "The column is the first number of the list, and the row is the second.",
      "The first is `numbers[0]`. The blocks begin after the first two.",
      "Write `column: numbers[0],`, `row: numbers[1],` and `blocks: numbers.slice(2),`.",
    ],
  },
  cell: {
    title: "Ground to stand on",
    goal: "The Traço falls through the floor, because the game looks for every block in the top row. Make `cellAt` return the position, in the list of blocks, of the cell at that `column` and `row`.",
    idea: [
      "The sheet has 20 columns (`COLUMNS`), but its blocks are one long list: all of row 0, then all of row 1, and so on. Columns and rows count from 0.",
      "To find a cell, skip the whole rows above it, and then walk to its column. In code, `*` means times. On a sheet of only 3 columns the positions are:",
      { code: "0 1 2\n3 4 5\n6 7 8" },
    ],
    hints: [
      "Row 1 begins at position 20, and row 2 at 40. Where does row 5 begin?",
      "Each row above takes up `COLUMNS` positions.",
      "A row begins at `row * COLUMNS`. Add the column to that.",
    ],
  },
  ring: {
    title: "The ring round the sheet",
    goal: 'When the Traço leaves the sheet, nobody wins or loses. Make `ringAt` return `"defeat"` below the sheet (the corners too), `"victory"` above it and at both sides, and `"sheet"` inside it.',
    idea: [
      "The sheet has columns 0 to 19 and rows 0 to 13, counted from the top. Round it is a ring of cells: columns -1 and 20 (`COLUMNS`), and rows -1 and 14 (`ROWS`). The board marks them as your function says.",
      "A bottom corner is both below and at a side. The first `return` that runs ends the function, so the order of the `if`s decides:",
      {
        code: 'if (age >= 18) return "adult";\nif (age >= 13) return "teenager";\nreturn "child";',
      },
    ],
    hints: [
      'Write an `if` for each of the four edges, above `return "sheet"`.',
      "Above the sheet, `row < 0`. To its right, `column >= COLUMNS`.",
      'Begin with `if (row >= ROWS) return "defeat";`. The other three return `"victory"`.',
    ],
  },
  kinds: {
    title: "One object for each kind",
    goal: "The Traço drops through ice (code 3), which should be `solid` and `slippery`, and through the spring (code 4), which should be `solid` with a `boost` of 3.5. Add both to `KINDS`, and make `kindOf` return the table's object for any code.",
    idea: [
      "A cell holds only a code. What ice is like is written once, in a table, and all the ice in the level shares that object.",
      "To look something up in a table, put its key between `[ ]`. The key can be a variable, so no `if` is needed:",
      {
        code: "const PETS = {\n  1: { legs: 4, furry: true },\n  2: { legs: 2 },\n};\nconst code = 2;\nPETS[code]  // { legs: 2 }",
      },
    ],
    hints: [
      "Copy the stone's line twice, and change the codes to 3 and 4.",
      "Ice is `3: { solid: true, slippery: true },`. The spring has `boost: 3.5` instead of `slippery`.",
      "`kindOf` needs only one line: `return KINDS[code];`.",
    ],
  },
  touch: {
    title: "Every bomb, one function",
    goal: "Bombs and gems do nothing yet. Make `touch` call the `onTouch` of the block's kind, if it has one, and make `collect` also turn the gem's cell into 0 in `game.blocks`.",
    idea: [
      "An object can hold a function. `explode` is written once and kept in the bomb's kind, so every bomb shares it. A dot takes something out of an object, and `( )` calls it:",
      {
        code: "const dog = { onCall: bark };\n\nif (dog.onCall) {\n  dog.onCall(3);  // bark(3)\n}",
      },
      "That `if` asks whether the function is there: stone and empty cells have none. `cell` is the position of the touched block in the list `game.blocks`.",
    ],
    hints: [
      "`touch` need not know what a bomb is. It only asks `kind` for its function.",
      "Inside `if (kind.onTouch) { … }`, call `kind.onTouch(game, cell);`.",
      "In `collect`, add `game.blocks[cell] = 0;`.",
    ],
  },
};

const pt: typeof en = {
  numbers: {
    title: "De texto para números",
    goal: "Uma fase do Caper é um arquivo `.map`, um texto cheio de números, e o jogo ainda não sabe ler esse arquivo. Faça `readNumbers` (ler números) devolver uma lista de números de verdade.",
    idea: [
      'A linha do `split` (dividir) já está pronta: ela corta o texto (`text`) nos espaços e nas quebras de linha. De `"7 10"` sai a lista `words` (palavras), que vale `["7", "10"]`.',
      "Só que o que está entre aspas é texto, mesmo com cara de número. Por isso cada bloco virou um ponto de interrogação. `Number` transforma um texto em número:",
      { code: '"7" + 1          // "71"\nNumber("7") + 1  // 8' },
    ],
    hints: [
      "Cada palavra precisa passar por `Number`, uma de cada vez.",
      "Comece com uma lista vazia, `const numbers = [];`. Percorra `words` com um laço: `numbers.push(…)` põe um item no fim da lista.",
      "Dentro de `for (const word of words) { … }`, escreva `numbers.push(Number(word));`. Depois do laço, devolva `numbers`.",
    ],
  },
  level: {
    title: "O início e os blocos",
    goal: "A fase está torta, porque os dois primeiros números não são blocos: são a coluna e a linha onde o Traço começa. Faça `readLevel` (ler fase) devolver essa coluna em `column`, essa linha em `row` e os outros números em `blocks`.",
    idea: [
      "A função devolve um objeto: vários valores entre `{ }`, cada um depois do seu nome. Só os três valores estão errados.",
      "Dá para pegar um item de uma lista pela posição, contando do 0. Já `slice` (fatiar) dá uma lista nova, de uma posição até o fim:",
      { code: "const list = [5, 6, 7, 8];\nlist[0]        // 5\nlist.slice(1)  // [6, 7, 8]" },
    ],
    hints: [
      "A coluna é o primeiro número da lista `numbers`, e a linha é o segundo.",
      "O primeiro é `numbers[0]`. Os blocos começam depois dos dois primeiros.",
      "Escreva `column: numbers[0],`, `row: numbers[1],` e `blocks: numbers.slice(2),`.",
    ],
  },
  cell: {
    title: "Chão para pisar",
    goal: "O Traço atravessa o chão, porque o jogo procura todos os blocos na linha de cima. Faça `cellAt` (casa em) devolver a posição, na lista de blocos, da casa que fica na coluna `column` e na linha `row`.",
    idea: [
      "A folha tem 20 colunas (`COLUMNS`), mas os blocos ficam em uma lista só, bem comprida: a linha 0 inteira, depois a linha 1 inteira, e assim por diante. Colunas e linhas contam do 0.",
      "Para achar uma casa, pule as linhas inteiras acima dela e depois ande até a coluna. No código, `*` quer dizer vezes. Em uma folha de só 3 colunas, as posições são:",
      { code: "0 1 2\n3 4 5\n6 7 8" },
    ],
    hints: [
      "A linha 1 começa na posição 20, e a linha 2, na 40. Onde começa a linha 5?",
      "Cada linha acima ocupa `COLUMNS` posições.",
      "Uma linha começa em `row * COLUMNS`. Some a coluna a isso.",
    ],
  },
  ring: {
    title: "O anel em volta da folha",
    goal: 'Quando o Traço sai da folha, ninguém ganha nem perde. Faça `ringAt` (anel em) devolver `"defeat"` (derrota) abaixo da folha, inclusive nos cantos, `"victory"` (vitória) acima e dos dois lados, e `"sheet"` (folha) dentro dela.',
    idea: [
      "A folha tem as colunas de 0 a 19 e as linhas de 0 a 13, de cima para baixo. Em volta há um anel de casas: as colunas -1 e 20 (`COLUMNS`) e as linhas -1 e 14 (`ROWS`). O tabuleiro marca cada uma como a sua função mandar.",
      "Um canto de baixo fica abaixo e também do lado. O primeiro `return` que rodar encerra a função, então a ordem dos `if` decide:",
      {
        code: 'if (idade >= 18) return "adulto";\nif (idade >= 13) return "adolescente";\nreturn "criança";',
      },
    ],
    hints: [
      'Escreva um `if` para cada uma das quatro bordas, antes de `return "sheet"`.',
      "Acima da folha, `row < 0`. À direita dela, `column >= COLUMNS`.",
      'Comece com `if (row >= ROWS) return "defeat";`. Os outros três devolvem `"victory"`.',
    ],
  },
  kinds: {
    title: "Um objeto para cada tipo",
    goal: "O Traço atravessa o gelo (código 3), que deveria ser `solid` (sólido) e `slippery` (escorregadio), e a mola (código 4), que deveria ser `solid` e ter um `boost` (impulso) de `3.5`. Ponha os dois em `KINDS` (tipos) e faça `kindOf` (tipo de) devolver o objeto da tabela para qualquer código (`code`).",
    idea: [
      "Cada casa guarda só um código. O jeito do gelo é escrito uma única vez, em uma tabela, e todo o gelo da fase usa esse mesmo objeto.",
      "Para consultar uma tabela, ponha o código entre `[ ]`. Ele pode estar em uma variável, então não precisa de `if`:",
      {
        code: "const BICHOS = {\n  1: { patas: 4, peludo: true },\n  2: { patas: 2 },\n};\nconst code = 2;\nBICHOS[code]  // { patas: 2 }",
      },
    ],
    hints: [
      "Copie duas vezes a linha da pedra e troque os códigos para 3 e 4.",
      "O gelo é `3: { solid: true, slippery: true },`. A mola tem `boost: 3.5`, com ponto, no lugar de `slippery`.",
      "`kindOf` só precisa de uma linha: `return KINDS[code];`.",
    ],
  },
  touch: {
    title: "Todas as bombas, uma função",
    goal: "Bombas e joias ainda não fazem nada. Faça `touch` (encostar) chamar o `onTouch` (ao encostar) do tipo do bloco, se ele tiver um, e faça `collect` (pegar) também trocar a casa da joia por 0 em `game.blocks`.",
    idea: [
      "Um objeto pode guardar uma função. `explode` é escrita uma vez e fica guardada no tipo da bomba, então vale para todas. O ponto pega algo de dentro de um objeto, e `( )` chama:",
      {
        code: "const cao = { aoChamar: latir };\n\nif (cao.aoChamar) {\n  cao.aoChamar(3);  // latir(3)\n}",
      },
      "Esse `if` pergunta se a função existe: a pedra e o vazio não têm nenhuma. `game` é o jogo, `gems` conta as joias, e `cell` é a posição do bloco tocado na lista `game.blocks`.",
    ],
    hints: [
      "`touch` não precisa saber o que é uma bomba. Basta pedir a função ao tipo, `kind`.",
      "Dentro de `if (kind.onTouch) { … }`, chame `kind.onTouch(game, cell);`.",
      "Em `collect`, acrescente `game.blocks[cell] = 0;`.",
    ],
  },
};

export const caperMissionMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

const twists = [
  {
    title: "A block that teleports",
    goal: "Touching a new kind of block takes the Traço to the high platform.",
    hints: [
      "In `MAP`, change a 0 near the floor into 10. The board draws a code that it does not know as a numbered portal.",
      "Give `KINDS[10]` an `onTouch`, as the bomb has. Its function changes `game.x` and `game.y`, and sets the sideways speed, `game.speedX`, to 0.",
      `Below the line of \`KINDS[7]\`, write \`${PORTAL}\``,
    ],
  },
  {
    title: "Leap on the Moon",
    goal: "The Traço flies much higher, and comes down slowly.",
    hints: [
      "Something pulls the Traço down a little in every tick.",
      "Look for `GRAVITY`, just below the map.",
      "Try `const GRAVITY = 0.002;`. Then put more bombs in `MAP`, to keep the level hard.",
    ],
  },
  {
    title: "A key and its doors",
    goal: "Doors close an exit until the Traço takes the key.",
    hints: [
      "In `MAP`, put a key (8) somewhere, and doors (9) in an exit.",
      "Below the line of `KINDS[7]`, write `KINDS[8] = { onTouch: unlock }; KINDS[9] = { solid: true };`",
      `Then write the function that turns the key and each 9 into 0: \`${OPEN_DOORS}\``,
    ],
  },
];

export const caperTwists: Dictionary<typeof twists> = {
  en: twists,
  "pt-BR": [
    {
      title: "Um bloco que teletransporta",
      goal: "Ao encostar em um novo tipo de bloco, o Traço vai parar na plataforma lá de cima.",
      hints: [
        "Em `MAP`, troque um 0 perto do chão por 10. O tabuleiro desenha um código que não conhece como um portal numerado.",
        "Dê um `onTouch` a `KINDS[10]`, como o da bomba. A função dele muda `game.x` e `game.y` e zera a velocidade para o lado, `game.speedX`.",
        `Abaixo da linha de \`KINDS[7]\`, escreva \`${PORTAL}\``,
      ],
    },
    {
      title: "Salto na Lua",
      goal: "O Traço voa muito mais alto e desce devagar.",
      hints: [
        "Alguma coisa puxa o Traço um pouco para baixo a cada instante.",
        "Procure `GRAVITY` (gravidade), logo abaixo do mapa.",
        "Experimente `const GRAVITY = 0.002;`. Depois ponha mais bombas em `MAP`, para a fase não ficar fácil.",
      ],
    },
    {
      title: "Uma chave e suas portas",
      goal: "Portas fecham uma saída até o Traço pegar a chave.",
      hints: [
        "Em `MAP`, ponha uma chave (8) em algum lugar e portas (9) em uma saída.",
        "Abaixo da linha de `KINDS[7]`, escreva `KINDS[8] = { onTouch: unlock }; KINDS[9] = { solid: true };`",
        `Depois escreva a função que troca a chave e cada 9 por 0: \`${OPEN_DOORS}\``,
      ],
    },
  ],
};
