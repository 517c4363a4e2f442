import type { Translated } from "../core/errors.ts";
import type { fileSentences } from "../fileText.ts";
import type { Dictionary } from "./language.ts";

export const fileErrors: Translated<typeof fileSentences> = {
  "file-not-text": () => "Não dá para ler isto como texto. Salve como texto simples, em UTF-8.",
};

/** A warning about a file that was read all the same. */
export const lostLettersMessages: Dictionary<(name: string) => string> = {
  en: (name) => `Some letters of ${name} could not be read, and show as \uFFFD. Save it as UTF-8.`,
  "pt-BR": (name) =>
    `Algumas letras de ${name} não puderam ser lidas e aparecem como \uFFFD. Salve em UTF-8.`,
};
