/**
 * Loads a bot file afresh, with the files that it imports. Node's own `import` would keep every
 * copy for good, share the imported files between matches, and refuse `export` in a CommonJS
 * project. Needs `--experimental-vm-modules`.
 */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { isModuleNamespaceObject, isNativeError } from "node:util/types";
import vm from "node:vm";
import type { Fault } from "../../arena/referee.ts";
import type { Realm } from "./realm.ts";

export interface BotFile {
  /** Absolute. */
  readonly path: string;
  /** Read once, so that saving the file during a run changes nothing. It holds no types. */
  readonly source: string;
  /** For a Python file, the command that runs Python. */
  readonly python?: string;
  /** Its `"recreio"` has no built-in bots and no solver. */
  readonly isDenied?: boolean;
}

export type Thrown = Extract<Fault, { kind: "threw" }> & {
  /** The path of the file that has a syntax error. */
  readonly unreadable?: string;
};

const RELATIVE = /^\.\.?\//;
const TYPESCRIPT = /\.m?ts$/;
const ONLY_BY_IMPORT = ["ERR_PACKAGE_PATH_NOT_EXPORTED", "ERR_REQUIRE_ASYNC_MODULE"];
const LONGEST_MESSAGE = 200;

/** Node does not tell the line. If the bot fails so as it loads, wording.ts finds it. */
class BotSyntaxError extends SyntaxError {
  readonly path: string;

  constructor(message: string, path: string) {
    super(message);
    this.path = path;
  }
}

/** The paths of the bot's own files that it has imported. */
const importedFiles = new Set<string>();
/** By their TypeScript, so that a file's types are stripped once and not for each match. */
const strippedFiles = new Map<string, string>();

/** These are slow to load, so only bots that need them do, and before their clock starts. */
export async function preloadLibraries({ path, source }: BotFile): Promise<void> {
  if (/from\s*["']recreio["']/.test(source)) await import("../../botLibrary.ts");

  const importsTypeScript = TYPESCRIPT.test(path) ? /from\s*["']\./ : /\.m?ts["']/;
  if (importsTypeScript.test(source)) await import("./typeScript.ts");
}

async function readOwnFile(path: string): Promise<string> {
  importedFiles.add(path);
  // Few bots import files, and loading the decoder would slow every start of a process.
  const { decodeText } = await import("../../fileText.ts");
  const text = decodeText(readFileSync(path));
  if (!TYPESCRIPT.test(path)) return text;

  const { fileToJavaScript } = await import("./typeScript.ts");
  const stripped = strippedFiles.get(text) ?? fileToJavaScript(path, text);
  strippedFiles.set(text, stripped);
  return stripped;
}

/** TypeScript lets `./steps` and `./steps.js` stand for `./steps.ts`. */
function resolveOwnFile(specifier: string, from: string): string {
  try {
    return createRequire(from).resolve(specifier);
  } catch (error) {
    const path = resolve(dirname(from), specifier);
    const guesses = [path.replace(/\.(m?)js$/, ".$1ts"), `${path}.ts`, `${path}/index.ts`];
    const found = guesses.find((guess) => TYPESCRIPT.test(guess) && existsSync(guess));
    if (!found) throw error;
    return createRequire(from).resolve(found);
  }
}

/** Gives the file's default export. */
export async function loadBotFile(file: BotFile, realm: Realm): Promise<unknown> {
  const { path, source, isDenied } = file;
  const modules = new Map<string, vm.Module>();

  async function find(specifier: string, { identifier }: vm.Module): Promise<vm.Module> {
    // It is always this one, so a bot needs nothing installed.
    if (specifier === "recreio") {
      const { botLibrary, denyBuiltIns } = await import("../../botLibrary.ts");
      if (isDenied) denyBuiltIns();
      const library = botLibrary(() => realm.Math.random());
      return run(wrap(library, realm));
    }

    const own = RELATIVE.test(specifier) ? resolveOwnFile(specifier, identifier) : "";
    if (!/\.(m?[jt]s|json)$/.test(own)) {
      return run(wrap(await importShared(specifier, identifier), realm));
    }

    const text = await readOwnFile(own);
    const module = modules.get(own) ?? open(own, text);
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
      throw new BotSyntaxError((error as Error).message, identifier);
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
export function faultOf(error: unknown, path: string): Thrown | Extract<Fault, { kind: "denied" }> {
  const message = firstLineOf(error);
  if (error instanceof BotSyntaxError) {
    const otherFile = error.path === path ? "" : ` (${relative(dirname(path), error.path)})`;
    return { kind: "threw", message: message + otherFile, unreadable: error.path };
  }

  const stack = isNativeError(error) ? String(error.stack) : "";
  const line = Number.parseInt(stack.split(`${path}:`)[1], 10) || undefined;
  if (isNativeError(error) && error.name === "DeniedError") return { kind: "denied", line };
  return { kind: "threw", message: message + placeInOtherFile(stack, path), line };
}

/** Such as ` (steps.ts:3)`, if the error came from a file that the bot imports. */
function placeInOtherFile(stack: string, path: string): string {
  const [, file, line] = /^ +at (?:.*? \()?(.+):(\d+):\d+\)?$/m.exec(stack) ?? [];
  return file !== path && importedFiles.has(file)
    ? ` (${relative(dirname(path), file)}:${line})`
    : "";
}

function firstLineOf(error: unknown): string {
  const message = isNativeError(error) ? String(error) : inspect(error);
  return message.split("\n")[0].slice(0, LONGEST_MESSAGE);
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
