/** The help that the code editor gives. What stands between backticks is shown as code. */
import type { Dictionary } from "../language.ts";

const en = {
  suggestions: "Suggestions",
  signs: "Signs for code",
  replacePasted: "Replace pasted characters",
  /** What a beginner most needs of any array. */
  lists: {
    length: "How many items the list has.",
    includes: "`includes(item)` tells whether the list has that item.",
    indexOf: "`indexOf(item)` is the item's place in the list, from 0, or -1.",
    filter: "`filter((item) => …)` lists the items that pass a test.",
    find: "`find((item) => …)` is the first item that passes a test.",
  },
};

const pt: typeof en = {
  suggestions: "Sugestões",
  signs: "Símbolos de código",
  replacePasted: "Trocar os caracteres colados",
  lists: {
    length: "Quantos itens a lista tem.",
    includes: "`includes(item)` diz se a lista tem esse item.",
    indexOf: "`indexOf(item)` é a posição do item na lista, a partir de 0, ou -1.",
    filter: "`filter((item) => …)` lista os itens que passam em um teste.",
    find: "`find((item) => …)` é o primeiro item que passa em um teste.",
  },
};

export const editorMessages: Dictionary<typeof en> = { en, "pt-BR": pt };
