/** What the missions of "your first bot" share: the shape of their code, and how a run is told. */
import { counted, type Dictionary } from "../../../language.ts";

export interface GardenTexts {
  readonly title: string;
  readonly goal: string;
  readonly idea: readonly (string | { readonly code: string })[];
  readonly hints: readonly string[];
  /** Said when the snake misses the apple, and no slip explains it. */
  readonly advice: string;
  readonly starter: string;
  readonly solution: string;
}

export const MOVES = '  const moves = ["U", "R", "D", "L"];';

/** A whole bot file. `memory` is a line that stands above the bot. */
export function botFile(helpers: string, body: string, memory?: string): string {
  const parts = [
    `import { ${helpers} } from "recreio";`,
    memory,
    `export default function bot(view) {\n${body}\n}\n`,
  ];
  return parts.filter((part) => part !== undefined).join("\n\n");
}

const en = {
  board: (number: number): string => `Board ${number}`,
  won: "done",
  lost: "failed",
  steps: (steps: number, limit: number): string => `Steps: ${steps} of ${limit}`,
  asked: (number: number, count: number): string =>
    count > 1 ? `Your bot played board ${number} of ${count}.` : "Your bot played the board.",
  expected: (apples: number, limit: number): string =>
    `The snake eats ${apples > 1 ? `all ${apples} apples` : "the apple"} within ${limit} steps.`,
  ways: { U: "up", D: "down", L: "left", R: "right" },
  obstacles: { edge: "the fence", wall: "a wall", self: "its own body" },
  crashed: (step: number, way: string, obstacle: string): string =>
    `At step ${step} it went ${way} and hit ${obstacle}.`,
  wandered: (limit: number, left: number): string =>
    `After ${limit} steps it still had ${counted(left, "apple", "apples")} to eat.`,
  reversed: (step: number, move: string): string =>
    `At step ${step} your bot answered ${move}, but a snake cannot turn straight back, so it went on.`,
};

const pt: typeof en = {
  board: (number) => `Tabuleiro ${number}`,
  won: "deu certo",
  lost: "deu errado",
  steps: (steps, limit) => `Passos: ${steps} de ${limit}`,
  asked: (number, count) =>
    count > 1
      ? `Seu robô jogou no tabuleiro ${number} de ${count}.`
      : "Seu robô jogou no tabuleiro.",
  expected: (apples, limit) =>
    `A cobra come ${apples > 1 ? `as ${apples} maçãs` : "a maçã"} em até ${limit} passos.`,
  ways: { U: "para cima", D: "para baixo", L: "para a esquerda", R: "para a direita" },
  obstacles: { edge: "na cerca", wall: "num muro", self: "no próprio corpo" },
  crashed: (step, way, obstacle) => `No passo ${step}, ela foi ${way} e bateu ${obstacle}.`,
  wandered: (limit, left) =>
    `Depois de ${limit} passos, ainda faltava comer ${counted(left, "maçã", "maçãs")}.`,
  reversed: (step, move) =>
    `No passo ${step} seu robô respondeu ${move}, mas cobra não anda de ré, então ela seguiu em frente.`,
};

export const gardenMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
