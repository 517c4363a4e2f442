import type { Command } from "commander";
import { caperTerminalMessages } from "../../../messages/games/caper/terminal.ts";
import { usageMessages } from "../../../messages/usage.ts";
import { language } from "../../terminal.ts";
import { examples } from "../../usage.ts";

/** Declares `recreio solve`. The solver is loaded only when it runs. */
export function addSolveCommand(program: Command): void {
  const text = caperTerminalMessages[language].solve;
  program
    .command("solve")
    .description(text.about)
    .argument(`<${usageMessages[language].values.file}s...>`, text.files)
    .option("--json", text.json)
    .addHelpText("after", examples("solve Medio03", "solve *.map --json"))
    .action(async (files, options) => (await import("./solve.ts")).solve(files, options));
}
