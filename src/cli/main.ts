#!/usr/bin/env node
/** The `recreio` command. Each subcommand loads only when it runs, which keeps start-up quick. */
import { readFileSync } from "node:fs";
import { Command, CommanderError, Option } from "commander";
import { quote } from "../core/errors.ts";
import { usageMessages } from "../messages/usage.ts";
import { addSolveCommand } from "./games/caper/command.ts";
import { commandLine, complain, language, languageFlag } from "./terminal.ts";
import { describeMisuse, examples, misuse, speakLanguage } from "./usage.ts";

const DEFAULT_PORT = 4180;
const HIGHEST_PORT = 65_535;
const LANGUAGE_TAG = /^(pt|en)([-_][\w.-]+)?$/i;
const OWN_FLAGS = ["-h", "--help", "-V", "--version"];

const text = usageMessages[language];
const { values } = text;

function parsePort(port: string): number {
  if (/^\d+$/.test(port) && Number(port) <= HIGHEST_PORT) return Number(port);
  throw misuse(text.badPort(quote(port), HIGHEST_PORT));
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Commander's own default command would take a mistyped one for an argument of `serve`. */
function withCommand(words: string[]): string[] {
  const [first = "--"] = words;
  return first.startsWith("-") && !OWN_FLAGS.includes(first) ? ["serve", ...words] : words;
}

const words = withCommand(commandLine);
// Listing the games loads them all, so it is done only where help is asked for.
const wantsHelp = words.some((word) => ["help", "-h", "--help"].includes(word));
const describeGames = wantsHelp ? (await import("./gameHelp.ts")).describeGames : () => "";

const manifest = JSON.parse(
  readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
);
const program = speakLanguage(new Command("recreio"))
  .description(text.about)
  .version(manifest.version, undefined, text.version)
  .option(`--lang <${values.language}>`, text.lang)
  .addHelpText("after", examples("play", "serve --port 8080", "help arena"));

program
  .command("serve")
  .description(text.serve.about)
  .option(`--port <${values.number}>`, text.serve.port(DEFAULT_PORT), parsePort, DEFAULT_PORT)
  .option(`--host <${values.address}>`, text.serve.host, "127.0.0.1")
  .option(`--data <${values.folder}>`, text.serve.data)
  .addOption(new Option("--database <url>", text.serve.database).conflicts("data"))
  .option("--trust-proxy", text.serve.trustProxy)
  .addHelpText("after", examples("serve --host 0.0.0.0 --port 8080"))
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("play")
  .description(text.play.about)
  .argument(`[${values.game}]`, text.play.game)
  .option(`--bot <${values.name}>`, text.play.bot)
  .option(`--seat <${values.number}>`, text.play.seat)
  .option(`--seed <${values.number}>`, text.play.seed)
  .option(`--set <${values.pair}>`, text.set, collect)
  .option(`--map <${values.file}>`, text.map)
  .option(`--speed <${values.number}>`, text.play.speed)
  .option(`--save <${values.file}>`, text.play.save)
  .addHelpText("after", () => describeGames({ withSpeed: true }))
  .addHelpText("after", `\n${text.play.piped}`)
  .addHelpText(
    "after",
    examples(
      "play tictactoe --bot best --seat 1",
      "play snake --set mode=maze --speed 6",
      `play snake --bot ${values.botStem}.py`,
      `play caper --map Facil01 --save ${values.recording}`,
    ),
  )
  .action(async (game, options) => (await import("./play.ts")).play(game, options));

program
  .command("replay")
  .description(text.replay.about)
  .argument(`<${values.file}|link>`, text.replay.source)
  .option("--json", text.replay.json)
  .addHelpText("after", examples(`replay ${values.recording}`))
  .action(async (source, options) => (await import("./replay.ts")).replay(source, options));

addSolveCommand(program);

program
  .command("arena")
  .description(text.arena.about)
  .argument(`<${values.game}>`, text.arena.game)
  .argument(`<${values.bots}...>`, text.arena.bots)
  .option(`--games <${values.number}>`, text.arena.games)
  .option(`--seed <${values.number}>`, text.arena.seed)
  .option(`--set <${values.pair}>`, text.set, collect)
  .option(`--map <${values.file}>`, text.map)
  .addOption(new Option(`--maps <${values.file}...>`, text.arena.maps).conflicts("map"))
  .option("--gauntlet", text.arena.gauntlet)
  .addOption(new Option(`--knockout <${values.number}>`, text.arena.knockout).conflicts("gauntlet"))
  .option("--deny-built-ins", text.arena.denyBuiltIns)
  .option("--stop-hung", text.arena.stopHung)
  .option(`--timeout <${values.seconds}>`, text.arena.timeout)
  .option(`--cores <${values.number}>`, text.arena.cores)
  .option(`--keep <${values.folder}>`, text.arena.keep)
  .option("--json", text.arena.json)
  .addHelpText("after", () => describeGames({ withSpeed: false }))
  .addHelpText("after", `\n${text.arena.written}`)
  .addHelpText(
    "after",
    examples(
      `arena snake ${values.botStem}.js best --set width=10 --games 20`,
      `arena snake-battle ${values.folder} --set players=4`,
      `arena tictactoe ${values.botStem}.py "exec:ruby ${values.botStem}.rb"`,
    ),
  )
  .action(async (game, bots, options) => (await import("./arena.ts")).arena(game, bots, options));

try {
  if (languageFlag !== undefined && !LANGUAGE_TAG.test(languageFlag)) {
    throw misuse(text.badLanguage(quote(languageFlag)));
  }
  await program.parseAsync(words, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) complain(describeMisuse(error, program, words));
  } else {
    const mistake = (await import("./userError.ts")).describeUserError(error);
    if (mistake === undefined) throw error;
    complain(mistake);
  }
}
