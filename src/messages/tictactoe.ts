import type { Translated } from "../core/errors.ts";
import type { tictactoeSentences } from "../games/tictactoe/errors.ts";
import type { Dictionary } from "./language.ts";

const en = {
  opponent: "Opponent",
  opponents: { medium: "Medium", best: "Unbeatable", person: "Two people" },
  you: "You",
  bot: "Bot",
  draws: "Draws",
  empty: "empty",
  yourTurn: (mark: string): string => `Your turn. You are ${mark}.`,
  turnOf: (mark: string): string => `${mark} to play.`,
  thinking: "The bot is thinking…",
  played: (mark: string, cell: string): string => `${mark} on ${cell}.`,
  youWon: "You won!",
  botWon: "The bot won",
  markWon: (mark: string): string => `${mark} won!`,
  drawn: "It's a draw",
  lineFromTo: (from: string, to: string): string => `A line from ${from} to ${to}.`,
  boardFull: "The board is full.",
  asGoodAsItGets: "Against this bot, nobody does better.",
  help: {
    goal: "Take turns to mark a cell. Three in a row, a column or a diagonal wins.",
    keyboard: "Arrows move, and Space or Enter marks. Or type the cell, such as B2.",
    pointer: "Click or tap a free cell.",
    gamepad: "The D-pad moves, and A marks.",
  },
};

const pt: typeof en = {
  opponent: "Adversário",
  opponents: { medium: "Médio", best: "Imbatível", person: "Duas pessoas" },
  you: "Você",
  bot: "Robô",
  draws: "Velhas",
  empty: "vazia",
  yourTurn: (mark) => `Sua vez. Você é o ${mark}.`,
  turnOf: (mark) => `Vez do ${mark}.`,
  thinking: "O robô está pensando…",
  played: (mark, cell) => `${mark} em ${cell}.`,
  youWon: "Você venceu!",
  botWon: "O robô venceu",
  markWon: (mark) => `Vitória do ${mark}!`,
  drawn: "Deu velha!",
  lineFromTo: (from, to) => `Linha de ${from} a ${to}.`,
  boardFull: "O tabuleiro encheu.",
  asGoodAsItGets: "Contra este robô, ninguém faz melhor.",
  help: {
    goal: "Cada um marca uma casa por vez. Três em linha, coluna ou diagonal vencem.",
    keyboard: "As setas movem, e Espaço ou Enter marca. Ou digite a casa, como B2.",
    pointer: "Clique ou toque em uma casa livre.",
    gamepad: "O direcional move, e A marca.",
  },
};

export const tictactoeMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

export const tictactoeErrors: Translated<typeof tictactoeSentences> = {
  "cell-taken": ({ cell }) => `A casa ${cell} já está ocupada.`,
  "line-too-long": ({ width, height, line }) =>
    `Uma linha de ${line} não cabe em um tabuleiro de ${width}×${height}.`,
};
