/** Why a bot forfeited, in the arena and in the lab. Each sentence follows the bot's name. */
import type { Fault } from "../arena/referee.ts";
import { describeError } from "./errors.ts";
import type { Dictionary, Language } from "./language.ts";

type Sentences = {
  readonly [Kind in Fault["kind"]]: (fault: Extract<Fault, { kind: Kind }>) => string;
};

const en: Sentences = {
  threw: ({ message, line }) => `failed${line ? ` on line ${line}` : ""}: ${message}`,
  "no-move": ({ value }) => `returned ${value}, and a move is a text`,
  illegal: ({ move, error }) => `played ${move}: ${describeError(error, "en")}`,
  timeout: ({ seconds }) => `gave no move in ${seconds} s`,
  crashed: () => "ran out of memory, or ended its process",
  denied: () => "used a built-in bot or the solver, which this tournament does not allow",
  stalled: ({ moves }) => `got nowhere in ${moves} moves`,
};

const pt: Sentences = {
  threw: ({ message, line }) => `deu erro${line ? ` na linha ${line}` : ""}: ${message}`,
  "no-move": ({ value }) => `devolveu ${value}, e uma jogada é um texto`,
  illegal: ({ move, error }) => `jogou ${move}: ${describeError(error, "pt-BR")}`,
  timeout: ({ seconds }) => `não jogou em ${seconds.toLocaleString("pt-BR")} s`,
  crashed: () => "ficou sem memória, ou encerrou o próprio processo",
  denied: () => "usou um robô do jogo ou o solucionador, o que este torneio não permite",
  stalled: ({ moves }) => `não saiu do lugar em ${moves} jogadas`,
};

const sentences: Dictionary<Sentences> = { en, "pt-BR": pt };

export function describeFault(fault: Fault, language: Language): string {
  return sentences[language][fault.kind](fault as never);
}
