/**
 * Loads a bot file afresh, with the files that it imports. Node's own `import` would keep every
 * copy for good, share the imported files between matches, and refuse `export` in a CommonJS
 * project. Needs `--experimental-vm-modules`.
 */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { isModuleNamespaceObject } from "node:util/types";
import vm from "node:vm";
import { type Fault, Forfeiture } from "../../arena/referee.ts";
import { decodeText } from "../../fileText.ts";

export interface BotFile {
  /** Absolute. */
  readonly path: string;
  /** Read once, so that saving the file during a run changes nothing. */
  readonly source: string;
}

const OWN_SCRIPT = /^\.\.?\/.*\.m?js$/;
const LONGEST_MESSAGE = 200;

/** Gives the file's default export, or throws a `Forfeiture`. */
export async function loadBotFile({ path, source }: BotFile): Promise<unknown> {
  const modules = new Map<string, vm.Module>();

  async function find(specifier: string, { identifier }: vm.Module): Promise<vm.Module> {
    if (!OWN_SCRIPT.test(specifier)) return wrap(await importShared(specifier, identifier));

    const other = resolve(dirname(identifier), specifier);
    return modules.get(other) ?? compile(other, decodeText(readFileSync(other)));
  }

  async function run(module: vm.Module): Promise<vm.Module> {
    if (module.status === "unlinked") await module.link(find);
    await module.evaluate();
    return module;
  }

  function compile(identifier: string, code: string): vm.Module {
    try {
      const module: vm.Module = new vm.SourceTextModule(code, {
        identifier,
        initializeImportMeta: (meta) =>
          Object.assign(meta, { url: pathToFileURL(identifier).href }),
        importModuleDynamically: async (specifier) => run(await find(specifier, module)),
      });
      modules.set(identifier, module);
      return module;
    } catch (error) {
      const line = lineOfSyntaxError(code);
      if (identifier === path) throw new Forfeiture({ kind: "threw", message: say(error), line });
      throw new SyntaxError(`${(error as Error).message} (${identifier}:${line})`);
    }
  }

  try {
    const { namespace } = await run(compile(path, source));
    return (namespace as { default?: unknown }).default;
  } catch (error) {
    throw error instanceof Forfeiture ? error : new Forfeiture(faultOf(error, path));
  }
}

/** What a bot threw, with the line of its file that was running. */
export function faultOf(error: unknown, path: string): Fault {
  const stack = error instanceof Error ? String(error.stack) : "";
  const line = Number.parseInt(stack.split(`${path}:`)[1], 10) || undefined;
  return { kind: "threw", message: say(error), line };
}

function say(error: unknown): string {
  const message = error instanceof Error ? String(error) : inspect(error);
  return message.split("\n")[0].slice(0, LONGEST_MESSAGE);
}

/** Node prints a module's syntax error with its line, but keeps the line from a `catch`. */
function lineOfSyntaxError(input: string): number | undefined {
  const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], { input });
  return Number(/^\[stdin\]:(\d+)/.exec(String(stderr))?.[1]) || undefined;
}

/** Packages are loaded once. `recreio` is always this one, so a bot needs nothing installed. */
async function importShared(specifier: string, from: string): Promise<object> {
  if (specifier === "recreio") return import("../../index.ts");

  const exported = createRequire(from)(specifier);
  return isModuleNamespaceObject(exported) ? exported : { ...exported, default: exported };
}

function wrap(exported: object): vm.Module {
  return new vm.SyntheticModule(Object.keys(exported), function (): void {
    for (const [name, value] of Object.entries(exported)) this.setExport(name, value);
  });
}
