/** A test beside the previous one, and the command that repeats it. */
import { counted, type Dictionary } from "../language.ts";

const en = {
  sincePrevious: "Since the previous test",
  noPrevious: "Change the code and test again, to see the two results side by side.",
  before: "Before",
  now: "Now",
  finished: "Finished",
  outOf: (count: number, total: number): string => `${count} of ${total}`,
  tallyOrder: "won · drawn · lost",
  verdicts: {
    better: "Better than before, by more than luck",
    worse: "Worse than before, by more than luck",
    luck: "The change could be just luck",
    same: "No better and no worse than before",
    unpaired: "These two tests played different matches",
  },
  onSeeds: (better: number, worse: number, same: number): string =>
    `Both tests played the same ${counted(better + worse + same, "seed", "seeds")}. Now it did better on ${better}, worse on ${worse} and the same on ${same}.`,
  onLevels: (better: number, worse: number, same: number): string =>
    `Now it did better on ${counted(better, "level", "levels")}, worse on ${worse} and the same on ${same}.`,
  playMore: "A small change shows only when both versions play more matches.",
  fewLevels: "Some results have changed",
  luckInLevels: "If your bot draws random numbers, that could be luck. If not, it is your change.",
  useSeed: (seed: number): string =>
    `To tell a change from luck, test with seed ${seed}, as before.`,

  repeat: "Repeat it in a terminal",
  copy: (count: number): string => (count > 1 ? "Copy commands" : "Copy command"),
  copied: "Copied.",
  copyByHand: "The browser would not copy it. It is selected: copy it from there.",
  saveFirst: (count: number): string =>
    count > 1
      ? "Save these files, and run it in their folder."
      : "Save the file, and run it in that folder.",
};

const pt: typeof en = {
  sincePrevious: "Desde o teste anterior",
  noPrevious: "Mude o código e teste de novo para ver os dois resultados lado a lado.",
  before: "Antes",
  now: "Agora",
  finished: "Completou",
  outOf: (count, total) => `${count} de ${total}`,
  tallyOrder: "vitórias · empates · derrotas",
  verdicts: {
    better: "Melhorou, e dificilmente foi sorte",
    worse: "Piorou, e dificilmente foi azar",
    luck: "A diferença pode ser só sorte",
    same: "Nem melhor nem pior que antes",
    unpaired: "Os dois testes usaram partidas diferentes",
  },
  onSeeds: (better, worse, same) =>
    `Os dois testes têm ${counted(better + worse + same, "semente", "sementes")} em comum. Agora ele foi melhor em ${better}, pior em ${worse} e igual em ${same}.`,
  onLevels: (better, worse, same) =>
    `Agora ele foi melhor em ${counted(better, "fase", "fases")}, pior em ${worse} e igual em ${same}.`,
  playMore: "Uma mudança pequena só aparece quando as duas versões jogam mais partidas.",
  fewLevels: "Alguns resultados mudaram",
  luckInLevels: "Se o seu robô sorteia números, pode ter sido sorte. Se não, foi a sua mudança.",
  useSeed: (seed) =>
    `Para saber se foi a mudança ou a sorte, teste com a semente ${seed}, como antes.`,

  repeat: "Repita no terminal",
  copy: (count) => (count > 1 ? "Copiar comandos" : "Copiar comando"),
  copied: "Copiado.",
  copyByHand: "O navegador não deixou copiar. O texto está selecionado: copie direto dali.",
  saveFirst: (count) =>
    count > 1
      ? "Salve estes arquivos e rode na pasta deles."
      : "Salve o arquivo e rode na pasta dele.",
};

export const ladderMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
