/** What went wrong while a bot ran, for a beginner. What stands between backticks is shown as code. */
import type { Slip } from "../../botCode/slips/slip.ts";
import { describeError } from "../errors.ts";
import type { Dictionary, Language } from "../language.ts";

const PAGE_NAME = /^(alert|confirm|prompt|print|document|window|localStorage)$/;
const COMMONJS_NAME = /^(require|module|exports)$/;

export function asCode(code: string): string {
  return `\`${code.replaceAll("`", "'")}\``;
}

/** The parts of a slip, each ready to be shown. A part that it lacks is empty. */
interface Parts {
  readonly subject: string;
  readonly name: string;
  readonly value: string;
  /** The question that offers the suggestions. */
  readonly meant: string;
  readonly suggestions: readonly string[];
  readonly fields: string;
  readonly refusal: string;
}

/** What happened, and then what to do. */
type Sentences = Readonly<
  Record<Slip["kind"] | "no-page" | "no-commonjs", (parts: Parts) => string[]>
>;

const englishSlips: Sentences = {
  "no-field": ({ subject, name, meant, fields }) => [
    `${subject} has no field ${name}.`,
    meant || (fields && `It has ${fields}.`),
  ],
  "on-number": ({ subject, name, value, suggestions: [x, y, helper] }) => [
    `${subject === value ? value : `${subject} (${value})`} is a number, so it has no ${name}.`,
    helper && `A cell is one number. ${helper}, from \`"recreio"\`, gives its x and y.`,
    x && `Or work them out: x is ${x}, and y is ${y}.`,
  ],
  empty: ({ subject, name, value }) => [
    `${subject || "The value"} is ${value}, so ${name || "a field"} cannot be read from it.`,
    value === asCode("null")
      ? "`null` means “nothing”. Ask first, with an `if`, whether the value is `!== null`."
      : "`undefined` means “no value”. A call may lack a value between its `( )`, or a list may have been read past its end.",
  ],
  "not-function": ({ subject, value }) => [
    `${subject} is not a function: it is ${value}.`,
    "Only a function can have `( )` after it. A list takes `[ ]`.",
  ],
  "not-list": ({ subject, value }) => [`${subject} is not a list: it is ${value}.`],
  "unknown-name": ({ name, meant }) => [
    `Nothing is called ${name}.`,
    meant ||
      "Create it first with `let` or `const`, or import it. If it is a text, put it in quotes.",
  ],
  "no-page": ({ name }) => [
    `This code has no page, so there is no ${name}.`,
    "To see a value, use `console.log`.",
  ],
  "no-commonjs": ({ name }) => [
    `There is no ${name} here.`,
    "A bot uses `import` and `export default`.",
  ],
  "out-of-scope": ({ name, meant }) => [
    `${name} does not exist here.`,
    meant ||
      "A name lives only inside the `{ }` in which it was created. Use a name that exists here, move this line in there, or create the name further out.",
  ],
  "too-early": ({ name, meant }) => [
    `${name} is used before it is created.`,
    meant
      ? `${meant} If not, move its \`let\` or \`const\` above this line.`
      : "Move its `let` or `const` above this line.",
  ],
  constant: ({ name }) => [
    `${name} is a constant, so it cannot change.`,
    "`=` changes what is on its left. If that is what you want, create it with `let` in place of `const`.",
  ],
  "no-export": ({ name, meant }) => [
    `The library has no ${name}.`,
    meant ||
      'The guide lists what it has. Write the names in braces: `import { … } from "recreio"`.',
  ],
  recursion: ({ name }) => [
    `${name || "A function"} calls itself without end.`,
    "It needs a case in which it returns without calling itself, and each call must get a value nearer to that case.",
  ],
  "endless-loop": () => [
    "This loop did not end in time, so the code was stopped.",
    "Something inside it must change, until its condition is false. Or it may be trying too much.",
  ],
  "too-slow": () => [
    "The code was still working here when its time ran out.",
    "Let it try fewer things, or look fewer moves ahead.",
  ],
  "too-big": ({ subject }) => [
    `${subject} grows without end, so the code was stopped before it filled the memory.`,
    "Check that the loop around this line can end.",
  ],
  "no-return": () => [
    "The function got to its end with no `return`.",
    "Every way through it must return a move.",
  ],
  "move-inside": ({ meant }) => ["That is a whole object, and a move is a text.", meant],
  "not-imported": ({ name }) => [
    `${name} has not been imported.`,
    `Add ${name} between the braces of \`import { … } from "recreio"\`, at the top. Commas go between the names.`,
  ],
  refused: ({ refusal }) => [refusal],
  "not-called": ({ name }) => [
    `${name} is a function, and it answers only when it is called.`,
    "Put `( )` after its name, with the values that it needs, as in `myCell(view)`.",
  ],
  "empty-if": () => [
    "The `;` right after the question ends this `if`, so what follows always runs.",
    "Delete that `;`.",
  ],
  "assigns-in-if": () => [
    "One `=` changes a value, and asks nothing.",
    "To ask whether two values are equal, write `===`.",
  ],
  "unused-comparison": () => [
    "This line compares two values, and does nothing with the answer.",
    "To answer with it, put `return` before it. To change a value, use one `=`.",
  ],
};

const portugueseSlips: Sentences = {
  "no-field": ({ subject, name, meant, fields }) => [
    `${subject} não tem o campo ${name}.`,
    meant || (fields && `Os campos são ${fields}.`),
  ],
  "on-number": ({ subject, name, value, suggestions: [x, y, helper] }) => [
    `${subject === value ? value : `${subject} (${value})`} é um número, então não tem ${name}.`,
    helper && `Uma casa é um número só. ${helper}, de \`"recreio"\`, dá o x e o y dela.`,
    x && `Ou faça a conta: o x é ${x}, e o y é ${y}.`,
  ],
  empty: ({ subject, name, value }) => [
    `${subject || "O valor"} é ${value}, então não dá para ler ${name || "um campo"} ali.`,
    value === asCode("null")
      ? "`null` quer dizer “nada”. Pergunte antes, com um `if`, se o valor é `!== null`."
      : "`undefined` quer dizer “sem valor”. Pode faltar um valor entre os `( )` de uma chamada, ou uma lista foi lida depois do último item.",
  ],
  "not-function": ({ subject, value }) => [
    `${subject} não é uma função: é ${value}.`,
    "Só uma função pode ter `( )` depois do nome. Uma lista usa `[ ]`.",
  ],
  "not-list": ({ subject, value }) => [`${subject} não é uma lista: é ${value}.`],
  "unknown-name": ({ name, meant }) => [
    `Não existe nada chamado ${name}.`,
    meant ||
      "Crie esse nome antes, com `let` ou `const`, ou importe. Se for um texto, coloque entre aspas.",
  ],
  "no-page": ({ name }) => [
    `Este código não roda em uma página, então ${name} não existe.`,
    "Para ver um valor, use `console.log`.",
  ],
  "no-commonjs": ({ name }) => [
    `Aqui não existe ${name}.`,
    "Um robô usa `import` e `export default`.",
  ],
  "out-of-scope": ({ name, meant }) => [
    `${name} não existe neste ponto.`,
    meant ||
      "Um nome só vale dentro das `{ }` em que foi criado. Use um nome que exista aqui, leve esta linha para lá, ou crie o nome mais para fora.",
  ],
  "too-early": ({ name, meant }) => [
    `O nome ${name} é usado antes de ser criado.`,
    meant
      ? `${meant} Se não, coloque o \`let\` ou o \`const\` dele acima desta linha.`
      : "Coloque o `let` ou o `const` dele acima desta linha.",
  ],
  constant: ({ name }) => [
    `${name} é uma constante, então não pode mudar.`,
    "O `=` muda o que está à esquerda dele. Se é isso que você quer, use `let` no lugar de `const`.",
  ],
  "no-export": ({ name, meant }) => [
    `A biblioteca não tem ${name}.`,
    meant ||
      'O guia mostra o que ela tem. Escreva os nomes entre chaves: `import { … } from "recreio"`.',
  ],
  recursion: ({ name }) => [
    `${name || "Uma função"} chama a si mesma sem parar.`,
    "Ela precisa de um caso em que termina sem se chamar de novo, e cada chamada precisa receber um valor mais perto desse caso.",
  ],
  "endless-loop": () => [
    "Este laço não terminou a tempo, e o código foi interrompido.",
    "Algo dentro dele precisa mudar, até a condição ficar falsa. Ou então ele testa coisas demais.",
  ],
  "too-slow": () => [
    "O código ainda estava trabalhando aqui quando o tempo acabou.",
    "Faça ele testar menos coisas, ou olhar menos jogadas à frente.",
  ],
  "too-big": ({ subject }) => [
    `${subject} cresce sem parar, e o código foi interrompido antes de encher a memória.`,
    "Confira se o laço em volta desta linha consegue terminar.",
  ],
  "no-return": () => [
    "A função chegou ao fim sem `return`.",
    "Todo caminho dela precisa devolver uma jogada.",
  ],
  "move-inside": ({ meant }) => ["Isso é um objeto inteiro, e uma jogada é um texto.", meant],
  "not-imported": ({ name }) => [
    `Falta importar ${name}.`,
    `Coloque ${name} entre as chaves de \`import { … } from "recreio"\`, no começo do código. Os nomes são separados por vírgulas.`,
  ],
  refused: ({ refusal }) => [refusal],
  "not-called": ({ name }) => [
    `${name} é uma função, e só responde quando é chamada.`,
    "Coloque `( )` depois do nome, com os valores de que ela precisa, como em `myCell(view)`.",
  ],
  "empty-if": () => [
    "O `;` logo depois da pergunta encerra este `if`, e o que vem depois roda sempre.",
    "Apague esse `;`.",
  ],
  "assigns-in-if": () => [
    "Um `=` sozinho muda um valor, e não pergunta nada.",
    "Para perguntar se dois valores são iguais, escreva `===`.",
  ],
  "unused-comparison": () => [
    "Esta linha compara dois valores e não faz nada com a resposta.",
    "Para responder com ela, coloque `return` antes. Para mudar um valor, use um `=` só.",
  ],
};

const en = {
  slips: englishSlips,
  onLine: (line: number, what: string): string => `Line ${line}: ${what}`,
  warning: (line: number, what: string): string => `Check line ${line}: ${what}`,
  goToLine: (line: number): string => `Go to line ${line}`,
  details: "Details",
  /** Empty if there is nothing to suggest. */
  didYouMean: (names: readonly string[]): string =>
    names.length > 0 ? `Did you mean ${names.map(asCode).join(" or ")}?` : "",

  noBot: "The code exports no bot.",
  howToExport: "It needs `export default function bot(view, random) { … }`.",
  foreignImport: (name: string): string =>
    `Here a bot can import only \`"recreio"\`, and not ${name}.`,
  notAMove: (value: string): string => `The bot returned ${value}, which is not a move.`,
  moveIsText: "A move is a text, written between quotes.",
  illegal: (move: string): string => `The bot returned ${move}, which it cannot play.`,
  movesAllowed: (moves: string): string => `Here is what it can return. ${moves}`,
  failed: "The bot stopped with an error.",
  lookAtValues: "Use `console.log` to see the values that this line works with.",
  refused: "The library refused a value that this line gave it. The details say why.",
  timedOut: (seconds: number): string => `The bot gave no move in ${seconds} s.`,
  whyTimedOut: "It may be waiting for something that never comes, or one call may take too long.",
  theBot: (what: string): string => `The bot ${what}.`,
  circles: "It is probably going round in circles.",

  tabCrashed: "Last time, the tab crashed while a bot was running.",
  whyTabsCrash:
    "The bot most likely filled the memory. Look for a list or a text that grows in a loop that never ends. Your code is saved.",
  understood: "Got it",
};

const pt: typeof en = {
  slips: portugueseSlips,
  onLine: (line, what) => `Linha ${line}: ${what}`,
  warning: (line, what) => `Confira a linha ${line}: ${what}`,
  goToLine: (line) => `Ir para a linha ${line}`,
  details: "Detalhes (em inglês)",
  didYouMean: (names) =>
    names.length > 0 ? `Você quis dizer ${names.map(asCode).join(" ou ")}?` : "",

  noBot: "O código não exporta um robô.",
  howToExport: "Falta `export default function bot(view, random) { … }`.",
  foreignImport: (name) => `Aqui um robô só pode importar \`"recreio"\`, e não ${name}.`,
  notAMove: (value) => `O robô devolveu ${value}, que não é uma jogada.`,
  moveIsText: "Uma jogada é um texto, escrito entre aspas.",
  illegal: (move) => `O robô devolveu ${move}, e essa jogada não vale.`,
  movesAllowed: (moves) => `Veja o que ele pode devolver. ${moves}`,
  failed: "O robô parou com um erro.",
  lookAtValues: "Use `console.log` para ver os valores que esta linha usa.",
  refused: "Esta linha passou um valor que a biblioteca não aceita. Os detalhes dizem por quê.",
  timedOut: (seconds) => `O robô não jogou em ${seconds} s.`,
  whyTimedOut: "Talvez ele espere por algo que nunca chega, ou uma chamada demore demais.",
  theBot: (what) => `O robô ${what}.`,
  circles: "Ele deve estar andando em círculos.",

  tabCrashed: "Da última vez, a aba travou enquanto um robô rodava.",
  whyTabsCrash:
    "O mais provável é que o robô tenha enchido a memória. Procure uma lista ou um texto que cresce em um laço que nunca termina. Seu código está salvo.",
  understood: "Entendi",
};

export const slipMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

function kindOf({ kind, name = "" }: Slip): keyof Sentences {
  if (kind !== "unknown-name") return kind;
  if (PAGE_NAME.test(name)) return "no-page";
  return COMMONJS_NAME.test(name) ? "no-commonjs" : kind;
}

/** What happened, and then what to do. */
export function describeSlip(slip: Slip, language: Language): string[] {
  const text = slipMessages[language];
  const { suggestions = [], fields = [] } = slip;
  const [subject, name, value] = [slip.subject, slip.name, slip.value].map((part) =>
    part ? asCode(part) : "",
  );
  const sentences = text.slips[kindOf(slip)]({
    subject,
    name,
    value,
    meant: text.didYouMean(suggestions),
    suggestions: suggestions.map(asCode),
    fields: fields.map(asCode).join(", "),
    refusal: slip.refusal ? describeError(slip.refusal, language) : "",
  });
  return sentences.filter(Boolean);
}
