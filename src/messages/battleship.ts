import type { Translated } from "../core/errors.ts";
import type { battleshipSentences } from "../games/battleship/errors.ts";
import { counted, type Dictionary } from "./language.ts";

const en = {
  ships: {
    boat: "Boat",
    carrier: "Carrier",
    destroyer: "Destroyer",
    submarine: "Submarine",
    battleship: "Battleship",
  },
  answers: { water: "water", hit: "hit", sunk: "sunk" },
  empty: "empty",
  enemySea: "The enemy's sea",
  enemyFleet: "The enemy's fleet",
  length: (cells: number): string => `${cells} cells long`,
  shots: "Shots",
  afloat: "Afloat",
  shotCount: (shots: number): string => counted(shots, "shot", "shots"),
  fire: "Fire",
  fireAt: (cell: string): string => `Fire at ${cell}`,
  homeView: "Reset view",
  giveUp: "Give up",
  opening: "Where is the fleet hiding?",
  typed: (letter: string): string => `${letter}_ Now the digit.`,
  missed: (cell: string): string => `${cell}: water.`,
  hit: (cell: string): string => `${cell}: a hit!`,
  sank: (cell: string, ship: string): string => `${cell}: you sank the ${ship}!`,
  repeated: (cell: string): string => `You already fired at ${cell}.`,
  won: "Fleet sunk!",
  tally: (shots: number, percent: number): string => `${shots} shots, ${percent}% on target.`,
  gaveUp: "You gave up",
  escaped: (ships: number): string => `${counted(ships, "ship", "ships")} got away.`,
  help: {
    goal: "Ships are hidden in the sea, across or down, and may touch. Sink them all in as few shots as you can. A blue X is water; a red X on a burst is a hit.",
    keyboard: "Click a cell, or type it: C5. Arrows aim, Space fires.",
    pointer: "Touch a cell to aim, and again to fire.",
    gamepad: "The D-pad aims, A fires, and B resets the view.",
    more: [
      "Drag to turn the board, and pinch or scroll to zoom. On a keyboard, X, Y and Z turn it (back, with Shift), + and − zoom, and Esc resets the view.",
      "A mouse fires with one click. So does a finger, where the cells are large.",
    ],
  },
};

export type BattleshipTexts = typeof en;

const pt: BattleshipTexts = {
  ships: {
    boat: "Bote",
    carrier: "Carrier",
    destroyer: "Destroyer",
    submarine: "Submarino",
    battleship: "Encouraçado",
  },
  answers: { water: "água", hit: "acerto", sunk: "afundado" },
  empty: "vazia",
  enemySea: "Mar inimigo",
  enemyFleet: "Frota inimiga",
  length: (cells) => `${cells} casas`,
  shots: "Tiros",
  afloat: "Navios",
  shotCount: (shots) => counted(shots, "tiro", "tiros"),
  fire: "Fogo",
  fireAt: (cell) => `Fogo em ${cell}`,
  homeView: "Vista inicial",
  giveUp: "Desistir",
  opening: "Onde a frota se escondeu?",
  typed: (letter) => `${letter}_ Agora o número.`,
  missed: (cell) => `${cell}: água.`,
  hit: (cell) => `${cell}: acertou!`,
  sank: (cell, ship) => `${cell}: afundou o ${ship}!`,
  repeated: (cell) => `Você já atirou em ${cell}.`,
  won: "Frota afundada!",
  tally: (shots, percent) => `${shots} tiros, ${percent}% no alvo.`,
  gaveUp: "Você desistiu",
  escaped: (ships) => `${counted(ships, "navio escapou", "navios escaparam")}.`,
  help: {
    goal: "Há navios escondidos no mar, na horizontal ou na vertical, e eles podem se encostar. Afunde todos com o mínimo de tiros. X azul é água; X vermelho sobre uma explosão é acerto.",
    keyboard: "Clique na casa ou digite: C5. Setas miram, Espaço atira.",
    pointer: "Toque para mirar, e de novo para atirar.",
    gamepad: "O direcional mira, A atira e B volta à vista inicial.",
    more: [
      "Arraste para girar o tabuleiro, e use dois dedos ou a rodinha para dar zoom. No teclado, X, Y e Z giram (com Shift, ao contrário), + e − dão zoom e Esc volta à vista inicial.",
      "Com o mouse, um clique já atira. Com o dedo também, se as casas forem grandes.",
    ],
  },
};

export const battleshipMessages: Dictionary<BattleshipTexts> = { en, "pt-BR": pt };

export const battleshipErrors: Translated<typeof battleshipSentences> = {
  "shot-repeated": ({ cell }) => pt.repeated(cell),
  "fleet-not-placed": ({ example }) => `Posicione sua frota antes de atirar, assim: ${example}.`,
  "fleet-already-placed": () => "Os navios já estão no mar. Atire em uma casa, como C5.",
  "fleet-wrong-size": ({ expected, found }) => `Esta frota tem ${expected} navios, e não ${found}.`,
  "ship-off-board": ({ ship, cell }) =>
    `O ${pt.ships[ship]} não cabe em ${cell}: ficaria para fora do mar.`,
  "ships-overlap": ({ ship, other, cell }) =>
    `O ${pt.ships[ship]} ficaria em cima do ${pt.ships[other]} em ${cell}.`,
  "ships-touch": ({ ship, other }) =>
    `O ${pt.ships[ship]} encostaria no ${pt.ships[other]}. Nesta partida os navios não podem se encostar, nem pelo canto.`,
};
