/** What `recreio play` says about this game. */
import type { Dictionary } from "../../language.ts";

const en = {
  length: "Length",
  health: "Health",
  start: "start",
  toStart: (snake: string): string => `You are ${snake}. Press an arrow to start.`,
  allToStart: "It starts when everyone has pressed a direction.",
  paused: "Paused",
  allToResume: "It goes on when everyone has pressed a direction.",
  goal: "Eat to stay alive, and be the last one left.",
  botsPlayOn: "The bots play on.",
  opponents: "Against whom?",
  people: "People at this keyboard",
  howMany: "How many snakes?",
};

const pt: typeof en = {
  length: "Tamanho",
  health: "Energia",
  start: "começar",
  toStart: (snake) => `Você é a ${snake}. Aperte uma seta para começar.`,
  allToStart: "Começa quando todos apertarem uma direção.",
  paused: "Pausado",
  allToResume: "Continua quando todos apertarem uma direção.",
  goal: "Coma para não morrer de fome, e seja a última a sobrar.",
  botsPlayOn: "Os robôs continuam.",
  opponents: "Contra quem?",
  people: "Pessoas neste teclado",
  howMany: "Quantas cobras?",
};

export const snakeBattleTerminalMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
