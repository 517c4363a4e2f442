import * as v from "valibot";
import { expect, test } from "vitest";
import { runAided } from "../../../../botCode/slips/running.testing.ts";
import { slipSchema } from "../../../../botCode/slips/slip.ts";
import { isSafe } from "../../../../games/botHelpers.ts";
import { snakeGuide } from "../../../../messages/games/snake/botGuide.ts";
import { explainProblem } from "./explanation.ts";

const error = { code: "?", message: "Unreadable.", details: {} };
const unknown = (name) => ({
  kind: "threw",
  message: "",
  line: 2,
  cause: { kind: "unknown-name", line: 2, name },
});

test.each([
  ["cima", "U"],
  ["up", "U"],
  ["para a esquerda", "L"],
  ["ArrowDown", "D"],
  ["rigth", "R"],
])("%s gets its line, the move that it means and the moves allowed", (word, move) => {
  const problem = { kind: "illegal", move: `"${word}"`, error, line: 4 };
  expect(explainProblem(problem, "pt-BR", snakeGuide)).toMatchObject({
    title: `Linha 4: O robô devolveu \`"${word}"\`, e essa jogada não vale.`,
    advice: [`Você quis dizer \`"${move}"\`?`, expect.stringContaining(snakeGuide["pt-BR"].move)],
  });
});

test.each([
  ["U", 'Did you mean `"U"`?'],
  ["alert", "console.log"],
  ["alerts", "Create it first"],
  ["require", "export default"],
])("the unknown name %s gets advice of its own", (name, advice) => {
  expect(explainProblem(unknown(name), "en", snakeGuide).advice[0]).toContain(advice);
});

test("a helper says in Portuguese why it refused a value", async () => {
  const { line, cause } = await runAided('export default ({ isSafe }) => isSafe("R")', { isSafe });
  const problem = { kind: "threw", message: "", line, cause: v.parse(slipSchema, cause) };
  expect(explainProblem(problem, "pt-BR").title).toBe(
    'Linha 1: isSafe precisa de view como primeiro argumento, e não de "R". Escreva isSafe(view, …).',
  );
});

test("the engine's English is only in the details", () => {
  const { details, ...shown } = explainProblem({ kind: "threw", message: "Error: odd" }, "pt-BR");
  expect(details).toBe("Error: odd");
  expect(JSON.stringify(shown)).not.toContain("odd");
});
