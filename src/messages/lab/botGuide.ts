/** The guide beside the editor. Each game has its own part, in its folder. */
import type { Dictionary } from "../language.ts";

/** A function of the library that a bot may import. */
export interface HelperGuide {
  readonly name: string;
  /** A call that works as it is, such as `isSafe(view, "U")`. */
  readonly call: string;
  readonly meaning: string;
}

export interface BotGuide<View = object> {
  readonly move: string;
  /** Why the first change that the guide suggests makes the example better. */
  readonly idea: string;
  /** That change: `lines` go in place of the line that starts with `replaces`. */
  readonly ideaCode: { readonly replaces: string; readonly lines: readonly string[] };
  /** Every field of the view but `outcome`, the most useful first. */
  readonly fields: Readonly<Record<Exclude<keyof View, "outcome">, string>>;
  /** The helpers that serve this game, the most useful first. */
  readonly helpers: readonly HelperGuide[];
  /** Why the example may give up. */
  readonly whyItResigns?: string;
  /** The example's comments in this language, by their English text. */
  readonly exampleComments?: Readonly<Record<string, string>>;
}

const en = {
  title: "How a bot works",
  lead: "On each turn the game calls your function with `view`, all that a player can see, and plays the move that it returns. The example already works: watch it, change something, and test whether it got better.",
  idea: "Try this first",
  inPlaceOf: (start: string): string =>
    `Put this in place of the line that starts with \`${start}\`:`,
  takeIdea: "Put it in my code",
  move: "The move",
  helpers: "Helpers",
  howToImport: (line: string): string =>
    `To use one, add its name to the line at the top of your code: \`${line}\``,
  view: "What is in view",
  more: "Also at hand",
  tools: [
    "`random()` gives a number from 0 up to 1. It is seeded, as is `Math.random()`, so the same code plays the same match.",
    "`console.log()` prints under the board while you watch.",
    "Variables outside the function last for one match, so they can keep notes.",
    '`import { … } from "recreio"` gives the rules of every game.',
  ],
};

const pt: typeof en = {
  title: "Como um robô funciona",
  lead: "Quando chega a vez do robô, o jogo chama sua função e passa `view`, que é tudo o que um jogador enxerga. A jogada é o que ela devolver. O exemplo já funciona: assista, mude alguma coisa e teste se ele melhorou.",
  idea: "Comece por aqui",
  inPlaceOf: (start) => `Coloque isto no lugar da linha que começa com \`${start}\`:`,
  takeIdea: "Colocar no meu código",
  move: "A jogada",
  helpers: "Funções prontas",
  howToImport: (line) =>
    `Para usar uma delas, coloque o nome dela nesta linha, no começo do código: \`${line}\``,
  view: "O que vem em view",
  more: "Você também tem",
  tools: [
    "`random()` dá um número de 0 até 1. Ele e `Math.random()` seguem uma semente, então o mesmo código sempre repete a mesma partida.",
    "`console.log()` escreve embaixo do tabuleiro enquanto você assiste.",
    "Variáveis fora da função duram uma partida, e servem para guardar anotações.",
    '`import { … } from "recreio"` traz as regras de todos os jogos.',
  ],
};

export const guideMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
