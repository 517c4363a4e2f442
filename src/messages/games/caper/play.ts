import type { Translated } from "../../../core/errors.ts";
import type { BlockName, EventKind } from "../../../games/caper/blocks.ts";
import type { caperSentences } from "../../../games/caper/errors.ts";
import { CELL_COUNT, COLUMNS, ROWS } from "../../../games/caper/level.ts";
import { counted, type Dictionary } from "../../language.ts";

const en = {
  leaps: "Leaps",
  leapCount: (count: number): string => counted(count, "leap", "leaps"),
  power: "Power",
  exit: "exit",
  key: "key",
  wholeLevel: "See all",
  angle: (degrees: number): string =>
    degrees === 0 ? "Straight up" : `${Math.abs(degrees)}° ${degrees < 0 ? "left" : "right"}`,

  sheet: `A sheet of ${COLUMNS} columns and ${ROWS} rows.`,
  place: (column: number, row: number): string => `The Traço is at column ${column}, row ${row}.`,
  exitAt: (edge: string, from: number, to: number): string =>
    `Exit at the ${edge}, ${edge === "top" ? "columns" : "rows"} ${from} to ${to}.`,
  landedOn: {
    stone: "Landed on stone.",
    rock: "Landed on a rock.",
    ice: "Stopped on ice.",
    spring: "Landed on a spring.",
    glue: "Landed on top of glue.",
    door: "Landed on a door.",
  } as Partial<Record<BlockName, string>>,
  events: {
    crumbled: "The rock crumbled.",
    bounced: "Hit a wall.",
    bumped: "Hit the ceiling.",
    slid: "Slid on ice.",
    clung: "Stuck to glue.",
    collected: "Took a gem.",
    unlocked: "Took a key.",
    opened: "The doors opened.",
  } as Partial<Record<EventKind, string>>,

  escaped: "Off the page!",
  escapedIn: (leaps: string): string => `The Traço got out in ${leaps}.`,
  exploded: { title: "Boom!", detail: "The Traço touched a bomb." },
  fell: { title: "What a fall!", detail: "The Traço dropped off the bottom of the sheet." },
  tryAgain: "Try again",
  changeTraco: "Change the Traço",
  pastLevels: {
    nameless: "A level",
    redrawn: "earlier version",
    deleted: "deleted",
    shared: "shared",
  },
  powerByKeys: "Power, by keys or gamepad",
  powerChoices: { hold: "Hold to charge", steps: "Up and down" },
  helpWithSteps: {
    keyboard: "← → aim, ↑ ↓ set the power, and Space leaps.",
    gamepad: "The D-pad aims and sets the power, and A leaps.",
  },
  help: {
    goal: "The Traço is a pen stroke that can only leap. Get it off the sheet by the top or a side, in as few leaps as you can. Bombs and the bottom edge end the game.",
    keyboard: "← → aim. Hold Space to charge, and let go to leap.",
    pointer: "Drag back from anywhere, like a slingshot, and let go.",
    gamepad: "The D-pad aims. Hold A to charge, and let go to leap.",
    more: [
      "A leap from a spring is much faster. Walls bounce the Traço back.",
      "To call a leap off, press Esc or B, or drag back to where you began. A press during a leap skips to its end.",
    ],
  },
  labTopic: "A level made of numbers, and a solver that tries every leap.",
  scoreTitle: "Leaps to win",
  leapt: (angle: number, power: number): string => `Angle ${angle}°, power ${power}`,
  replayEnds: { escaped: "Escaped", fell: "Fell", exploded: "Blew up", rested: "Stopped" },
};

const pt: typeof en = {
  leaps: "Saltos",
  leapCount: (count) => counted(count, "salto", "saltos"),
  power: "Força",
  exit: "saída",
  key: "chave",
  wholeLevel: "Ver tudo",
  angle: (degrees) =>
    degrees === 0 ? "Para cima" : `${Math.abs(degrees)}° à ${degrees < 0 ? "esquerda" : "direita"}`,

  sheet: `Uma folha de ${COLUMNS} colunas e ${ROWS} linhas.`,
  place: (column, row) => `O Traço está na coluna ${column}, linha ${row}.`,
  exitAt: (edge, from, to) =>
    edge === "top"
      ? `Saída por cima, nas colunas ${from} a ${to}.`
      : `Saída à ${edge === "left" ? "esquerda" : "direita"}, nas linhas ${from} a ${to}.`,
  landedOn: {
    stone: "Pousou na pedra.",
    rock: "Pousou no barro.",
    ice: "Parou no gelo.",
    spring: "Pousou em uma mola.",
    glue: "Pousou em cima da cola.",
    door: "Pousou em uma porta.",
  },
  events: {
    crumbled: "O barro desmoronou.",
    bounced: "Bateu na parede.",
    bumped: "Bateu no teto.",
    slid: "Deslizou no gelo.",
    clung: "Grudou na cola.",
    collected: "Pegou uma joia.",
    unlocked: "Pegou uma chave.",
    opened: "As portas se abriram.",
  },

  escaped: "Fugiu da folha!",
  escapedIn: (leaps) => `O Traço escapou em ${leaps}.`,
  exploded: { title: "Cabum!", detail: "O Traço encostou em uma bomba." },
  fell: { title: "Que tombo!", detail: "O Traço caiu para fora da folha." },
  tryAgain: "Tentar de novo",
  changeTraco: "Mudar o Traço",
  pastLevels: {
    nameless: "Uma fase",
    redrawn: "versão anterior",
    deleted: "excluída",
    shared: "compartilhada",
  },
  powerByKeys: "Força, no teclado ou no controle",
  powerChoices: { hold: "Segurar", steps: "Cima e baixo" },
  helpWithSteps: {
    keyboard: "← → miram, ↑ ↓ ajustam a força e Espaço salta.",
    gamepad: "O direcional mira e ajusta a força, e A salta.",
  },
  help: {
    goal: "O Traço é um risco de caneta que só sabe saltar. Escape da folha por cima ou pelos lados, com o mínimo de saltos. As bombas e a borda de baixo acabam com o jogo.",
    keyboard: "← → miram. Segure Espaço e solte para saltar.",
    pointer: "Puxe de qualquer lugar, como um estilingue, e solte.",
    gamepad: "O direcional mira. Segure A e solte para saltar.",
    more: [
      "De cima de uma mola, o salto sai muito mais rápido. As paredes rebatem o Traço.",
      "Para desistir de um salto, aperte Esc ou B, ou arraste de volta ao ponto de partida. Um toque durante o salto adianta até o fim dele.",
    ],
  },
  labTopic: "Uma fase feita de números, e um solucionador que tenta cada salto.",
  scoreTitle: "Saltos até vencer",
  leapt: (angle, power) => `Ângulo ${angle}°, força ${power}`,
  replayEnds: { escaped: "Escapou", fell: "Caiu", exploded: "Explodiu", rested: "Parou" },
};

export const caperMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

export const caperErrors: Translated<typeof caperSentences> = {
  "angle-invalid": ({ value, widest, step }) =>
    `O ângulo vai de -${widest} a ${widest}, de ${step} em ${step}, e não pode ser ${value}.`,
  "power-invalid": ({ value, full }) => `A força vai de 1 a ${full}, e não pode ser ${value}.`,

  "map-invalid": ({ value }) => `Uma fase é lida de um texto ou de bytes, e não de ${value}.`,
  "map-too-large": ({ kibibytes }) => `O arquivo de uma fase tem no máximo ${kibibytes} KiB.`,
  "map-not-text": () =>
    "Não dá para ler isto como texto. Salve a fase como texto simples ou CSV, em UTF-8.",
  "map-empty": () => "A fase está vazia: não há nenhuma linha de números.",
  "map-not-a-number": ({ line, value }) => `Linha ${line}: ${value} não é um número inteiro.`,
  "map-unknown-block": ({ line, value }) =>
    `Linha ${line}: não existe o bloco ${value}. Os códigos vão de 0 a 9.`,
  "map-row-length": ({ line, row, count }) =>
    `Linha ${line}: a fileira ${row} deveria ter ${COLUMNS} blocos, mas tem ${count}.`,
  "map-row-count": ({ count }) => `Uma fase tem ${ROWS} fileiras de blocos, mas esta tem ${count}.`,
  "map-number-count": ({ count, expected }) =>
    `Uma fase tem ${expected} números (o início e depois os blocos), mas esta tem ${count}.`,
  "map-start-missing": ({ line }) =>
    `Linha ${line}: falta o início. A coluna e a fileira dele vêm antes dos blocos.`,
  "map-start-off-sheet": ({ line, column, row }) =>
    `Linha ${line}: o início (coluna ${column}, fileira ${row}) fica fora da folha. ` +
    `As colunas vão de 0 a ${COLUMNS - 1}, e as fileiras, de 0 a ${ROWS - 1}.`,
  "map-start-blocked": ({ line, column, row }) =>
    `Linha ${line}: o início (coluna ${column}, fileira ${row}) fica dentro de um bloco sólido ou de uma bomba.`,
  "level-invalid": ({ value }) =>
    `Uma fase tem um início e ${CELL_COUNT} códigos de bloco, como parseMap devolve; ${value} não tem.`,
};
