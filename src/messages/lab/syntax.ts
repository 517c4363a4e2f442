/** Why a bot's code cannot be read. What stands between backticks is shown as code. */
import type { SyntaxProblem, SyntaxSlip } from "../../botCode/syntaxProblem.ts";
import type { Dictionary, Language } from "../language.ts";

/** `found` is what the code has and `wanted` what it needs, each already between backticks. */
type Sentences = Record<SyntaxSlip, (found: string, wanted: string) => string>;

const en: Sentences = {
  python: () =>
    "This is Python, and the lab runs JavaScript or TypeScript. Python runs in a terminal: save it as `bot.py` and give it to `recreio arena`.",
  "curly-quotes": () => "These quotes are curly, as in a document. Code needs straight ones.",
  "pasted-sign": (found, wanted) => `${found} is a sign from a document. Code needs ${wanted}.`,
  "pasted-space": () => "There is an invisible character here. It may have come with pasted text.",
  "open-quote": () => "A text starts here and never ends. Close it with the same kind of quote.",
  "open-comment": () => "A comment starts here and never ends. Close it with `*/`.",
  "open-bracket": (found, wanted) => `This ${found} is never closed. A ${wanted} is missing.`,
  "extra-bracket": (found, wanted) =>
    `This ${found} closes nothing. Remove it, or add the ${wanted} that is missing before it.`,
  "wrong-bracket": (found, wanted) =>
    `The bracket that is open closes with ${wanted}, not ${found}.`,
  capitals: (found, wanted) => `Write ${wanted} in small letters, not ${found}.`,
  "wrong-word": (found, wanted) => `Write ${wanted} here, not ${found}.`,
  "else-condition": () => "`else` takes no condition. To test one, write `else if (…)`.",
  "lone-else": () =>
    "This `else` has no `if` just before it. Check the `{ }` of the `if`, and that no `;` follows its condition.",
  "bare-condition": (found) => `After ${found}, the whole condition goes between \`(\` and \`)\`.`,
  "for-parts": () =>
    "A `for` is written as `for (let i = 0; i < 10; i++)` or as `for (const item of list)`.",
  assigns: () => "One `=` stores a value in a name. To compare, write `===`.",
  "declared-twice": (found) =>
    `The name ${found} exists already. Choose another, or change its value without \`const\` or \`let\`.`,
  "reserved-name": (found) => `${found} is one of JavaScript's own words. Choose another name.`,
  "bad-name": () =>
    "A name has no spaces or hyphens, and does not start with a digit. `bestMove` is a good one.",
  "leading-zero": (found) => `Write ${found} without the zero in front.`,
  "const-without-value": (found) => `A \`const\` needs a value. Put \`=\` and one after ${found}.`,
  "no-body": () => "A `{` is missing here. A function's code goes between `{` and `}`.",
  "no-name": (found) => `A name is missing after ${found}.`,
  "return-outside": () =>
    "This `return` is outside any function. Check whether a `}` above ends the function too soon.",
  "outside-loop": (found) =>
    `${found} works only inside a loop. To leave a function, use \`return\`.`,
  "await-outside": () => "`await` works only inside an `async` function.",
  "only-at-top": (found) => `${found} cannot be inside \`{ }\`. Move it out of the function.`,
  "two-bots": () => "There is already an `export default` above. Keep only one.",
  "missing-comma": (found) => `A comma is missing after ${found}.`,
  "missing-sign": (found) =>
    `Something is missing before ${found}, such as \`+\`, \`===\` or \`;\`.`,
  "missing-value": (found) => `Something is missing after ${found}.`,
  unfinished: (found) => `The code ends too soon. Something is missing after ${found}.`,
  unexpected: (found) => `${found} does not fit here. Look for a slip in it, or just before it.`,
};

const pt: Sentences = {
  python: () =>
    "Isto é Python, e o laboratório roda JavaScript ou TypeScript. Python roda no terminal: salve como `bot.py` e passe para o `recreio arena`.",
  "curly-quotes": () =>
    "Estas aspas são curvas, como as de um editor de texto. O código precisa de aspas retas.",
  "pasted-sign": (found, wanted) =>
    `${found} é um símbolo de texto formatado. No código, use ${wanted}.`,
  "pasted-space": () => "Há um caractere invisível aqui. Ele pode ter vindo com um texto colado.",
  "open-quote": () => "Um texto começa aqui e nunca termina. Feche com o mesmo tipo de aspas.",
  "open-comment": () => "Um comentário começa aqui e nunca termina. Feche com `*/`.",
  "open-bracket": (found, wanted) => `Este ${found} nunca é fechado. Falta um ${wanted}.`,
  "extra-bracket": (found, wanted) =>
    `Este ${found} não fecha nada. Apague, ou coloque o ${wanted} que falta antes dele.`,
  "wrong-bracket": (found, wanted) => `O que está aberto fecha com ${wanted}, e não com ${found}.`,
  capitals: (found, wanted) => `Escreva ${wanted} em letras minúsculas, e não ${found}.`,
  "wrong-word": (found, wanted) => `Escreva ${wanted} aqui, e não ${found}.`,
  "else-condition": () => "`else` não leva condição. Para testar uma, escreva `else if (…)`.",
  "lone-else": () =>
    "Este `else` não tem um `if` logo antes. Confira as `{ }` do `if`, e se não há um `;` depois da condição.",
  "bare-condition": (found) => `Depois de ${found}, a condição inteira fica entre \`(\` e \`)\`.`,
  "for-parts": () =>
    "Um `for` se escreve `for (let i = 0; i < 10; i++)` ou `for (const item of lista)`.",
  assigns: () => "Um `=` sozinho guarda um valor em um nome. Para comparar, escreva `===`.",
  "declared-twice": (found) =>
    `O nome ${found} já existe. Escolha outro, ou mude o valor dele sem \`const\` nem \`let\`.`,
  "reserved-name": (found) => `${found} é uma palavra do próprio JavaScript. Escolha outro nome.`,
  "bad-name": () =>
    "Um nome não tem espaço nem hífen, e não começa com número. `melhorJogada` é um bom nome.",
  "leading-zero": (found) => `Escreva ${found} sem o zero na frente.`,
  "const-without-value": (found) =>
    `Um \`const\` precisa de um valor. Coloque \`=\` e o valor depois de ${found}.`,
  "no-body": () => "Falta um `{` aqui. O código de uma função fica entre `{` e `}`.",
  "no-name": (found) => `Falta um nome depois de ${found}.`,
  "return-outside": () =>
    "Este `return` está fora de qualquer função. Veja se um `}` acima fecha a função cedo demais.",
  "outside-loop": (found) =>
    `${found} só funciona dentro de um laço. Para sair de uma função, use \`return\`.`,
  "await-outside": () => "`await` só funciona dentro de uma função `async`.",
  "only-at-top": (found) => `${found} não pode ficar entre \`{ }\`. Mova para fora da função.`,
  "two-bots": () => "Já existe um `export default` acima. Deixe só um.",
  "missing-comma": (found) => `Falta uma vírgula depois de ${found}.`,
  "missing-sign": (found) => `Falta algo antes de ${found}, como \`+\`, \`===\` ou \`;\`.`,
  "missing-value": (found) => `Falta algo depois de ${found}.`,
  unfinished: (found) => `O código acaba cedo demais. Falta algo depois de ${found}.`,
  unexpected: (found) =>
    `${found} não faz sentido aqui. Procure um erro nesse ponto, ou logo antes.`,
};

const sentences: Dictionary<Sentences> = { en, "pt-BR": pt };

/** A backtick of the code's own would end the code too soon, so a look-alike stands in for it. */
const asCode = (text: string): string => `\`${text.replaceAll("`", "ˋ")}\``;

export function describeSyntaxProblem(problem: SyntaxProblem, language: Language): string {
  return sentences[language][problem.slip](asCode(problem.found), asCode(problem.wanted));
}
