/** What the command says about Caper. */
import type { Obstacle } from "../../../games/caper/solver/obstacle.ts";
import type { Dictionary } from "../../language.ts";

const en = {
  traco: "Traço",
  exit: "Exit",
  angle: "Angle",
  getOut: "Get off the sheet by the top or a side.",
  noSuchLevel: (name: string): string =>
    `${name} is neither a file nor a level. Levels have names such as Facil01, Medio03 and Dificil08.`,
  leap: "leap",

  solve: {
    about: "say whether Caper levels can be won; exit with 0 only if all can",
    files: ".map files, or names of shipped levels",
    json: "print a line of JSON for each file: { file, verdict, par, leaps }",
    winnable: (par: number, leaps: string): string => `winnable, par ${par}: ${leaps}`,
    unwinnable: "unwinnable: no sequence of leaps gets out",
    keyAdvice: {
      noKey: "the way out is locked, and the level has no key (block 8)",
      keyOutOfReach: "the way out is locked, and no leap reaches a key",
      keyIsDeadEnd: "the way out is locked, and cannot be reached after taking a key",
    } as Partial<Record<Obstacle, string>>,
    keyAt: (column: number, row: number): string => `key at column ${column}, row ${row}`,
    undecided: (limit: number): string =>
      `undecided: no win within ${limit} states; try fewer rocks`,
  },
};

const pt: typeof en = {
  traco: "Traço",
  exit: "Saída",
  angle: "Ângulo",
  getOut: "Saia da folha por cima ou pelos lados.",
  noSuchLevel: (name) =>
    `${name} não é um arquivo nem uma fase. As fases têm nomes como Facil01, Medio03 e Dificil08.`,
  leap: "saltar",

  solve: {
    about: "diz se fases do Caper têm solução; só sai com 0 se todas tiverem",
    files: "arquivos .map, ou nomes de fases do jogo",
    json: "escreve uma linha de JSON por arquivo: { file, verdict, par, leaps }",
    winnable: (par, leaps) => `tem solução, meta ${par}: ${leaps}`,
    unwinnable: "sem solução: nenhuma sequência de saltos sai da folha",
    keyAdvice: {
      noKey: "a saída está trancada, e a fase não tem chave (bloco 8)",
      keyOutOfReach: "a saída está trancada, e nenhum salto alcança uma chave",
      keyIsDeadEnd: "a saída está trancada, e não dá para chegar a ela depois de pegar a chave",
    },
    keyAt: (column, row) => `chave na coluna ${column}, fileira ${row}`,
    undecided: (limit) =>
      `indefinida: nenhuma vitória em ${limit} estados; tente com menos blocos de barro`,
  },
};

export const caperTerminalMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
