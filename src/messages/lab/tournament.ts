/** The frame of the tournament's page, and its choices. */
import type { Dictionary } from "../language.ts";

const en = {
  title: "Class tournament",
  handOut: "Hand out",
  bots: "Bots",
  run: "Run",
  show: "Show",

  game: "Game",
  setup: "Setup",
  level: "Level",
  chosenLevel: "The level chosen earlier",
  rounds: "Rounds of the league",
  aboutRounds: (seats: number): string => {
    if (seats === 1) return "In a round, every bot plays alone, and all get the same board.";
    if (seats === 2) return "In a round, every bot meets every other. They swap sides in the next.";
    return `In a round, every bot plays ${seats} matches, at tables of ${seats}.`;
  },
  knockout: "Knockout",
  knockoutOf: (size: number): string => (size === 0 ? "None" : `Among the best ${size}`),
  seed: "Seed",
  drawSeed: "Draw another seed",
  drawWord: "Draw",
  aboutSeed: "The same bots and seed give the same results.",
  outOfRange: (label: string, least: number, most: number): string =>
    `${label}: type a whole number from ${least} to ${most}.`,
  denyBuiltIns: "Deny pupils the built-in bots",
  aboutDenying: "A bot that asks a built-in bot or the solver for its move loses the match.",
};

const pt: typeof en = {
  title: "Torneio da turma",
  handOut: "Distribuir",
  bots: "Robôs",
  run: "Disputar",
  show: "Mostrar",

  game: "Jogo",
  setup: "Tipo de partida",
  level: "Fase",
  chosenLevel: "A fase escolhida antes",
  rounds: "Rodadas da liga",
  aboutRounds: (seats) => {
    if (seats === 1) return "Em cada rodada, cada robô joga sozinho, e todos no mesmo tabuleiro.";
    if (seats === 2)
      return "Em cada rodada, todos jogam contra todos. Na seguinte, trocam de lado.";
    return `Em cada rodada, cada robô joga ${seats} partidas, em mesas de ${seats}.`;
  },
  knockout: "Mata-mata",
  knockoutOf: (size) => (size === 0 ? "Nenhum" : `Entre os ${size} melhores`),
  seed: "Semente",
  drawSeed: "Sortear outra semente",
  drawWord: "Sortear",
  aboutSeed: "Os mesmos robôs com a mesma semente dão os mesmos resultados.",
  outOfRange: (label, least, most) => `${label}: digite um número inteiro de ${least} a ${most}.`,
  denyBuiltIns: "Proibir que os alunos usem os robôs prontos",
  aboutDenying: "O robô que pedir a jogada a um robô pronto ou ao solucionador perde a partida.",
};

export const tournamentMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
