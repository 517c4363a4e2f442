/** Batalha Naval, under the hood. What stands between backticks is shown as code. */
import { counted, type Dictionary } from "../../language.ts";

const placements = (count: number): string => counted(count, "placement", "placements");
const posicoes = (count: number): string => counted(count, "posição", "posições");

const en = {
  newSea: "New sea",
  placements,
  matrix: {
    title: "The sea is a matrix",
    lead: "A bot sees no waves, only rows and columns of numbers: a matrix. In memory the rows lie end to end in one list, counted from 0. Fire at the picture and watch the numbers. By touch, one tap aims and a second fires.",
    clear: "no ship afloat",
    unknown: "unknown",
    wound: "hit, and still afloat",
    water: "water",
    ship: "ship",
    entry: (cell: string, sum: string, number: number, meaning: string): string =>
      `${cell} is at \`${sum}\` in the list, and holds \`${number}\`: ${meaning}.`,
    peek: "Peek at the fleet",
  },
  click: {
    title: "From a click to a cell",
    lead: "A click is only a point on the screen, and the game has to work out which cell is under it. `floor` rounds down, and `%` is the remainder. Click or drag on the sea; then go to 3D and turn the sea under the pin.",
    board: "Board",
    looks: { flat: "Flat", solid: "3D" },
    pixels: "The click, in pixels from the top left:",
    button: (size: number): string =>
      `Each cell is a button ${size} pixels wide, and the browser finds which:`,
    split: "The game splits that button's number:",
    ray: "A ray leaves the camera through that pixel:",
    water: "It goes on until its height is 0, on the water:",
    floor: (half: number): string => `The sea's middle is 0, so add ${half} and round down:`,
    row: "row",
    column: "column",
    camera: "camera",
    direction: "ray",
    answer: (cell: string): string => `That is ${cell}.`,
    outside: "That is off the sea.",
    turn: "Turn",
    tilt: "Tilt",
    noSolid: "This browser cannot draw in 3D now, so the game uses the flat board.",
    notLoaded: "The 3D board could not be downloaded. Check the connection and reload the page.",
  },
  counting: {
    title: "Counting where ships fit",
    lead: "Lay a ship in every place where it could be, and each time add 1 to the cells under it. More placements cross the middle than a corner, so the middle gets hot. Count them all, then fire and see which ones a miss rules out.",
    next: "One more",
    run: "Count all",
    stop: "Stop",
    counted: "Counted",
    none: "Nothing is counted yet.",
    running: "Counting…",
    one: (number: number, ship: string, cells: string): string =>
      `Placement ${number}: the ${ship} adds 1 to ${cells}.`,
    all: (count: number): string => `${placements(count)} in all. This is a heat map. Now fire!`,
  },
  heatMap: {
    title: "From counts to the radar",
    lead: "Plain counting misses a clue: some ship must lie over each hit. The game's radar counts only the ways of placing the fleet that explain every hit, and turns them into chances. The larger the disc, the better the shot. Fire at either sea and compare.",
    plain: "Plain count",
    radar: "The game's radar",
    botFires: "Fire as the Admiral",
    compared: (cell: string, count: number, percent: number): string =>
      `${cell} is under ${placements(count)}, and the radar gives it a ${percent}% chance.`,
    caveat:
      "The radar is still an estimate: to be quick, it lets ships overlap away from the hits. And the largest disc, where the Admiral bot (`best` in the code) fires, is not always the likeliest cell, because the bot also weighs what a miss would rule out.",
  },
};

const pt: typeof en = {
  newSea: "Novo mar",
  placements: posicoes,
  matrix: {
    title: "O mar é uma matriz",
    lead: "Um robô não vê ondas, só linhas e colunas de números: uma matriz. Na memória, as linhas ficam uma atrás da outra, numa lista contada a partir do 0. Atire no desenho e veja os números. Com o dedo, um toque mira e outro atira.",
    clear: "sem navio à tona",
    unknown: "não se sabe",
    wound: "atingido, ainda à tona",
    water: "água",
    ship: "navio",
    entry: (cell, sum, number, meaning) =>
      `${cell} fica no lugar \`${sum}\` da lista e guarda \`${number}\`: ${meaning}.`,
    peek: "Espiar a frota",
  },
  click: {
    title: "Do clique à casa",
    lead: "Um clique é só um ponto na tela, e o jogo precisa descobrir que casa está embaixo. `floor` arredonda para baixo, e `%` é o resto da divisão. Clique ou arraste no mar; depois passe para o 3D e gire o mar sob o alfinete.",
    board: "Tabuleiro",
    looks: { flat: "Plano", solid: "3D" },
    pixels: "O clique, em pixels desde o canto:",
    button: (size) => `Cada casa é um botão de ${size} pixels, e o navegador descobre qual:`,
    split: "O jogo desmonta o número do botão:",
    ray: "Um raio sai da câmera por esse pixel:",
    water: "Ele segue até a altura 0, na água:",
    floor: (half) => `O meio do mar é 0, então some ${half} e arredonde para baixo:`,
    row: "linha",
    column: "coluna",
    camera: "câmera",
    direction: "raio",
    answer: (cell) => `É a casa ${cell}.`,
    outside: "Caiu fora do mar.",
    turn: "Girar",
    tilt: "Inclinar",
    noSolid:
      "Este navegador não consegue desenhar em 3D agora, então o jogo usa o tabuleiro plano.",
    notLoaded: "Não deu para baixar o tabuleiro 3D. Confira a conexão e recarregue a página.",
  },
  counting: {
    title: "Contando onde os navios cabem",
    lead: "Ponha um navio em cada posição em que ele poderia estar e, a cada vez, some 1 às casas embaixo dele. Passam mais posições pelo meio do que pelos cantos, por isso o meio esquenta. Conte todas, depois atire e veja quais um tiro na água elimina.",
    next: "Mais uma",
    run: "Contar todas",
    stop: "Parar",
    counted: "Contadas",
    none: "Nada foi contado ainda.",
    running: "Contando…",
    one: (number, ship, cells) => `Posição ${number}: o ${ship} soma 1 em ${cells}.`,
    all: (count) => `${posicoes(count)} ao todo. Isto é um mapa de calor. Agora atire!`,
  },
  heatMap: {
    title: "Da contagem ao radar",
    lead: "A contagem simples ignora uma pista: em cada acerto tem de haver um navio. O radar do jogo só conta os jeitos de pôr a frota que explicam todos os acertos, e transforma isso em chances. Quanto maior o círculo, melhor o tiro. Atire em qualquer um dos mares e compare.",
    plain: "Contagem simples",
    radar: "O radar do jogo",
    botFires: "Atirar como o Almirante",
    compared: (cell, count, percent) =>
      `${cell} aparece em ${posicoes(count)}, e o radar dá ${percent}% de chance.`,
    caveat:
      "O radar ainda é uma estimativa: para ser rápido, deixa os navios se sobreporem longe dos acertos. E o maior círculo, onde atira o robô Almirante (`best`, no código), nem sempre é a casa mais provável, porque o robô também leva em conta o que um tiro na água eliminaria.",
  },
};

export const battleshipLessonMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
