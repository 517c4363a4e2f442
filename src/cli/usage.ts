/** Makes commander's help and errors speak the user's language, and each error one line. */
import { type Command, CommanderError } from "commander";
import { quote } from "../core/errors.ts";
import { usageMessages } from "../messages/usage.ts";
import { language } from "./terminal.ts";

const text = usageMessages[language];

/** For a mistake that is found before any subcommand has loaded. */
export function misuse(message: string): CommanderError {
  return new CommanderError(1, "recreio.misuse", message);
}

export function examples(...lines: string[]): string {
  return [`\n${text.examples(lines.length)}`, ...lines].join("\n  recreio ");
}

function termOf(command: Command): string {
  const names = command.registeredArguments.map((argument) => {
    const name = argument.name() + (argument.variadic ? "..." : "");
    return argument.required ? `<${name}>` : `[${name}]`;
  });
  return [command.name(), ...names].join(" ");
}

function usageOf(command: Command): string {
  const term = command.parent ? termOf(command) : `[${text.values.command}]`;
  return `recreio ${term} [${text.values.options}]`;
}

/** Subcommands inherit all this, if they are added afterwards. */
export function speakLanguage(program: Command): Command {
  return program
    .helpOption("-h, --help", text.help)
    .helpCommand(`help [${text.values.command}]`, text.helpCommand)
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => text.titles[title] ?? title,
      optionDescription: (option) => option.description,
      commandUsage: usageOf,
      subcommandTerm: termOf,
    })
    .configureOutput({
      // Unlike a bare write, the console does not throw when the pipe is closed.
      writeOut: (output) => console.log(output.replace(/\n$/, "")),
      writeErr: () => undefined,
    })
    .exitOverride();
}

/** Commander names what was wrong only inside its English sentence, between single quotes. */
export function describeMisuse(error: CommanderError, program: Command, words: string[]): string {
  const [named = "", other = ""] = Array.from(
    error.message.matchAll(/'(.*?)'(?=\s|\.|$)/gs),
    ([, name]) => name,
  );
  const [, guess] = /\(Did you mean (?:one of )?(.*)\?\)$/.exec(error.message) ?? [];
  const command = program.commands.find((each) => each.name() === words[0]);
  const seeHelp = text.seeHelp(command ? `recreio ${command.name()} --help` : "recreio --help");
  const advice = guess ? text.didYouMean(guess) : seeHelp;

  switch (error.code) {
    case "commander.unknownCommand":
      return `${text.noSuchCommand(quote(named))} ${advice}`;
    case "commander.help":
      return `${text.noSuchCommand(quote(words.at(-1)))} ${advice}`;
    case "commander.unknownOption":
      return `${text.noSuchOption(quote(named))} ${advice}`;
    case "commander.missingArgument":
      return `${text.missingArgument(named)} ${advice}`;
    case "commander.optionMissingArgument":
      return text.missingValue(named);
    case "commander.conflictingOption":
      return text.conflict(named, other);
    case "commander.excessArguments": {
      const extra = command?.args[command.registeredArguments.length];
      return `${text.extraArgument(quote(extra))} ${advice}`;
    }
    default:
      return error.message;
  }
}
