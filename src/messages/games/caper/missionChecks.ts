/** What the checks and the board of Caper's missions say. What stands between backticks is code. */
import type { Dictionary } from "../../language.ts";

const en = {
  called: (call: string): string => `The game called ${call}.`,
  calledAt: (call: string, column: number, row: number): string =>
    `The game called ${call}, for the marked cell: column ${column}, row ${row}.`,
  blockList: (first: string, count: number): string =>
    `${count} numbers in \`blocks\`, beginning with ${first}`,
  touched: (code: number, cell: number): string =>
    `The Traço touched the marked block, of code ${code}, at position ${cell} of \`game.blocks\`.`,
  newKind: (code: number): string => `A new kind of block was put in \`KINDS[${code}]\`.`,
  sameObject: "`kindOf` returns that very object",
  somethingElse: "it returned something else",
  itsFunction: "`touch` calls its `onTouch(game, cell)` once",
  notCalled: "it was not called like that",
  advice: {
    noReturn: "Nothing came back. Is a `return` missing?",
    stillText: "The quotes show that these are still texts. Pass each one through `Number`.",
    notANumber: "`Number` takes one word at a time, not the whole text or list.",
    tooFew: "Numbers are missing. Is the `return` inside the loop? It belongs after it.",
    swapped: "The column and the row have changed places.",
    startInBlocks: "The blocks begin at position 2, after the column and the row.",
    rowLength: "A row has 20 cells (`COLUMNS`), so each row above counts for 20.",
    corner: "The bottom corners lose too. Ask about the bottom first.",
    lastCell: "Counting from 0, the sheet ends at column 19 and row 13: 20 and 14 are outside.",
    inside: "This cell is still on the sheet, which has columns 0 to 19 and rows 0 to 13.",
    spelling: 'The game knows only `"victory"`, `"defeat"` and `"sheet"`, written just so.',
    notInTable: "Is this code in `KINDS`, and does `kindOf` look it up there?",
    lookUp: "Return `KINDS[code]` itself, so that all blocks of a kind share it.",
    gemStays: "The gem is still there, and would count again. Turn its cell into 0.",
    callIt: "Call the kind's own function, whatever the code: `kind.onTouch(game, cell)`.",
  },
  board: {
    score: (leaps: number, gems: number): string => `Leaps: ${leaps} · Gems: ${gems}`,
    pointer: { aim: "Pull back and let go.", again: "Tap to restart." },
    keys: { aim: "← → aim, hold Space.", again: "Space restarts." },
    endings: { escaped: "Escaped!", fell: "It fell!", exploded: "Boom!", lost: "It got lost!" },
  },
};

const pt: typeof en = {
  called: (call) => `O jogo chamou ${call}.`,
  calledAt: (call, column, row) =>
    `O jogo chamou ${call}, para a casa marcada: coluna ${column}, linha ${row}.`,
  blockList: (first, count) => `${count} números em \`blocks\`, começando por ${first}`,
  touched: (code, cell) =>
    `O Traço encostou no bloco marcado, de código ${code}, na posição ${cell} de \`game.blocks\`.`,
  newKind: (code) => `Um novo tipo de bloco foi posto em \`KINDS[${code}]\`.`,
  sameObject: "`kindOf` devolve esse mesmo objeto",
  somethingElse: "ela devolveu outra coisa",
  itsFunction: "`touch` chama uma vez o `onTouch(game, cell)` dele",
  notCalled: "ele não foi chamado assim",
  advice: {
    noReturn: "Não veio nada. Será que falta um `return`?",
    stillText: "As aspas mostram que ainda são textos. Passe cada um por `Number`.",
    notANumber: "`Number` recebe uma palavra por vez, e não o texto ou a lista inteira.",
    tooFew: "Faltam números. O `return` está dentro do laço? O lugar dele é depois.",
    swapped: "A coluna e a linha estão trocadas.",
    startInBlocks: "Os blocos começam na posição 2, depois da coluna e da linha.",
    rowLength: "Uma linha tem 20 casas (`COLUMNS`), então cada linha acima conta 20.",
    corner: "Os cantos de baixo também perdem. Pergunte primeiro pela borda de baixo.",
    lastCell: "Contando do 0, a folha acaba na coluna 19 e na linha 13: 20 e 14 já ficam fora.",
    inside: "Esta casa ainda é da folha, que tem as colunas de 0 a 19 e as linhas de 0 a 13.",
    spelling: 'O jogo só conhece `"victory"`, `"defeat"` e `"sheet"`, escritos bem assim.',
    notInTable: "Este código está em `KINDS`? E `kindOf` procura por ele lá?",
    lookUp: "Devolva o próprio `KINDS[code]`, para todos os blocos do tipo usarem o mesmo objeto.",
    gemStays: "A joia continua lá e contaria de novo. Troque a casa dela por 0.",
    callIt: "Chame a função do próprio tipo, seja qual for o código: `kind.onTouch(game, cell)`.",
  },
  board: {
    score: (leaps, gems) => `Saltos: ${leaps} · Joias: ${gems}`,
    pointer: { aim: "Puxe para trás e solte.", again: "Toque para recomeçar." },
    keys: { aim: "← → miram, segure Espaço.", again: "Espaço recomeça." },
    endings: { escaped: "Escapou!", fell: "Caiu!", exploded: "Cabum!", lost: "Sumiu!" },
  },
};

export type CheckWords = typeof en;

export const caperCheckMessages: Dictionary<CheckWords> = { en, "pt-BR": pt };
