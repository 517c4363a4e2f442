import type { Translated } from "../../../core/errors.ts";
import type { Mistake, Reason } from "../../../games/tictactoe/coach.ts";
import type { Verdict } from "../../../games/tictactoe/engine/judge.ts";
import type { tictactoeSentences } from "../../../games/tictactoe/errors.ts";
import { usualBotNames } from "../../botNames.ts";
import { counted, type Dictionary } from "../../language.ts";

type AboutCell = (cell: string) => string;

const en = {
  board: "Board",
  boards: { classic: "3×3", four: "5×5", five: "15×15", custom: "Custom" },
  custom: {
    width: "Columns",
    height: "Rows",
    line: "In a line",
  },
  opponent: "Opponent",
  opponents: { ...usualBotNames.en, hard: "Hard", expert: "Expert", person: "Two people" },
  starter: "Who starts",
  starters: { alternate: "Take turns", player: "You", opponent: "The bot" },
  startersOfTwo: { alternate: "Take turns", player: "Player 1", opponent: "Player 2" },
  inALine: (marks: number): string => `${marks} in a line`,

  person: (number: number, mark: string): string => `Player ${number}: ${mark}`,
  draws: "Draws",
  movesLeft: "Moves left",
  empty: "empty",
  lastMove: "last move",
  yourTurn: (mark: string): string => `Your turn. You are ${mark}.`,
  turnOf: (person: string): string => `${person} to play.`,
  markAt: (mark: string, cell: string): string => `Mark ${mark} on ${cell}`,
  played: (mark: string, cell: string): string => `${mark} on ${cell}.`,
  backTo: (marks: number): string => `The board now has ${counted(marks, "mark", "marks")}.`,

  markWon: (mark: string): string => `${mark} won!`,
  drawn: "It's a draw",
  lineFromTo: (from: string, to: string): string => `A line from ${from} to ${to}.`,
  boardFull: "The board is full.",
  asGoodAsItGets: "Against this bot, nobody does better.",
  notTallied: "Played with help, so it is not tallied.",

  coach: "Coach",
  hintButton: "Hint",
  hint: "the hint",
  review: "Review",
  theMistake: "the move that lost",
  coachThinking: "The coach is thinking…",
  results: { win: "wins", draw: "draws", loss: "loses", unknown: "unproved" },
  verdict(verdict: Verdict): string {
    if (!("moves" in verdict)) return verdict.result === "draw" ? "draws" : "nothing proved";
    const moves = `${verdict.exact ? "in" : "in at most"} ${counted(verdict.moves, "move", "moves")}`;
    return `${verdict.result === "win" ? "wins" : "loses"} ${moves}`;
  },
  legends: {
    exact: "With best play, +2 wins in two moves, −2 loses in two, and = draws.",
    partial: "Proved: +3 wins, and −3 loses, in at most three moves. Of ? nothing is proved.",
    nothingProved: "The coach has proved nothing about any move here.",
  },
  reasons: {
    wins: (cell) => `${cell} completes your line and wins.`,
    blocks: (cell) => `${cell} blocks a line that is one mark from done.`,
    forks: (cell) => `${cell} makes a fork: two ways to win, and only one can be blocked.`,
    stopsFork: (cell) => `${cell} stops a fork, which would threaten you in two places at once.`,
    forcesWin: (cell) => `${cell} leads to a win that no defence can stop.`,
    threatens: (cell) => `${cell} threatens to win, so the reply is forced.`,
    draws: (cell) => `${cell} is sure of a draw, whatever the reply.`,
    holdsOut: (cell) => `Every move loses to best play, so try ${cell} and hope for a slip.`,
    estimate: (cell) => `${cell} looks strongest, but that is an estimate and not a proof.`,
  } as Record<Reason, AboutCell>,
  mistakes: {
    proved: (cell) => `${cell} was the move that lost. Try another from here.`,
    unproved: (cell) => `${cell} is proved to lose. Try another; none is proved safe.`,
    hopeless: (cell) => `At ${cell} the game was already lost to best play. Try for a slip.`,
  } as Record<Mistake["kind"], AboutCell>,

  goal: (line: number): string =>
    `Take turns to mark a cell. The first with ${line} in a row, a column or a diagonal wins.`,
  help: {
    keyboard: "Arrows move, and Space or Enter marks. Or type the cell, such as B2.",
    pointer: "Tap a free cell. If cells are small, tap to aim and then confirm.",
    mouse: "Click a free cell.",
    gamepad: "The D-pad moves, A marks, and Y gives a hint.",
    more: [
      "The coach marks what each free cell leads to. After a loss, Review goes to the move that lost. Ctrl+Z undoes, Ctrl+Y redoes, and ? gives a hint. A game with any of these is not tallied.",
    ],
  },
  tapOnce: "Tap a free cell.",
  tapTwice: "Tap a cell to aim, and again to mark it.",
  helpWithoutCoach: { gamepad: "The D-pad moves, and A marks." },
  labTopic: "A board in eighteen bits, and why the best bot cannot lose.",
  replay: {
    marked: (mark: string, cell: string): string => `${mark} on ${cell}`,
    drawn: "A draw",
    lostTo: (name: string, line: number): string => `${name} got ${line} in a line first`,
  },
};

const pt: typeof en = {
  board: "Tabuleiro",
  boards: { classic: "3×3", four: "5×5", five: "15×15", custom: "Outro" },
  custom: {
    width: "Colunas",
    height: "Linhas",
    line: "Para vencer",
  },
  opponent: "Adversário",
  opponents: {
    ...usualBotNames["pt-BR"],
    hard: "Difícil",
    expert: "Craque",
    person: "Duas pessoas",
  },
  starter: "Quem começa",
  starters: { alternate: "Revezar", player: "Você", opponent: "O robô" },
  startersOfTwo: { alternate: "Revezar", player: "Jogador 1", opponent: "Jogador 2" },
  inALine: (marks) => `${marks} em linha`,

  person: (number, mark) => `Jogador ${number}: ${mark}`,
  draws: "Velha",
  movesLeft: "Jogadas restantes",
  empty: "vazia",
  lastMove: "última jogada",
  yourTurn: (mark) => `Sua vez. Você é o ${mark}.`,
  turnOf: (person) => `Vez do ${person}.`,
  markAt: (mark, cell) => `Marcar ${mark} em ${cell}`,
  played: (mark, cell) => `${mark} em ${cell}.`,
  backTo: (marks) => `O tabuleiro agora tem ${counted(marks, "marca", "marcas")}.`,

  markWon: (mark) => `Vitória do ${mark}!`,
  drawn: "Deu velha!",
  lineFromTo: (from, to) => `Linha de ${from} a ${to}.`,
  boardFull: "O tabuleiro encheu.",
  asGoodAsItGets: "Contra este robô, ninguém faz melhor.",
  notTallied: "Partida com ajuda: não entra no placar.",

  coach: "Técnico",
  hintButton: "Dica",
  hint: "a dica",
  review: "Revisar",
  theMistake: "a jogada que custou o jogo",
  coachThinking: "O técnico está pensando…",
  results: { win: "vence", draw: "empata", loss: "perde", unknown: "sem prova" },
  verdict(verdict) {
    if (!("moves" in verdict)) return verdict.result === "draw" ? "empata" : "nada provado";
    const moves = `${verdict.exact ? "em" : "em até"} ${counted(verdict.moves, "jogada", "jogadas")}`;
    return `${verdict.result === "win" ? "vence" : "perde"} ${moves}`;
  },
  legends: {
    exact: "Sem ninguém errar, +2 vence em duas jogadas, −2 perde em duas e = empata.",
    partial: "Provado: +3 vence, e −3 perde, em até três jogadas. Onde há ?, nada foi provado.",
    nothingProved: "Aqui o técnico não provou nada sobre nenhuma jogada.",
  },
  reasons: {
    wins: (cell) => `${cell} completa sua linha e vence.`,
    blocks: (cell) => `${cell} bloqueia uma linha quase completa.`,
    forks: (cell) => `${cell} cria uma ameaça dupla: só dá para bloquear uma das duas.`,
    stopsFork: (cell) => `${cell} impede que o adversário crie uma ameaça dupla.`,
    forcesWin: (cell) => `${cell} leva a uma vitória que nenhuma defesa evita.`,
    threatens: (cell) => `${cell} ameaça vencer, e obriga o adversário a bloquear.`,
    draws: (cell) => `${cell} garante o empate, seja qual for a resposta.`,
    holdsOut: (cell) => `Se o adversário não errar, tudo perde; tente ${cell} e torça.`,
    estimate: (cell) => `${cell} parece a mais forte, mas é um palpite, não uma prova.`,
  },
  mistakes: {
    proved: (cell) => `Jogar em ${cell} custou o jogo. Tente outra casa.`,
    unproved: (cell) => `Está provado que ${cell} perde. Tente outra casa: talvez ela salve.`,
    hopeless: (cell) => `Em ${cell} o jogo já estava perdido. Só um erro do adversário salvaria.`,
  },

  goal: (line) =>
    `Cada um marca uma casa por vez. Vence quem fizer ${line} em linha, coluna ou diagonal.`,
  help: {
    keyboard: "As setas movem, e Espaço ou Enter marca. Ou digite a casa, como B2.",
    pointer: "Toque em uma casa livre. Se for pequena, mire e depois confirme.",
    mouse: "Clique em uma casa livre.",
    gamepad: "O direcional move, A marca e Y dá uma dica.",
    more: [
      "O técnico mostra aonde leva cada casa livre. Depois de uma derrota, Revisar volta à jogada que custou o jogo. Ctrl+Z desfaz, Ctrl+Y refaz e ? dá uma dica. Partida com qualquer uma dessas ajudas não entra no placar.",
    ],
  },
  tapOnce: "Toque em uma casa livre.",
  tapTwice: "Toque para mirar, e de novo para marcar.",
  helpWithoutCoach: { gamepad: "O direcional move e A marca." },
  labTopic: "Um tabuleiro em dezoito bits, e por que o melhor robô nunca perde.",
  replay: {
    marked: (mark, cell) => `${mark} em ${cell}`,
    drawn: "Deu velha",
    lostTo: (name, line) => `${name} fez ${line} em linha primeiro`,
  },
};

export const tictactoeMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

export const tictactoeErrors: Translated<typeof tictactoeSentences> = {
  "cell-taken": ({ cell }) => `A casa ${cell} já está ocupada.`,
  "line-too-long": ({ width, height, line }) =>
    `Uma linha de ${line} não cabe em um tabuleiro de ${width}×${height}.`,
};
