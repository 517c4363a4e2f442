/** The words of the missions' Batalha Naval: in its code, on its board and from its checks. */
import type { Dictionary } from "../../language.ts";

const CROSS = "`fire(row - 1, column);`";
const OUT_OF_SHOTS = '`if (shots.length >= 50) { message = "…"; return; }`';
const NEAR = "`shipAt(fleet, nameOf(row - 1, column))`";

const en = {
  comments: {
    nameOf: 'Row 2 and column 5 give "C5".',
    cellsOf: "The names of a ship's cells.",
    lengths: "The length of each ship.",
    waiting: "The lengths of the ships still to place.",
    shots: "The names of the cells fired at.",
    marks: "What is drawn on those cells.",
    wrecks: "The ships that have sunk.",
    hideShip: "Tries places at random until one fits.",
    act: "The board calls this for each click and button.",
    scene: "What the board draws.",
  },
  says: {
    opening: "Fire at a cell.",
    noRoom: "No place was found where a ship fits.",
    place: "Click where the ship starts. Length: ",
    noFit: "It does not fit there.",
    offSea: "Off the sea! Row and column: ",
    repeated: "already fired at.",
    water: "water.",
    hit: "a hit!",
    sunk: "sunk!",
    won: "Fleet sunk! Shots: ",
  },
  board: {
    place: "Place",
    peek: "Peek",
    across: "Across",
    down: "Down",
    shared: "two ships",
    outside: "sticks out of the sea",
  },
  asked: {
    call: (call: string): string => `The game called ${call}.`,
    inside: (ship: string): string => `Is the ship ${ship} in the sea?`,
    fits: (ship: string, cells: string): string => `Does the ship ${ship} fit, on ${cells}?`,
    shipAt: (cell: string): string => `Which ship lies on ${cell}?`,
    water: (cell: string): string => `The shot at ${cell} found no ship, so \`ship\` is \`null\`.`,
    answer: (cells: string, shots: string): string =>
      `The ship is on ${cells}, and \`shots\` is ${shots}.`,
  },
  anError: "an error",
  advice: {
    noReturn: "`undefined` is what a function gives when it reaches no `return`.",
    letter: "That is the letter itself. The game needs its place in `LETTERS`.",
    notFound: "`indexOf` gives -1 when it finds nothing. Look for the letter alone: `name[0]`.",
    fromZero: "Counting starts at 0 here, so add nothing and take nothing away.",
    text: "That is a text, as the quotes show. `Number` turns it into a number.",
    notANumber: "`NaN` means “not a number”. Give `Number` the digit alone: `name[1]`.",
    quoted: "Write `true` and `false` without quotes.",
    atTheEdge: "This ship ends right at the edge, on 9, which is still in the sea.",
    pastColumn: "This ship lies across, and goes past column 9.",
    pastRow: "This ship goes down, past row 9.",
    otherWay:
      "This ship stays in the sea. Its length counts only in the direction in which it lies.",
    keepInside: "This ship sticks out of the sea. Keep the test with `isInside`.",
    shared: (cell: string): string =>
      `Another ship is on ${cell}. Look at every cell of every ship before you return \`true\`.`,
    free: "It shares no cell with another ship, and ships may touch.",
    theShip: "Return the ship itself, so that the game can tell whether it sank.",
    keepLooking: "A ship is there. Look at every cell of every ship before you return `null`.",
    words: 'The game knows only `"water"`, `"hit"` and `"sunk"`, in small letters.',
    afloat: (cell: string): string => `Nobody has fired at ${cell}, so the ship still floats.`,
    allHit: "Every cell of this ship is in `shots`.",
  },
  twists: [
    {
      title: "A shot that hits a cross",
      goal: "Each shot also hits the cells above, below, left and right of it.",
      hints: [
        "`shoot` calls `fire` once. `fire` already skips a cell that is off the sea or was fired at.",
        `Before that call, add ${CROSS} for the cell above. Then add the other three.`,
      ],
    },
    {
      title: "Only 50 shots",
      goal: "After 50 shots the ammunition is gone, and the fleet gets away.",
      hints: [
        "`shots.length` says how many were fired. `shoot` can refuse one more.",
        `At the start of \`shoot\`, add ${OUT_OF_SHOTS} with your own words.`,
      ],
    },
    {
      title: "Sonar",
      goal: "A shot right beside a ship says “Close!”.",
      hints: [
        `${NEAR} finds a ship in the cell above. There are three more neighbours.`,
        'In `shoot`, after `fire`, write an `if` with the four joined by `||` (“or”). In it, put `message += " Close!";`.',
      ],
    },
  ],
};

export type BattleshipProgramTexts = typeof en;

const pt: BattleshipProgramTexts = {
  comments: {
    nameOf: 'O nome da casa: linha 2 e coluna 5 dão "C5".',
    cellsOf: "Os nomes das casas de um navio.",
    lengths: "O comprimento de cada navio.",
    waiting: "Os comprimentos dos navios que falta posicionar.",
    shots: "Os nomes das casas que levaram tiro.",
    marks: "O que aparece desenhado nessas casas.",
    wrecks: "Os navios que afundaram.",
    hideShip: "Sorteia lugares até achar um em que o navio caiba.",
    act: "O tabuleiro chama esta função a cada clique ou botão.",
    scene: "O que o tabuleiro desenha.",
  },
  says: {
    opening: "Atire em uma casa.",
    noRoom: "Não achei lugar em que um navio caiba.",
    place: "Clique onde o navio começa. Comprimento: ",
    noFit: "Aí ele não cabe.",
    offSea: "Fora do mar! Linha e coluna: ",
    repeated: "já levou tiro.",
    water: "água.",
    hit: "acertou!",
    sunk: "afundou!",
    won: "Frota afundada! Tiros: ",
  },
  board: {
    place: "Posicionar",
    peek: "Espiar",
    across: "Deitado",
    down: "Em pé",
    shared: "dois navios",
    outside: "sai do mar",
  },
  asked: {
    call: (call) => `O jogo chamou ${call}.`,
    inside: (ship) => `O navio ${ship} está dentro do mar?`,
    fits: (ship, cells) => `O navio ${ship} cabe, nas casas ${cells}?`,
    shipAt: (cell) => `Que navio está em ${cell}?`,
    water: (cell) => `O tiro em ${cell} não achou navio, então \`ship\` é \`null\`.`,
    answer: (cells, shots) => `O navio está em ${cells}, e \`shots\` é ${shots}.`,
  },
  anError: "deu erro",
  advice: {
    noReturn: "`undefined` é o que sai de uma função que não chegou a nenhum `return`.",
    letter: "Essa é a própria letra. O jogo precisa da posição dela em `LETTERS`.",
    notFound: "`indexOf` dá -1 quando não acha nada. Procure só a letra: `name[0]`.",
    fromZero: "Aqui a contagem começa no 0, então não some nem tire nada.",
    text: "Isso é um texto: repare nas aspas. `Number` transforma em número.",
    notANumber: "`NaN` quer dizer “não é número”. Entregue a `Number` só o algarismo: `name[1]`.",
    quoted: "Escreva `true` e `false` sem aspas.",
    atTheEdge: "Este navio termina bem na beirada, no 9, que ainda é mar.",
    pastColumn: "Este navio está deitado e passa da coluna 9.",
    pastRow: "Este navio está em pé e passa da linha 9.",
    otherWay: "Este navio não sai do mar. O comprimento só conta na direção em que ele está.",
    keepInside: "Este navio sai do mar. Mantenha o teste com `isInside`.",
    shared: (cell) =>
      `Já tem outro navio em ${cell}. Olhe todas as casas de todos os navios antes de devolver \`true\`.`,
    free: "Ele não divide casa com nenhum outro, e encostar pode.",
    theShip: "Devolva o próprio navio, para o jogo poder ver se ele afundou.",
    keepLooking: "Tem navio aí. Olhe todas as casas de todos os navios antes de devolver `null`.",
    words: 'O jogo só entende `"water"`, `"hit"` e `"sunk"`, em inglês e em minúsculas.',
    afloat: (cell) => `Ninguém atirou em ${cell}, então o navio ainda boia.`,
    allHit: "Todas as casas deste navio estão em `shots`.",
  },
  twists: [
    {
      title: "Um tiro em cruz",
      goal: "Cada tiro acerta também as casas de cima, de baixo, da esquerda e da direita.",
      hints: [
        "`shoot` (atirar) chama `fire` (fogo) uma vez. `fire` já pula a casa que fica fora do mar ou que já levou tiro.",
        `Antes dessa chamada, ponha ${CROSS} para a casa de cima. Depois ponha as outras três.`,
      ],
    },
    {
      title: "Só 50 tiros",
      goal: "Depois de 50 tiros a munição acaba, e a frota escapa.",
      hints: [
        "`shots.length` diz quantos tiros já foram. A função `shoot` (atirar) pode recusar o próximo.",
        `No começo de \`shoot\`, ponha ${OUT_OF_SHOTS} com as suas palavras.`,
      ],
    },
    {
      title: "Sonar",
      goal: "Um tiro bem ao lado de um navio avisa: “Tá quente!”.",
      hints: [
        `${NEAR} acha um navio na casa de cima. Há mais três vizinhas.`,
        'Em `shoot`, depois de `fire`, escreva um `if` com as quatro ligadas por `||` (“ou”). Dentro dele, ponha `message += " Tá quente!";`.',
      ],
    },
  ],
};

export const battleshipProgramMessages: Dictionary<BattleshipProgramTexts> = { en, "pt-BR": pt };
