/** Jogo da Velha, under the hood. What stands between backticks is shown as code. */
import type { Dictionary, Language } from "../../language.ts";

function gamesIn(language: Language, one: string, many: string): (games: number) => string {
  return (games) => `${games.toLocaleString(language)} ${games === 1 ? one : many}`;
}

const games = gamesIn("en", "game", "games");
const jogos = gamesIn("pt-BR", "jogo", "jogos");

const en = {
  total: "Total",
  clear: "Clear",
  bitboards: {
    title: "A board is two numbers",
    lead: "Each cell is one bit, worth twice the one before. The game keeps one number for X and one for O, called bitboards, and a move just switches a bit on. Play both sides and watch them.",
    empty: "An empty board is two zeros.",
    moved: (mark: string, cell: string, sum: string): string =>
      `${mark} on ${cell}: \`${sum}\`. The \`|\` (or) keeps every bit that is on in either number.`,
    full: (all: number): string => `\`X | O\` is ${all}, so the board is full.`,
  },
  masks: {
    title: "Eight ways to win",
    lead: "Each line of three is a number too: a mask. The `&` (and) keeps only the bits that are on in both numbers, so if `marks & mask` gives the whole mask back, that line is won. Pick a mask, or finish the game.",
    mask: "mask",
    wins: (sum: string, mark: string): string => `\`${sum}\`: the whole mask. ${mark} has won!`,
    falls: (sum: string, mark: string): string =>
      `\`${sum}\`: not the whole mask, so ${mark} does not have this line.`,
  },
  tree: {
    title: "The tree of all games",
    lead: "Every move is a branch, and every finished game a leaf. A branch is worth what happens if both sides always take their best one: this is minimax. Stars are the Master bot's picks: among draws, those with the most traps. Open a branch to go down, or any above it to come back.",
    root: (all: number, crosses: number, noughts: number, draws: number): string =>
      `${games(all)} start here. X wins ${crosses.toLocaleString("en")}, O wins ${noughts.toLocaleString("en")}, and ${draws.toLocaleString("en")} are drawn.`,
    values: { X: "X wins", O: "O wins", draw: "draw" },
    level: (mark: string, value: string): string => `${mark} to move. Best for ${mark}: ${value}.`,
    leaf: "A leaf: this game is over, and its result is its worth.",
    games,
    choice: "the Master's choice",
  },
  proof: {
    title: "Why the Master cannot lose",
    lead: "The empty board is worth a draw, and the Master (`best` in the code) never takes a branch that is worth less. To check, this page plays out every game that you could have against it, and writes on each cell how many you win. Try it, and then try Medium.",
    possible: (count: number): string => `Possible from here: ${games(count)}`,
    botWins: "The bot wins",
    draws: "Draws",
    youWin: "You win",
    wins: (count: number): string => (count === 1 ? "win" : "wins"),
    hope: (cells: string): string => `A win is still possible through ${cells}.`,
    noHope: "No cell leads to a win.",
    again: "Start again",
  },
};

const pt: typeof en = {
  total: "Total",
  clear: "Limpar",
  bitboards: {
    title: "Um tabuleiro, dois números",
    lead: "Cada casa é um bit, que vale o dobro do anterior. O jogo guarda um número para o X e outro para o O, os bitboards, e jogar é só ligar um bit. Jogue pelos dois lados e fique de olho neles.",
    empty: "No tabuleiro vazio, os dois números são zero.",
    moved: (mark, cell, sum) =>
      `${mark} em ${cell}: \`${sum}\`. O sinal \`|\` (ou) junta os bits ligados.`,
    full: (all) => `\`X | O\` deu ${all}: o tabuleiro encheu.`,
  },
  masks: {
    title: "Oito jeitos de vencer",
    lead: "Cada linha de três também é um número: uma máscara. O sinal `&` (e) só deixa os bits ligados nos dois números. Se `marcas & máscara` devolve a máscara inteira, a linha está feita. Escolha uma máscara ou termine a partida.",
    mask: "máscara",
    wins: (sum, mark) => `\`${sum}\`: a máscara inteira. O ${mark} venceu!`,
    falls: (sum, mark) =>
      `\`${sum}\`: não é a máscara inteira, então o ${mark} não fez esta linha.`,
  },
  tree: {
    title: "A árvore de todos os jogos",
    lead: "Cada jogada é um galho, e cada jogo terminado é uma folha. Um galho vale o que acontece se os dois lados sempre escolherem o melhor: isso é o minimax. As estrelas são as escolhas do robô Mestre: entre empates, os que têm mais armadilhas. Abra um galho para descer, ou outro mais acima para voltar.",
    root: (all, crosses, noughts, draws) =>
      `${jogos(all)} começam aqui. O X vence ${crosses.toLocaleString("pt-BR")}, o O vence ${noughts.toLocaleString("pt-BR")} e ${draws.toLocaleString("pt-BR")} dão velha.`,
    values: { X: "X vence", O: "O vence", draw: "velha" },
    level: (mark, value) => `Vez do ${mark}. O melhor para ele: ${value}.`,
    leaf: "Uma folha: este jogo acabou, e vale o próprio resultado.",
    games: jogos,
    choice: "escolha do Mestre",
  },
  proof: {
    title: "Por que o Mestre nunca perde",
    lead: "O tabuleiro vazio vale um empate, e o Mestre (`best`, no código) nunca pega um galho que valha menos. Para conferir, esta página joga todos os jogos que você poderia ter contra ele e escreve em cada casa quantos você vence. Tente, e depois tente contra o Médio.",
    possible: (count) => `Daqui em diante: ${jogos(count)}`,
    botWins: "O robô vence",
    draws: "Dá velha",
    youWin: "Você vence",
    wins: (count) => (count === 1 ? "vitória" : "vitórias"),
    hope: (cells) => `Ainda dá para vencer por ${cells}.`,
    noHope: "Nenhuma casa leva à vitória.",
    again: "Recomeçar",
  },
};

export const tictactoeLessonMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
