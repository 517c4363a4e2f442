import type { Translated } from "../core/errors.ts";
import type { helperSentences } from "../core/helperBoard.ts";

export const helperErrors: Translated<typeof helperSentences> = {
  "helper-view": ({ helper, value }) =>
    `${helper} precisa de view como primeiro argumento, e não de ${value}. Escreva ${helper}(view, …).`,
  "helper-other-game": ({ helper }) =>
    `${helper} é de outro jogo. O guia mostra as funções prontas deste aqui.`,
  "helper-cell": ({ helper, value, range }) =>
    `${helper} recebe uma casa do tabuleiro (${range}), e não ${value}.`,
  "helper-coordinate": ({ helper, value }) =>
    `${helper} recebe x e y como números inteiros, e não ${value}.`,
  "helper-step": ({ helper, value }) =>
    `${helper} recebe um passo, "U", "D", "L" ou "R", e não ${value}.`,
  "helper-mark": ({ helper, value }) => `${helper} recebe uma marca, "X" ou "O", e não ${value}.`,
};
