/** The code of Caper's missions: the given parts, and each mission's starter and solution. */
import type { Dictionary } from "../../language.ts";

export const MISSION_MAP = `7
10
1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1
1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
0 0 0 0 0 7 0 0 0 0 0 0 0 0 0 0 0 0 0 1
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
1 1 1 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 1
1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1
1 0 0 0 0 0 0 0 0 0 0 0 6 0 0 0 0 0 0 0
1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 7 0
1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1
1 6 6 0 0 0 0 0 0 7 0 0 0 0 0 0 0 1 1 1
1 1 1 1 1 4 1 1 3 3 3 1 0 0 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 0 0 1 1 1 1 1 1
`;

const en = {
  map: "The level, as a .map: the start's column and row, then a code for each cell.",
  codes: "0 empty, 1 stone, 3 ice, 4 spring, 6 bomb, 7 gem.",
  sizes: "Lengths are in blocks. A tick is a 60th of a second.",
  numbers: "Turns the text of a .map into a list of numbers.",
  level: "Splits the numbers into the start and the blocks.",
  cell: "Where this column and row are in the list of blocks.",
  ring: 'What is at this column and row: "victory", "defeat" or "sheet".',
  kinds: "One object for each kind of block, by code.",
  names: ["empty", "stone", "ice", "spring"],
  touch: "What blocks do when the Traço touches them.",
  kindAt: "The kind of block at a point. Outside the sheet there is none.",
  move: "One tick: first sideways, then up or down.",
  meet: "The cell at the Traço's middle: the ring, or a block to touch.",
  fly: "Runs ticks until the leap ends, and notes the path of the feet.",
  scene: "All that the screen needs to draw the game.",
  start: "A new game. x and y say where the Traço's feet are; y grows downward.",
  act: "The player aims, leaps or starts again. An aim is tried on a copy of the game.",
};

const pt: typeof en = {
  map: "A fase, como um .map: a coluna e a linha do início, depois um código por casa.",
  codes: "0 vazio, 1 pedra, 3 gelo, 4 mola, 6 bomba, 7 joia.",
  sizes: "As medidas são em blocos. Um tick (instante) dura 1/60 de segundo.",
  numbers: "Transforma o texto de um .map em uma lista de números.",
  level: "Separa os números em início e blocos.",
  cell: "Onde esta coluna e esta linha ficam na lista de blocos.",
  ring: 'O que há nesta coluna e linha: "victory", "defeat" ou "sheet".',
  kinds: "Um objeto para cada tipo de bloco, pelo código.",
  names: ["vazio", "pedra", "gelo", "mola"],
  touch: "O que os blocos fazem quando o Traço encosta neles.",
  kindAt: "O tipo de bloco que há em um ponto. Fora da folha não há nenhum.",
  move: "Um instante: anda para o lado, depois sobe ou desce. speed é velocidade.",
  meet: "A casa onde está o meio do Traço: o anel, ou um bloco em que ele encosta.",
  fly: "Repete os instantes até o salto acabar e anota o caminho (path) dos pés.",
  scene: "Tudo de que a tela precisa para desenhar o jogo.",
  start: "Um jogo novo. x e y dizem onde estão os pés do Traço; y cresce para baixo.",
  act: "Quem joga mira (aim), salta (leap) ou recomeça. A mira usa uma cópia do jogo.",
};

type Comments = typeof en;

const given = (say: Comments): string => `// ${say.map}
// ${say.codes}
const MAP = \`${MISSION_MAP}\`;

// ${say.sizes}
const COLUMNS = 20;
const ROWS = 14;
const GRAVITY = 0.006;
const HEIGHT = 0.6;
`;

const main = (say: Comments): string => `let game;

// ${say.kindAt}
function kindAt(game, x, y) {
  const column = Math.floor(x);
  const row = Math.floor(y);
  if (ringAt(column, row) !== "sheet") return {};
  return kindOf(game.blocks[cellAt(column, row)]) ?? {};
}

function isBlocked(game, x, y) {
  return kindAt(game, x, y - 0.001).solid || kindAt(game, x, y - HEIGHT).solid;
}

// ${say.move}
function move(game) {
  const front = game.x + Math.sign(game.speedX) * 0.1;
  if (isBlocked(game, front + game.speedX, game.y)) game.speedX *= -0.5;
  else game.x += game.speedX;

  game.speedY = Math.min(game.speedY + GRAVITY, 0.5);
  if (!isBlocked(game, game.x, game.y + game.speedY)) game.y += game.speedY;
  else if (game.speedY < 0) game.speedY = 0;
  else land(game);
}

function land(game) {
  game.y = Math.floor(game.y + game.speedY);
  game.speedY = 0;
  const ground = kindAt(game, game.x, game.y);
  if (!ground.slippery || Math.abs(game.speedX) < 0.01) game.ending = "rested";
}

// ${say.meet}
function meetCell(game) {
  const column = Math.floor(game.x);
  const row = Math.floor(game.y - HEIGHT / 2);
  const ring = ringAt(column, row);
  const cell = cellAt(column, row);
  if (ring === "victory") game.ending = "escaped";
  else if (ring === "defeat") game.ending = "fell";
  else if (kindOf(game.blocks[cell])) touch(game, cell);
}

// ${say.fly}
function fly(game, speedX, speedY) {
  game.speedX = speedX;
  game.speedY = speedY;
  game.ending = null;
  game.blocksBefore = [...game.blocks];
  game.path = [[game.x, game.y]];
  while (game.ending === null && game.path.length < 900) {
    move(game);
    meetCell(game);
    game.path.push([game.x, game.y]);
  }
}

function leap(game, angle, power) {
  const boost = kindAt(game, game.x, game.y).boost ?? 1;
  const speed = (0.037 + 0.0095 * power) * boost;
  const radians = (angle * Math.PI) / 180;
  game.leaps += 1;
  fly(game, speed * Math.sin(radians), -speed * Math.cos(radians));
}

// ${say.scene}
function scene(preview) {
  const ring = [];
  for (let row = -1; row <= ROWS; row++) {
    for (let column = -1; column <= COLUMNS; column++) {
      ring.push(ringAt(column, row));
    }
  }
  return { ...game, ring, preview };
}

// ${say.start}
export function start() {
  const level = readLevel(readNumbers(MAP) ?? []) ?? {};
  const blocks = Array.from(level.blocks ?? []);
  game = { blocks, x: level.column + 0.5, y: level.row + 1, leaps: 0, gems: 0 };
  fly(game, 0, 0);
  return scene(null);
}

// ${say.act}
export function act(input) {
  if (input.type === "again" || game.ending !== "rested") return start();
  if (input.type === "aim") {
    const copy = JSON.parse(JSON.stringify(game));
    leap(copy, input.angle, input.power);
    return scene(copy.path.slice(0, 28));
  }
  leap(game, input.angle, input.power);
  return scene(null);
}
`;

interface Part {
  readonly starter: string;
  readonly solution: string;
}

/** `around` is the code that both share, round the lines in which they differ. */
function part(around: (lines: string) => string, starter: string, solution: string): Part {
  return { starter: around(starter), solution: around(solution) };
}

const parts = (say: Comments) => ({
  numbers: part(
    (lines) => `// ${say.numbers}
function readNumbers(text) {
  const words = text.trim().split(/\\s+/);
${lines}
}
`,
    "  return words;",
    `  const numbers = [];
  for (const word of words) {
    numbers.push(Number(word));
  }
  return numbers;`,
  ),
  level: part(
    (lines) => `// ${say.level}
function readLevel(numbers) {
  return {
${lines}
  };
}
`,
    `    column: 10,
    row: 0,
    blocks: numbers,`,
    `    column: numbers[0],
    row: numbers[1],
    blocks: numbers.slice(2),`,
  ),
  cell: part(
    (lines) => `// ${say.cell}
function cellAt(column, row) {
${lines}
}
`,
    "  return column;",
    "  return row * COLUMNS + column;",
  ),
  ring: part(
    (lines) => `// ${say.ring}
function ringAt(column, row) {
${lines}
  return "sheet";
}
`,
    "",
    `  if (row >= ROWS) return "defeat";
  if (row < 0) return "victory";
  if (column < 0) return "victory";
  if (column >= COLUMNS) return "victory";`,
  ),
  kinds: part(
    (lines) => `// ${say.kinds}
const KINDS = {
  0: { solid: false }, // ${say.names[0]}
  1: { solid: true }, // ${say.names[1]}
${lines}
}
`,
    `};

function kindOf(code) {
  if (code === 1) return KINDS[1];
  return KINDS[0];`,
    `  3: { solid: true, slippery: true }, // ${say.names[2]}
  4: { solid: true, boost: 3.5 }, // ${say.names[3]}
};

function kindOf(code) {
  return KINDS[code];`,
  ),
  touch: part(
    (lines) => `// ${say.touch}
KINDS[6] = { onTouch: explode };
KINDS[7] = { onTouch: collect };

function explode(game, cell) {
  game.ending = "exploded";
}

function collect(game, cell) {
  game.gems = game.gems + 1;
${lines}
}
`,
    `}

function touch(game, cell) {
  const kind = kindOf(game.blocks[cell]);
`,
    `  game.blocks[cell] = 0;
}

function touch(game, cell) {
  const kind = kindOf(game.blocks[cell]);
  if (kind.onTouch) {
    kind.onTouch(game, cell);
  }`,
  ),
});

export const GIVEN: Dictionary<string> = { en: given(en), "pt-BR": given(pt) };
export const MAIN: Dictionary<string> = { en: main(en), "pt-BR": main(pt) };
export const PARTS = { en: parts(en), "pt-BR": parts(pt) };
