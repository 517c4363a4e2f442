/** In a mission, a bot that had to answer with a step did not. */
import type { Dictionary } from "../language.ts";

const en = {
  failed: (step: number): string => `At step ${step} the code stopped with an error.`,
  silent: (step: number): string => `At step ${step} your bot gave no answer.`,
  answered: (step: number, value: string): string =>
    `At step ${step} your bot answered ${value}, which is not a move.`,
  mustReturn: "Whichever way the code goes, it must reach a `return` with a move.",
  moves: 'The moves are `"U"` (up), `"D"` (down), `"L"` (left) and `"R"` (right).',
};

const pt: typeof en = {
  failed: (step) => `No passo ${step}, o código parou com um erro.`,
  silent: (step) => `No passo ${step}, seu robô não respondeu nada.`,
  answered: (step, value) => `No passo ${step}, seu robô respondeu ${value}, que não é uma jogada.`,
  mustReturn: "Aconteça o que acontecer, o código precisa chegar a um `return` com uma jogada.",
  moves: 'As jogadas são `"U"` (cima), `"D"` (baixo), `"L"` (esquerda) e `"R"` (direita).',
};

export const noStepMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
