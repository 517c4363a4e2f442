/**
 * Loads a bot file afresh, with the files that it imports. Node's own `import` would keep every
 * copy for good, share the imported files between matches, and refuse `export` in a CommonJS
 * project. Needs `--experimental-vm-modules`.
 */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { isModuleNamespaceObject, isNativeError } from "node:util/types";
import vm from "node:vm";
import type { Fault } from "../../arena/referee.ts";
import type { Realm } from "./realm.ts";

export interface BotFile {
  /** Absolute. */
  readonly path: string;
  /** Read once, so that saving the file during a run changes nothing. */
  readonly source: string;
}

export type Thrown = Extract<Fault, { kind: "threw" }>;

const RELATIVE = /^\.\.?\//;
const ONLY_BY_IMPORT = ["ERR_PACKAGE_PATH_NOT_EXPORTED", "ERR_REQUIRE_ASYNC_MODULE"];
const LONGEST_MESSAGE = 200;

/** A syntax error in the bot's own file. Its stack does not hold the line. */
class BotSyntaxError extends SyntaxError {
  readonly line: number | undefined;

  constructor(message: string, line: number | undefined) {
    super(message);
    this.line = line;
  }
}

/** The library is slow to load, so only bots that import it do, and before their clock starts. */
export async function preloadLibrary({ source }: BotFile): Promise<void> {
  if (/from\s*["']recreio["']/.test(source)) await import("../../botLibrary.ts");
}

/** Gives the file's default export. */
export async function loadBotFile({ path, source }: BotFile, realm: Realm): Promise<unknown> {
  const modules = new Map<string, vm.Module>();

  async function find(specifier: string, { identifier }: vm.Module): Promise<vm.Module> {
    // It is always this one, so a bot needs nothing installed.
    if (specifier === "recreio") {
      const { botLibrary } = await import("../../botLibrary.ts");
      const library = botLibrary(() => realm.Math.random());
      return run(wrap(library, realm));
    }

    const own = RELATIVE.test(specifier) ? createRequire(identifier).resolve(specifier) : "";
    if (!/\.(m?js|json)$/.test(own)) {
      return run(wrap(await importShared(specifier, identifier), realm));
    }

    // Few bots import files, and loading the decoder would slow every start of a process.
    const { decodeText } = await import("../../fileText.ts");
    const module = modules.get(own) ?? open(own, decodeText(readFileSync(own)));
    modules.set(own, module);
    return module;
  }

  function open(file: string, text: string): vm.Module {
    if (file.endsWith(".json")) return wrap({ default: realm.JSON.parse(text) }, realm);
    return compile(file, text);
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
        context: realm,
        initializeImportMeta: (meta) => Object.assign(meta, placeOf(identifier)),
        importModuleDynamically: async (specifier) => run(await find(specifier, module)),
      });
      return module;
    } catch (error) {
      const line = lineOfSyntaxError(code);
      const { message } = error as Error;
      if (identifier === path) throw new BotSyntaxError(message, line);
      throw new SyntaxError(`${message} (${identifier}:${line})`);
    }
  }

  const main = compile(path, source);
  modules.set(path, main);
  const { namespace } = await run(main);
  return (namespace as { default?: unknown }).default;
}

function placeOf(filename: string): object {
  return { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
}

/** What a bot threw, with the line of its file that was running. */
export function faultOf(error: unknown, path: string): Thrown {
  if (error instanceof BotSyntaxError)
    return { kind: "threw", message: firstLineOf(error), line: error.line };

  const stack = isNativeError(error) ? String(error.stack) : "";
  const line = Number.parseInt(stack.split(`${path}:`)[1], 10) || undefined;
  return { kind: "threw", message: firstLineOf(error), line };
}

function firstLineOf(error: unknown): string {
  const message = isNativeError(error) ? String(error) : inspect(error);
  return message.split("\n")[0].slice(0, LONGEST_MESSAGE);
}

/** Node prints a module's syntax error with its line, but keeps the line from a `catch`. */
function lineOfSyntaxError(input: string): number | undefined {
  const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], { input });
  return Number(/^\[stdin\]:(\d+)/.exec(String(stderr))?.[1]) || undefined;
}

/** Packages are loaded once. `require` comes first, as it finds every name of a CommonJS one. */
async function importShared(specifier: string, from: string): Promise<object> {
  try {
    const exported = createRequire(from)(specifier);
    return isModuleNamespaceObject(exported) ? exported : { ...exported, default: exported };
  } catch (error) {
    if (!ONLY_BY_IMPORT.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;

    const importModuleDynamically = vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER;
    const code = `import(${JSON.stringify(specifier)})`;
    return vm.runInThisContext(code, { filename: from, importModuleDynamically });
  }
}

/** Keep the result or run it at once: Node 20 crashes on one that was collected before it ran. */
function wrap(exported: object, context: Realm): vm.Module {
  function setExports(this: vm.SyntheticModule): void {
    for (const [name, value] of Object.entries(exported)) this.setExport(name, value);
  }
  return new vm.SyntheticModule(Object.keys(exported), setExports, { context });
}
