import type { Translated } from "../../core/errors.ts";
import type { tournamentFileSentences } from "../../formats/tournamentFile.ts";

export const tournamentFileErrors: Translated<typeof tournamentFileSentences> = {
  "tournament-too-large": ({ mebibytes, entries, values, depth }) =>
    `O arquivo de um torneio tem no máximo ${mebibytes} MiB, ${entries} robôs e ${values} valores, em até ${depth} níveis.`,
  "tournament-foreign": () => "Este arquivo não é um torneio do Recreio.",
  "tournament-cut": () => "Este torneio está danificado: veio cortado ou foi alterado.",
  "tournament-newer": () =>
    "Este torneio é de uma versão mais nova do Recreio. Atualize para abrir.",
  "tournament-damaged": ({ field }) =>
    `Este torneio está danificado: o campo ${field} está faltando ou errado.`,
};
