import { counted, type Dictionary } from "./language.ts";

const englishApples = (count: number): string => counted(count, "apple", "apples");
const portugueseApples = (count: number): string => counted(count, "maçã", "maçãs");

const en = {
  apples: "Apples",
  score: englishApples,
  start: "Start",
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  toStart: {
    keyboard: "Press an arrow to start.",
    mouse: "Click where you want to go.",
    touch: "Swipe to start.",
    gamepad: "Press a direction to start.",
  },
  takeYourTime: "The snake can wait.",
  getReady: "Get ready…",
  eatApples: "Go for the apple!",
  toRecord: (count: number): string => `${englishApples(count)} to a new record.`,
  pastRecord: "You are past your record!",
  crashes: { edge: "You hit the fence", wall: "You hit a wall", self: "You bit yourself" },
  filled: "You filled the board!",
  ate: (count: number): string =>
    count === 0 ? "No apples this time." : `You ate ${englishApples(count)}.`,
  directions: { U: "up", R: "right", D: "down", L: "left" },
  turned: (way: string): string => `Going ${way}.`,
  head: (row: number, column: number, way: string): string =>
    `Snake at row ${row}, column ${column}, going ${way}.`,
  appleAt: (route: string): string => `Apple: ${route}.`,
  help: {
    goal: "Eat apples to grow, and keep clear of the fence and of yourself. Fill the board to win.",
    keyboard: "Arrows or WASD turn. Space or P pauses.",
    pointer: "Swipe anywhere to turn. With a mouse, click on the side to turn to.",
    gamepad: "The D-pad or the stick turns, and Y pauses.",
    more: [
      "Two quick turns both count, so a tight U-turn is safe. You can chain swipes without lifting your finger.",
    ],
  },
};

const pt: typeof en = {
  apples: "Maçãs",
  score: portugueseApples,
  start: "Começar",
  pause: "Pausar",
  resume: "Continuar",
  paused: "Em pausa",
  toStart: {
    keyboard: "Aperte uma seta para começar.",
    mouse: "Clique aonde quer ir.",
    touch: "Deslize o dedo para começar.",
    gamepad: "Use o direcional para começar.",
  },
  takeYourTime: "A cobrinha espera.",
  getReady: "Prepare-se…",
  eatApples: "Vá atrás da maçã!",
  toRecord: (count) => `Mais ${portugueseApples(count)} para o recorde.`,
  pastRecord: "Você já passou do recorde!",
  crashes: { edge: "Bateu na cerca", wall: "Bateu no muro", self: "Você se mordeu" },
  filled: "Encheu o tabuleiro!",
  ate: (count) =>
    count === 0 ? "Nenhuma maçã desta vez." : `Você comeu ${portugueseApples(count)}.`,
  directions: { U: "para cima", R: "para a direita", D: "para baixo", L: "para a esquerda" },
  turned: (way) => `Indo ${way}.`,
  head: (row, column, way) => `Cobrinha na linha ${row}, coluna ${column}, indo ${way}.`,
  appleAt: (route) => `Maçã: ${route}.`,
  help: {
    goal: "Coma maçãs para crescer, sem bater na cerca nem se morder. Vence quem enche o tabuleiro.",
    keyboard: "As setas ou WASD viram. Espaço ou P pausa.",
    pointer: "Deslize em qualquer lugar para virar. Com o mouse, clique aonde quer ir.",
    gamepad: "O direcional ou o analógico vira, e Y pausa.",
    more: [
      "Duas curvas rápidas valem, uma depois da outra: dá para fazer meia-volta sem medo. Também dá para emendar os gestos sem tirar o dedo da tela.",
    ],
  },
};

export const snakeMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
